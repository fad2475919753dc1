#include "core/debug/explain/status_removals.h"

#include "core/debug/explain/interruptions.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/history/unit_view.h"
#include "core/expr/tokens.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

/// An action has no condition of its own. So the last list of actions that ran on the unit, and
/// that holds a removal of the status, is the one that removed it.
class RemovalTracer {
public:
    RemovalTracer(const EventFormatter& formatter, const Event& removal)
        : formatter_(&formatter), removal_(removal),
          character_(&formatter.characterOf(removal.unit)),
          status_(indexOf(character_->statuses, removal.name)) {}

    Phrases trace() {
        if (status_ == compiled::none) {
            return {words::removed()};
        }
        for (const Event& each : std::views::reverse(eventsBefore(formatter_->run(), removal_))) {
            if (each.tick < removal_.tick || !found_.empty()) {
                break;
            }
            lookBehind(each);
        }
        if (found_.empty()) {
            lookInReplay();
        }
        return found_.empty() ? Phrases{words::removed()} : found_;
    }

private:
    using Does = expr::Action::Kind;

    /// Keeps the first that it finds. `place` is only called then.
    template <class Place>
    void lookIn(const compiled::Actions& actions, const Place& place, UnitId author = {}) {
        bool isHeld = !wasAddedSince_;
        for (const expr::Action& action : actions) {
            isHeld = isHeld || (action.kind == Does::AddStatus && action.index == status_);
            const bool byName = action.kind == Does::RemoveStatus && action.index == status_;
            const bool byTag =
                action.kind == Does::RemoveTagged &&
                std::ranges::count(character_->statuses[status_].tags, action.name) > 0;
            if (found_.empty() && isHeld && (byName || byTag)) {
                const std::string name = formatter_->text(byName ? removal_.name : action.name);
                found_ = {words::removedBy((byName ? "remove(" : "remove_tagged(") +
                                               expr::quoted(name) + ')',
                                           say(place()))};
                if (author && author != removal_.unit) {
                    found_.push_back(words::madeBy(formatter_->nameOf(author)));
                }
            }
        }
    }

    /// In the field `key` of the state, skill or status `owner`.
    void lookIn(const compiled::Actions& actions, std::string_view key, Name owner,
                UnitId author = {}) {
        lookIn(actions, [&] { return words::statusActs(key, formatter_->text(owner)); }, author);
    }

    /// In the actions that run after this event.
    void lookBehind(const Event& event) {
        if (event.type == EventType::Hit) {
            lookInHit(event);
        }
        if (event.unit != removal_.unit) {
            return;
        }
        switch (event.type) {
        case EventType::StatusAdded:
            wasAddedSince_ = wasAddedSince_ || event.name == removal_.name;
            break;
        case EventType::FrameEvent:
            if (const compiled::Item* item = itemOf(event.unit, event.detail, event.source);
                item != nullptr && item->is<compiled::FrameEvent>()) {
                lookIn(item->as<compiled::FrameEvent>().actions,
                       [&] { return formatter_->origin(event); });
            }
            break;
        case EventType::Handler:
            lookInHandler(event);
            break;
        case EventType::Switch:
        case EventType::Refresh:
        case EventType::Enter:
        case EventType::Exit:
            lookInGraph(event);
            break;
        default:
            break;
        }
    }

    const compiled::Item* itemOf(UnitId unit, Name skill, ObjectId source) const {
        const auto& skills = formatter_->characterOf(unit).skills;
        const compiled::Index index = indexOf(skills, skill);
        if (index == compiled::none) {
            return nullptr;
        }
        const std::vector<compiled::Item>& items = skills[index].items;
        const auto found = std::ranges::find(items, source, &compiled::Item::source);
        return found == items.end() ? nullptr : &*found;
    }

    void lookInHit(const Event& event) {
        const compiled::Item* item = event.unit && event.reason != Reason::Guard
                                         ? itemOf(event.unit, event.name, event.source)
                                         : nullptr;
        if (item == nullptr) {
            return;
        }
        const compiled::Hit* hit = item->visit([](const auto& does) -> const compiled::Hit* {
            if constexpr (requires { does.hit.victimActions; }) {
                return &does.hit;
            }
            return nullptr;
        });
        if (hit != nullptr && event.other == removal_.unit) {
            lookIn(hit->victimActions, "victim_do", event.name, event.unit);
        }
        if (hit != nullptr && event.unit == removal_.unit) {
            // These run after all of the tick's hits, whatever those added.
            const bool wasAdded = std::exchange(wasAddedSince_, false);
            lookIn(hit->attackerActions, "attacker_do", event.name);
            wasAddedSince_ = wasAdded;
        }
    }

    void lookInHandler(const Event& event) {
        const auto lookAmong = [&](const std::vector<compiled::Handler>& handlers, Name owner) {
            const auto found =
                std::ranges::find(handlers, event.source, &compiled::Handler::source);
            if (found != handlers.end()) {
                lookIn(found->actions, [&] {
                    return words::handlerOf(formatter_->text(event.name), formatter_->text(owner));
                });
            }
        };
        lookAmong(character_->handlers, character_->name);
        for (const compiled::State& state : character_->states) {
            lookAmong(state.handlers, state.name);
        }
        for (const compiled::Status& status : character_->statuses) {
            lookAmong(status.handlers, status.name);
            if (event.detail == status.name) {
                const auto& leaving = event.name == "on_expire" ? status.onExpire : status.onRemove;
                lookIn(event.name == "on_add" ? status.onAdd : leaving,
                       formatter_->text(event.name), status.name, event.other);
            }
        }
    }

    void lookInGraph(const Event& event) {
        const compiled::Index index = indexOf(character_->states, event.name);
        if (index == compiled::none) {
            return;
        }
        const compiled::State& state = character_->states[index];
        if (event.type == EventType::Enter) {
            lookIn(state.enter, "enter", state.name);
        } else if (event.type == EventType::Exit) {
            lookIn(state.exit, "exit", state.name);
        } else if (const model::Transition* written = sourceOf(*character_, event.source)) {
            for (const compiled::Transition& transition : character_->transitions) {
                if (transition.source == event.source) {
                    lookIn(transition.actions,
                           [&] { return words::onTransition(routeOf(*written)); });
                }
            }
        }
        if (event.type == EventType::Refresh) {
            lookIn(state.refresh, "refresh", state.name);
        }
    }

    /// An input, a state's `update` and a status's `each` raise no event of their own.
    void lookInReplay() {
        const recording::Run& run = formatter_->run();
        for (const model::Step& step : run.script().steps()) {
            if (step.tick == removal_.tick && Name(step.remove) == removal_.name &&
                step.unit == formatter_->nameOf(removal_.unit)) {
                found_ = {words::removedByScript()};
                return;
            }
        }
        wasAddedSince_ = false;
        const World before = run.copyBefore(removal_.tick);
        World played = before;
        run.script().stepToHit(played, nullptr);
        if (!played.contains(removal_.unit)) {
            return;
        }
        for (const UnitView& layer : UnitView(played, removal_.unit).layers()) {
            if (layer.state() == nullptr) {
                continue;
            }
            for (const compiled::Index index : layer.state()->path) {
                lookIn(character_->states[index].update, "update", character_->states[index].name);
            }
        }
        if (!found_.empty()) {
            return;
        }
        std::vector<Phrases> suspects;
        for (const compiled::Status& status : character_->statuses) {
            if (before.stacks(removal_.unit, status.name) > 0 ||
                played.stacks(removal_.unit, status.name) > 0) {
                lookIn(status.each, "each", status.name);
            }
            if (!found_.empty()) {
                suspects.push_back(std::exchange(found_, {}));
            }
        }
        // Of several, there is no telling whose period was due.
        if (suspects.size() == 1) {
            found_ = suspects.front();
        } else if (suspects.empty()) {
            found_ = {words::removedByGame()};
        }
    }

    const EventFormatter* formatter_;
    Event removal_;
    const compiled::Character* character_;
    compiled::Index status_;
    bool wasAddedSince_ = false; ///< Then a list counts only if it adds the status itself.
    Phrases found_;
};

} // namespace

Phrases causeOfRemoval(const EventFormatter& formatter, const Event& removal) {
    return RemovalTracer(formatter, removal).trace();
}

} // namespace waza::debug
