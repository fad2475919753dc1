#include "editor/preview/input/game_keys.h"

#include "core/debug/history/unit_view.h"
#include "editor/common/physical_key.h"
#include "editor/common/qt_geometry.h"
#include "editor/document/text.h"
#include "editor/preview/input/pad_layout.h"

#include <QKeyEvent>
#include <QTransform>

#include <algorithm>

namespace waza::editor::preview {
namespace {

int keyNamed(const std::string& name) {
    const QKeySequence sequence =
        QKeySequence::fromString(fromUtf8(name), QKeySequence::PortableText);
    // As the legend shows them, in the order of Qt's codes.
    if (const qsizetype arrow = QStringView(u"←↑→↓").indexOf(fromUtf8(name));
        arrow >= 0 && fromUtf8(name).size() == 1) {
        return Qt::Key_Left + static_cast<int>(arrow);
    }
    if (fromUtf8(name).compare(u"Shift", Qt::CaseInsensitive) == 0) {
        return Qt::Key_Shift;
    }
    return sequence.isEmpty() || sequence[0].key() == Qt::Key_unknown ? 0 : sequence[0].key();
}

Fixed amountOf(const Scalar& value) {
    return compiled::datumOf({}, value).value;
}

/// What the keys that are down give a variable.
struct Held {
    Fixed sum;
    bool isTouched = false;
};

/// Turns the character's axes, and each other pair of `NAME_x` and `NAME_y`.
void turnPairs(std::map<std::string, Held>& held, const model::Character& character, int degrees) {
    const auto hundredths = [](double value) {
        return Fixed::fromRaw(qRound64(value * 100) * (Fixed::scale / 100));
    };
    for (auto& [name, x] : held) {
        std::string partner = name.ends_with("_x") ? name.substr(0, name.size() - 1) + 'y' : "";
        partner = character.axes && name == character.axes->x ? character.axes->y : partner;
        if (const auto found = held.find(partner); found != held.end()) {
            Held& y = found->second;
            const QPointF way = QTransform().rotate(degrees).map(toQt(Point{x.sum, y.sum}));
            x = {hundredths(way.x()), x.isTouched || y.isTouched};
            y = {hundredths(way.y()), x.isTouched};
        }
    }
}

} // namespace

GameKeys::GameKeys(Workspace& workspace, const Gamepads& pads)
    : WorkspaceUser(workspace), pads_(&pads) {}

bool GameKeys::leadsOutOfReplay() const {
    const model::Scenario* draft = runSource().draft();
    return draft != nullptr && runSource().mode() == PreviewMode::Play &&
           runSource().game() == nullptr &&
           std::ranges::all_of(draft->units, [](const model::Unit& it) { return it.player == 0; });
}

std::vector<GameKeys::Binding> GameKeys::bindings() const {
    const std::vector<model::Control>& controls = document().project().controls;
    const std::vector<std::optional<PadButton>> buttons = padLayoutOf(controls);
    const model::Scenario* scenario =
        leadsOutOfReplay() ? document().scenario() : transport().scenario();
    std::vector<Binding> all;
    for (std::size_t i = 0; i < controls.size() && scenario != nullptr; ++i) {
        const int player = controls[i].player;
        if (std::ranges::find(scenario->units, player, &model::Unit::player) !=
            scenario->units.end()) {
            all.push_back(
                {&controls[i], keyOf(controls[i]), buttons[i] ? padKey(player, *buttons[i]) : 0});
        }
    }
    return all;
}

int GameKeys::boundKey(const QKeyEvent& event) const {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return 0;
    }
    const std::vector<Binding> all = bindings();
    // A control may also name a sign that has no key of its own, such as `!` or `é`.
    for (const int key : {physicalKey(event), hasPhysicalKey(event.key()) ? 0 : event.key()}) {
        if (key != 0 && std::ranges::count(all, key, &Binding::key) > 0) {
            return key;
        }
    }
    return 0;
}

void GameKeys::press(int key) {
    const auto isIts = [&](const Binding& each) { return each.has(key); };
    if (std::ranges::any_of(bindings(), isIts) && down_.insert(key).second) {
        if (leadsOutOfReplay()) {
            runSource().setMode(PreviewMode::Play);
        }
        give(key, true);
        if (!transport().isPlaying()) {
            transport().setPlaying(true);
        }
    }
}

void GameKeys::release(int key) {
    if (down_.erase(key) > 0) {
        give(key, false);
    }
}

void GameKeys::releaseAll() {
    while (!down_.empty()) {
        release(*down_.begin());
    }
}

void GameKeys::carryOver() {
    for (const int key : down_) {
        give(key, false);
    }
}

void GameKeys::setTurn(double degrees) {
    if (std::exchange(turn_, qRound(degrees)) == qRound(degrees) || down_.empty()) {
        return;
    }
    std::map<int, int> keyOfPlayer;
    for (const Binding& binding : bindings()) {
        if (!binding.control->variable.empty() && isDown(binding)) {
            keyOfPlayer[binding.control->player] = isDown(binding.key) ? binding.key : binding.pad;
        }
    }
    for (const auto& [player, key] : keyOfPlayer) {
        give(key, false);
    }
}

std::vector<GameKeys::Hint> GameKeys::hints() const {
    std::vector<Hint> hints;
    std::set<std::tuple<int, QString, Fixed>> effects;
    for (const Binding& binding : bindings()) {
        const model::Control& control = *binding.control;
        const QString does = fromUtf8(control.send.empty() ? control.variable : control.send);
        const auto isSame = [&](const Hint& each) {
            return each.player == control.player && each.does == does;
        };
        // The directions of a gamepad go without saying.
        const bool showsPad = binding.pad != 0 && pads_->has(control.player) &&
                              buttonOfPadKey(binding.pad) >= PadButton::A;
        const bool isSpare = !effects.emplace(control.player, does, amountOf(control.value)).second;
        for (const int key : {binding.key, showsPad ? binding.pad : 0}) {
            const auto hint = std::ranges::find_if(hints, isSame);
            if (key != 0 && hint == hints.end()) {
                hints.push_back({control.player, does, {key}});
            } else if (key != 0 && std::ranges::count(hint->keys, key) == 0) {
                hint->keys.push_back(key);
                if (isSpare && key == binding.key) {
                    hint->spares.insert(key);
                }
            }
        }
    }
    std::ranges::stable_sort(hints, {}, &Hint::player);
    return hints;
}

int GameKeys::keyOf(const model::Control& control) const {
    const auto [place, isNew] = parsed_.try_emplace(control.key);
    return isNew ? place->second = keyNamed(control.key) : place->second;
}

Map<Scalar> GameKeys::heldValues(const model::Unit& unit, const model::Character& character,
                                 int changedKey) const {
    std::map<std::string, Held> held;
    // A gamepad's button stands for all the keys that do one thing, and counts once.
    std::set<std::pair<std::string, int>> counted;
    for (const Binding& binding : bindings()) {
        const model::Control& control = *binding.control;
        if (control.player == unit.player && !control.variable.empty()) {
            Held& variable = held[control.variable];
            const bool counts = isDown(binding.pad)
                                    ? counted.emplace(control.variable, binding.pad).second
                                    : isDown(binding.key);
            variable.sum += counts ? amountOf(control.value) : Fixed();
            variable.isTouched |= binding.has(changedKey);
        }
    }
    if (turn_ != 0) {
        turnPairs(held, character, turn_);
    }
    const World& world = *transport().world();
    Map<Scalar> values;
    for (const auto& [name, variable] : held) {
        const Scalar* usual = findEntry(character.variables, name);
        usual = usual == nullptr ? findEntry(model::builtInVariables(), name) : usual;
        if (usual == nullptr) {
            continue;
        }
        const Scalar value =
            std::holds_alternative<bool>(*usual) ? Scalar(variable.sum != 0) : Scalar(variable.sum);
        // After a rewind, the run may hold a key whose release is about to be dropped.
        if (variable.isTouched || world.get(world.find(unit.name), name) != amountOf(value)) {
            values.push_back({name, value});
        }
    }
    return values;
}

void GameKeys::addSteps(std::vector<model::Step>& steps, const model::Unit& unit, int changedKey,
                        bool isPress) const {
    std::map<std::string, bool> isHeld;
    std::set<std::string> touched;
    for (const Binding& binding : bindings()) {
        if (binding.control->player == unit.player) {
            isHeld[binding.control->send] |= isDown(binding);
            if (binding.has(changedKey)) {
                touched.insert(binding.control->send);
            }
        }
    }
    const World& world = *transport().world();
    const UnitId id = world.find(unit.name);
    if (touched.empty() || !id) {
        return;
    }
    const model::Character& character = *debug::UnitView(world, id).character().source;
    model::Step step{.unit = unit.name, .set = heldValues(unit, character, changedKey)};
    for (const auto& [event, isDown] : isHeld) {
        const bool isTouched = touched.contains(event);
        if (findEntry(character.inputs, event) == nullptr) {
            if (isTouched && isPress && !event.empty()) {
                steps.push_back({.unit = unit.name, .send = event});
            }
            continue;
        }
        // As with variables, a rewind can leave a button held whose key is up.
        const bool isStuck = world.isButtonDown(id, event) && (!isDown || (isTouched && isPress));
        if (isStuck || (isTouched && !isDown)) {
            step.release.push_back(event);
        }
        if (isTouched && isDown) {
            step.press.push_back(event);
        }
    }
    if (!step.set.empty() || !step.press.empty() || !step.release.empty()) {
        steps.push_back(std::move(step));
    }
}

void GameKeys::give(int changedKey, bool isPress) {
    if (transport().scenario() == nullptr) {
        return;
    }
    // Gathered first: an input can replace the run.
    std::vector<model::Step> steps;
    for (const model::Unit& unit : transport().scenario()->units) {
        addSteps(steps, unit, changedKey, isPress);
    }
    for (model::Step& step : steps) {
        runSource().input(std::move(step));
    }
}

} // namespace waza::editor::preview
