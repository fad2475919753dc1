#include "core/search/player.h"

#include "core/runtime/machine/transitions.h"
#include "core/runtime/world/targeting.h"

#include <bit>

namespace waza::search {
namespace {

using runtime::UnitRef;
using runtime::Verdict;

/// Puts the stick and some buttons somewhere else, for as long as it lives, with no event.
class Pretence {
public:
    Pretence(const UnitRef& self, const Controls& controls) : self_(&self), controls_(&controls) {}
    Pretence(const Pretence&) = delete;
    Pretence& operator=(const Pretence&) = delete;
    ~Pretence() {
        while (count_ > 0) {
            const auto [column, value] = cells_[--count_];
            (*self_)[column] = value;
        }
        if (ownButtons_) {
            runtime::ListHandle& buttons = extras().buttons;
            self_->world.buttons.clear(buttons);
            buttons = *ownButtons_;
        }
    }

    void set(Index column, Fixed value) {
        if (column != none && count_ < cells_.size()) {
            cells_[count_++] = {column, std::exchange((*self_)[column], value)};
        }
    }
    /// Of the buttons `among`, only those of `down` are down.
    void hold(Buttons among, Buttons down) {
        for (; among != 0; among &= among - 1) {
            const auto index = static_cast<Index>(std::countr_zero(among));
            const Button& button = controls_->buttons[index];
            const bool isDown = (down & bitOf(index)) != 0;
            if (button.kind == Button::Kind::Variable) {
                set(button.column, isDown ? button.value : Fixed());
                continue;
            }
            if (!ownButtons_) {
                ownButtons_ = std::exchange(extras().buttons, {});
            }
            if (isDown) {
                const runtime::HeldButton* own = self_->world.buttons.find(
                    *ownButtons_, button.name, &runtime::HeldButton::input);
                const int since = own == nullptr ? self_->world.tick : own->since;
                self_->world.buttons.append(extras().buttons, {button.name, since});
            }
        }
    }

private:
    runtime::Extras& extras() const { return self_->editExtras(); }

    const UnitRef* self_;
    const Controls* controls_;
    std::array<std::pair<Index, Fixed>, 8> cells_;
    std::size_t count_ = 0;
    std::optional<runtime::ListHandle> ownButtons_;
};

/// Whether its next Decide changes what conditions read, before it tries any transition.
bool isAboutToChange(const UnitRef& self) {
    const runtime::Layer& layer = self.layer;
    return !self.extras().occurrences.empty() || layer.due != runtime::Due::Nothing ||
           (layer.isRunning && (self.playhead() >= self.skill().length || self.skill().repeats));
}

} // namespace

Player::Player(const compiled::Project& project, const compiled::Character& character,
               const std::set<std::string>& sharedEvents)
    : controls(project, character, sharedEvents), reads(project, controls) {
    for (const compiled::Transition& way : character.transitions) {
        Input& trigger = triggers_.emplace_back();
        const auto command =
            std::ranges::find(character.commands, way.on, &compiled::Command::event);
        if (const Index button = controls.buttonOf(way.on); button != none) {
            trigger.pressed = bitOf(button);
        } else if (command != character.commands.end()) {
            trigger.command = static_cast<std::int16_t>(command - character.commands.begin());
        }
        isPlayers_.push_back(way.on ? controls.sends(way.on)
                                    : reads.conditions[isPlayers_.size()].isOfPlayer());
    }
    for (Index index = 0; index < controls.buttons.size(); ++index) {
        const Button& button = controls.buttons[index];
        const bool isHandled = std::ranges::count(character.handledEvents, button.name) > 0;
        handled_ |= button.name && isHandled ? bitOf(index) : 0;
        heardOnRelease_ |=
            button.release && listensTo(character, button.release) ? bitOf(index) : 0;
        onlyHeld |= !button.name || !listensTo(character, button.name) ? bitOf(index) : 0;
    }
    reads.always.buttons |= heardOnRelease_;
    reads.anywhere.buttons |= heardOnRelease_;
}

Player::Outlook Player::judge(const UnitRef& self, compiled::Candidate candidate) const {
    Outlook outlook;
    const auto judgeNow = [&] {
        const Verdict verdict = judgeAsIfSent(self, candidate).verdict;
        outlook.canSwitch = outlook.canSwitch || verdict == Verdict::Switches;
        outlook.canRefresh = outlook.canRefresh || verdict == Verdict::Refreshes;
        outlook.canStay = outlook.canStay || verdict != Verdict::Switches;
    };
    // Its redirects and `play` choices may read the stick too.
    Reads read = reads.conditions[candidate.transition];
    const compiled::State& to =
        self.character.states[self.character.transitions[candidate.transition].to];
    if (!to.redirect.empty() || to.play.size() > 1) {
        read |= reads.arrivals[candidate.transition];
    }
    if (!read.isOfPlayer()) {
        judgeNow();
        return outlook;
    }
    const int across = read.has(Reads::x) ? 1 : 0;
    const int down = read.has(Reads::y) ? 1 : 0;
    const Index columnX = read.has(Reads::x) ? controls.x.column : none;
    const Index columnY = read.has(Reads::y) ? controls.y.column : none;
    // Of the buttons: each alone, none, and all.
    const int count = std::popcount(read.buttons);
    const int holds = count + (count > 1 ? 2 : 1);
    Buttons left = read.buttons;
    for (int hold = 0; hold < holds && (!outlook.canSwitch || !outlook.canStay); ++hold) {
        const Buttons one = left & (0 - left);
        left &= ~one;
        const Buttons held = hold > count ? read.buttons : one;
        for (int x = -across; x <= across; ++x) {
            for (int y = -down; y <= down; ++y) {
                Pretence pretence(self, controls);
                pretence.set(columnX, controls.x.at(x));
                pretence.set(columnY, controls.y.at(y));
                pretence.hold(read.buttons, held);
                judgeNow();
            }
        }
    }
    return outlook;
}

bool Player::mayBeOffered(const UnitRef& self, compiled::Candidate candidate, bool isUnsure) const {
    const Name event = self.character.transitions[candidate.transition].on;
    if (!event || isPlayers_[candidate.transition]) {
        return true;
    }
    // Those from `*` are on events of the React phase.
    return !candidate.isFromAny &&
           (isUnsure || self.world.pending.find(self.unit.pending, event,
                                                &runtime::PendingEvent::name) != nullptr);
}

void Player::listChoices(const UnitRef& unit, Choices& choices) const {
    choices.reads = {};
    choices.presses.clear();
    if (unit.unit.freeze > 0 || !unit.hasStarted()) {
        return;
    }
    copyTargetValues(unit);
    const auto offer = [&](const Input& input, Reads read, Index transition) {
        const auto known = std::ranges::find(choices.presses, input, &Choice::input);
        if (known == choices.presses.end()) {
            choices.presses.push_back({input, read, transition});
        } else {
            known->reads |= read;
            known->transition = none;
        }
    };
    bool isUnsure = false;
    unit.atPlayhead().forEachLayer([&](const UnitRef& self) {
        choices.reads |= reads.now(self.layer);
        isUnsure = isUnsure || isAboutToChange(self);
        bool mayLeave = false;
        for (const compiled::Candidate each : self.character.states[self.layer.state].candidates) {
            const Input& trigger = triggers_[each.transition];
            if (!mayBeOffered(self, each, isUnsure)) {
                continue;
            }
            if (const Outlook outlook = isUnsure ? Outlook{true} : judge(self, each);
                outlook.canSwitch || outlook.canRefresh) {
                Reads read = reads.conditions[each.transition];
                ((read |= reads.arrivals[each.transition]) |= reads.always) |=
                    reads.onExit[self.layer.state];
                trigger.acts() ? offer(trigger, read, each.transition)
                               : void(choices.reads |= read);
                mayLeave = mayLeave || !trigger.acts();
            }
        }
        // A later layer decides after this one has.
        isUnsure = isUnsure || mayLeave;
    });
    for (Buttons left = handled_ | (onlyHeld & choices.reads.buttons); left != 0;
         left &= left - 1) {
        offer({.pressed = left & (0 - left)}, choices.reads, none);
    }
    for (Choice& choice : choices.presses) {
        choice.reads |= unit.hasLayers() || isUnsure ? choices.reads : Reads();
    }
}

bool Player::canSwitch(const UnitRef& unit) const {
    bool can = false;
    if (unit.unit.freeze > 0 || !unit.hasStarted()) {
        return can;
    }
    unit.atPlayhead().forEachLayer([&](const UnitRef& self) {
        for (const compiled::Candidate each : self.character.states[self.layer.state].candidates) {
            if (!can && isPlayers_[each.transition]) {
                copyTargetValues(self);
                const Outlook outlook = judge(self, each);
                can = outlook.canSwitch &&
                      (outlook.canStay || self.character.transitions[each.transition].on);
            }
        }
    });
    return can;
}

} // namespace waza::search
