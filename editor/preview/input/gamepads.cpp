#include "editor/preview/input/gamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <utility>

namespace waza::editor::preview {
namespace {

constexpr int millisecondsWithPad = 4;
constexpr int millisecondsWithout = 1000;
// Of 32,767. Near sin 22.5°, so that each of the eight directions gets an equal part of the rim.
constexpr int stickTravel = 12500;
constexpr int triggerTravel = 17000;

std::set<PadButton> buttonsDownOn(SDL_GameController* pad) {
    using enum PadButton;
    const auto is = [&](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(pad, button) != 0;
    };
    const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    const std::initializer_list<std::pair<PadButton, bool>> all{
        {Left, is(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || x < -stickTravel},
        {Right, is(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || x > stickTravel},
        {Up, is(SDL_CONTROLLER_BUTTON_DPAD_UP) || y < -stickTravel},
        {Down, is(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || y > stickTravel},
        {A, is(SDL_CONTROLLER_BUTTON_A)},
        {B, is(SDL_CONTROLLER_BUTTON_B)},
        {X, is(SDL_CONTROLLER_BUTTON_X)},
        {Y, is(SDL_CONTROLLER_BUTTON_Y)},
        {LB, is(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)},
        {RB, is(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
        {LT, SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > triggerTravel},
        {RT, SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > triggerTravel},
        {Start, is(SDL_CONTROLLER_BUTTON_START)}};
    std::set<PadButton> down;
    for (const auto& [button, isDown] : all) {
        if (isDown) {
            down.insert(button);
        }
    }
    return down;
}

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> device;
    SDL_JoystickID id = 0;
    std::set<PadButton> down;
};

Gamepads::Gamepads() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() {
    pads_.clear();
    if (hasStarted_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Gamepads::setListening(bool listens) {
    if (!listens) {
        timer_.stop();
        for (std::size_t slot = 0; slot < pads_.size(); ++slot) {
            report(slot, {});
        }
    } else if (!timer_.isActive()) {
        timer_.start(0);
    }
}

bool Gamepads::has(int player) const {
    return player >= 1 && player <= std::ssize(pads_) && pads_[player - 1];
}

void Gamepads::poll() {
    if (!hasStarted_) {
        // The window and the signals are Qt's.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        hasStarted_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (!hasStarted_) {
            timer_.stop();
            return;
        }
    }
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    openNew();
    bool hasAny = false;
    for (std::size_t slot = 0; slot < pads_.size() && timer_.isActive(); ++slot) {
        if (pads_[slot] && SDL_GameControllerGetAttached(pads_[slot]->device.get()) == SDL_TRUE) {
            hasAny = true;
            report(slot, buttonsDownOn(pads_[slot]->device.get()));
        } else if (pads_[slot]) {
            report(slot, {});
            pads_[slot].reset();
            Q_EMIT plugged();
        }
    }
    if (const int wait = hasAny ? millisecondsWithPad : millisecondsWithout;
        wait != timer_.interval()) {
        timer_.setInterval(wait);
    }
}

void Gamepads::openNew() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        if (std::ranges::any_of(pads_, [&](const auto& pad) { return pad && pad->id == id; }) ||
            SDL_IsGameController(index) == SDL_FALSE) {
            continue;
        }
        if (SDL_GameController* device = SDL_GameControllerOpen(index)) {
            const auto free = std::ranges::find_if(pads_, [](const auto& pad) { return !pad; });
            (free == pads_.end() ? pads_.emplace_back() : *free) =
                std::make_unique<Pad>(Pad{{device, SDL_GameControllerClose}, id, {}});
            Q_EMIT plugged();
        }
    }
}

void Gamepads::report(std::size_t slot, const std::set<PadButton>& down) {
    if (!pads_[slot]) {
        return;
    }
    const std::set<PadButton> before = std::exchange(pads_[slot]->down, down);
    for (const bool isDown : {false, true}) {
        for (const PadButton button : isDown ? down : before) {
            if (before.contains(button) != down.contains(button)) {
                Q_EMIT changed(static_cast<int>(slot) + 1, button, isDown);
            }
        }
    }
}

} // namespace waza::editor::preview
