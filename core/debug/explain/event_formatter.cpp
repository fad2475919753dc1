#include "core/debug/explain/event_formatter.h"

#include "core/base/translation.h"
#include "core/debug/explain/hit_events.h"
#include "core/debug/explain/interruptions.h"
#include "core/debug/explain/projectile_events.h"
#include "core/debug/explain/status_removals.h"
#include "core/debug/explain/unheard_events.h"
#include "core/debug/explain/wordings.h"
#include "core/edit/objects.h"
#include "core/recording/trace.h"

#include <algorithm>
#include <set>

namespace waza::debug {
namespace {

/// `forward`, `hold(down)` or `charge(back, 30)`.
std::string stepText(const model::CommandStep& step) {
    if (step.mode == model::StepMode::Any) {
        return step.input;
    }
    std::string text(choicesOf(step.mode)[static_cast<std::size_t>(step.mode)]);
    text += '(' + step.input;
    if (step.mode == model::StepMode::Charge) {
        text += ", " + std::to_string(step.frames);
    }
    return text + ')';
}

bool namesItsLayer(EventType type) {
    using enum EventType;
    return type == Switch || type == Refresh || type == SkillStart || type == SkillEnd ||
           type == ClipBegin || type == ClipEnd || type == Keyframe;
}

/// Its actions for `on_add`, `on_expire` or `on_remove`.
Phrases actionsOfStatus(const model::Status& status, Name moment) {
    const auto& leaving = moment == "on_expire" ? status.onExpire : status.onRemove;
    Phrases all;
    for (const Expression& action : moment == "on_add" ? status.onAdd : leaving) {
        all.push_back(words::does(action.text));
    }
    return all;
}

} // namespace

std::string routeOf(const model::Transition& transition) {
    std::string route;
    for (const std::string& from : transition.from) {
        route += (route.empty() ? "" : ", ") + from;
    }
    return route + " → " + transition.to;
}

Phrase triggerOf(const model::Transition& transition) {
    if (transition.when.empty()) {
        return transition.on.empty() ? words::always() : words::on(transition.on);
    }
    return transition.on.empty() ? words::when(transition.when.text)
                                 : words::onWhen(transition.on, transition.when.text);
}

Phrase stepsOf(const model::Command& command) {
    std::string steps;
    for (const model::CommandStep& step : command.sequence) {
        steps += (steps.empty() ? "" : " ") + stepText(step);
    }
    return command.within == 1 ? words::quickSequence(steps)
                               : words::sequence(steps, std::to_string(command.within));
}

const model::Transition* sourceOf(const compiled::Character& character, ObjectId transition) {
    const std::vector<model::Transition>& all = character.source->transitions;
    const auto found = std::ranges::find(all, transition, &model::Transition::id);
    return found == all.end() ? nullptr : &*found;
}

std::vector<compiled::Index> layersThatTake(const compiled::Character& character, Name event) {
    std::set<compiled::Index> layers;
    for (const compiled::Transition& transition : character.transitions) {
        if (transition.on == event) {
            layers.insert(character.states[transition.to].layer);
        }
    }
    return layers.empty() ? std::vector<compiled::Index>{0}
                          : std::vector(layers.begin(), layers.end());
}

bool isOfAreaStatus(const recording::Run& run, const Event& event) {
    const bool expires = event.type == EventType::StatusRemoved && event.reason == Reason::Expired;
    return (event.type == EventType::StatusAdded || expires) &&
           run.history().field(event, "area") != 0;
}

const compiled::Character& EventFormatter::characterOf(UnitId unit) const {
    const compiled::Project& tables = run_->bundle().tables();
    return *tables.characters.at(tables.characterIndex(run_->units()[unit].character));
}

std::string EventFormatter::nameOf(UnitId unit) const {
    return run_->units()[unit].name;
}

bool EventFormatter::isBuffered(UnitId unit, Name event) const {
    const compiled::Character& character = characterOf(unit);
    return compiled::indexOf(character.inputs, event) != compiled::none ||
           std::ranges::count(character.commands, event, &compiled::Command::event) > 0;
}

std::string EventFormatter::text(Name name) const {
    const std::string known = knownText(name);
    return known.empty() && name
               ? translated("unknown name #{0}", {std::to_string(name.hash() % 10'000)})
               : known;
}

std::string EventFormatter::knownText(Name name) const {
    if (const std::string_view known = run_->bundle().text(name); !known.empty() || !name) {
        return std::string(known);
    }
    for (const model::Step& step : run_->script().steps()) {
        if (Name(step.send) == name) {
            return step.send;
        }
        for (const auto& [field, value] : step.data) {
            const auto* word = std::get_if<std::string>(&value);
            if (Name(field) == name || (word != nullptr && Name(*word) == name)) {
                return Name(field) == name ? field : *word;
            }
        }
    }
    // A game gives only a name's hash.
    const auto [guess, isNew] = guessedTexts_.try_emplace(name);
    if (isNew) {
        guess->second = misspeltEvent(run_->bundle().tables(), name);
    }
    return guess->second;
}

compiled::Index EventFormatter::layerOf(const Event& event) const {
    const Name layer =
        namesItsLayer(event.type) ? expr::nameIn(run_->history().field(event, "layer")) : Name();
    return layer ? indexOf(characterOf(event.unit).layers, layer) : 0;
}

Phrase EventFormatter::what(const Event& event) const {
    const compiled::Index layer = layerOf(event);
    return layer == 0 ? whatHappened(event)
                      : words::onLayer(say(whatHappened(event)),
                                       text(characterOf(event.unit).layers[layer].name));
}

Phrase EventFormatter::whatHappened(const Event& event) const {
    if (isOfAreaStatus(*run_, event)) {
        return whatOfAreaStatus(*this, event);
    }
    const std::string name = text(event.name);
    switch (event.type) {
    case EventType::Switch:
        return event.detail ? words::switched(text(event.detail), name) : words::entered(name);
    case EventType::Refresh:
        return words::refreshed(name);
    case EventType::SkillStart:
        return words::skillStarted(name);
    case EventType::SkillEnd:
        return (event.reason == Reason::Finished ? words::skillFinished
                                                 : words::skillInterrupted)(name);
    case EventType::FrameEvent:
        return words::frameEvent(name);
    case EventType::Send:
        return (isUnheard(*run_, event) ? words::unheard : words::sent)(name);
    case EventType::InputExpired:
        return (event.reason == Reason::Interrupted ? words::replaced : words::unused)(name);
    case EventType::Hit:
    case EventType::Miss:
        return whatOfHit(*this, event);
    case EventType::ProjectileStart:
    case EventType::ProjectileEnd:
    case EventType::Bounce:
    case EventType::Clash:
        return whatOfProjectile(*this, event);
    case EventType::StatusResisted:
        return words::resists(name);
    case EventType::Keyframe:
        return words::ownKeyframe(name);
    case EventType::CornerPush:
        return words::pushedBack();
    case EventType::Drop:
        return words::drops();
    case EventType::StatusAdded: {
        const Fixed stacks = run_->history().field(event, "stacks");
        return stacks > 1 ? words::gainsStack(name, stacks.toString()) : words::gains(name);
    }
    case EventType::StatusRemoved:
        return words::loses(name);
    case EventType::ClipBegin:
        return words::clipBegins(name);
    case EventType::ClipEnd:
        return words::clipEnds(name);
    case EventType::Problem:
        return words::problem();
    case EventType::Handler:
        return event.detail ? words::statusActs(name, text(event.detail)) : words::handles(name);
    case EventType::HitChanged:
        return words::hitChanged(nameOf(event.other),
                                 run_->history().field(event, "from").toString(),
                                 run_->history().field(event, "to").toString());
    case EventType::HitCancelled:
        return words::hitCancelled(nameOf(event.other));
    case EventType::Heal:
        return words::healed(run_->history().field(event, "amount").toString());
    case EventType::Command:
        return words::command(name);
    case EventType::Repeat:
        return words::repeats(name);
    case EventType::Target:
        return event.other ? words::targets(nameOf(event.other)) : words::dropsTarget();
    case EventType::Spawn:
        return words::appears(name);
    case EventType::Despawn:
        return words::leaves();
    case EventType::Attach:
        return words::grabs(nameOf(event.other));
    case EventType::Detach:
        return (event.reason == Reason::GrabBroken ? words::breaksFree
                                                   : words::letsGo)(nameOf(event.other));
    default:
        return words::verbatim(std::string(recording::wordFor(event.type)) + ' ' + name);
    }
}

Phrases EventFormatter::cause(const Event& event) const {
    switch (event.type) {
    case EventType::Switch:
    case EventType::Refresh:
        return causeOfSwitch(event);
    case EventType::SkillEnd:
        return causeOfSkillEnd(*this, event);
    case EventType::ProjectileStart:
    case EventType::ProjectileEnd:
    case EventType::Bounce:
    case EventType::Clash:
        return causeOfProjectile(*this, event);
    case EventType::CornerPush:
        return {words::atWall(nameOf(event.other))};
    case EventType::Drop:
        return {words::byDrop()};
    case EventType::Detach: {
        const auto* clip = event.reason == Reason::GrabBroken
                               ? clipThatHeld(*run_, event.other, event.tick)
                               : nullptr;
        return clip == nullptr
                   ? Phrases()
                   : Phrases{words::brokeOn(clip->breakOn, std::to_string(clip->breakFrames))};
    }
    case EventType::ClipBegin:
    case EventType::Keyframe:
    case EventType::FrameEvent: {
        Phrases all = origin(event);
        std::ranges::move(fields(event), std::back_inserter(all));
        return all;
    }
    case EventType::ClipEnd:
    case EventType::Send:
        return isUnheard(*run_, event) ? causeOfUnheard(*this, event) : fields(event);
    case EventType::Hit:
    case EventType::Miss:
        return causeOfHit(*this, event);
    case EventType::Handler:
    case EventType::HitChanged:
    case EventType::HitCancelled:
        return causeOfHandler(event);
    case EventType::Command: {
        const auto& all = characterOf(event.unit).source->commands;
        const auto command = std::ranges::find(all, event.source, &model::Command::id);
        return command == all.end() ? Phrases() : Phrases{stepsOf(*command)};
    }
    case EventType::Repeat: {
        const auto* clip =
            edit::find<model::RepeatClip>(run_->bundle().tables().source, event.source);
        return clip == nullptr ? Phrases() : Phrases{words::whileHolds(clip->condition.text)};
    }
    case EventType::Spawn:
        return {words::summonedBy(nameOf(event.other))};
    case EventType::Despawn:
        return {event.reason == Reason::Expired ? words::ranOut() : words::despawned()};
    case EventType::Attach:
        return origin(event);
    case EventType::Heal:
    case EventType::StatusAdded:
    case EventType::StatusRemoved:
    case EventType::StatusResisted:
        return causeOfStatus(event);
    case EventType::Problem:
        return {words::verbatim(
            run_->bundle().explain(event, run_->history().payload(event)).message())};
    default:
        return {};
    }
}

Phrases EventFormatter::causeOfSwitch(const Event& event) const {
    Phrases all;
    if (event.reason == Reason::Entry) {
        all = {words::firstState()};
    } else if (event.reason == Reason::Keyframe) {
        all = origin(event);
    } else if (event.reason == Reason::Interrupted) {
        all = causeOfInterruption(*this, event);
    } else if (const auto* transition = sourceOf(characterOf(event.unit), event.source)) {
        all = {triggerOf(*transition)};
        if (transition->on == "interrupted") {
            appendNew(all, causeOfInterruption(*this, event));
        }
    } else {
        all = {words::forced()};
    }
    if (event.reason == Reason::Reaction) {
        for (const Event& hit : run_->events(event.tick, event.tick + 1)) {
            if (hit.type == EventType::Hit && hit.other == event.unit && hit.detail) {
                all.push_back(causeOfDamage(*this, hit));
            } else if (hit.type == EventType::Hit && hit.other == event.unit) {
                all.push_back(hit.name ? words::hitBy(nameOf(hit.unit), text(hit.name))
                                       : words::hitByTest());
            }
        }
    }
    for (const Datum& via : run_->history().payload(event)) {
        if (via.name == "via") {
            all.push_back(words::redirected(text(via.text())));
        }
    }
    return all;
}

Phrases EventFormatter::causeOfStatus(const Event& event) const {
    if (event.type == EventType::StatusResisted) {
        return causeOfResistance(*this, event);
    }
    if (isOfAreaStatus(*run_, event)) {
        return causeOfAreaStatus(*this, event);
    }
    if (event.type == EventType::StatusRemoved) {
        return event.reason == Reason::Expired ? Phrases{words::ranOut()}
                                               : causeOfRemoval(*this, event);
    }
    return event.other && event.other != event.unit ? Phrases{words::madeBy(nameOf(event.other))}
                                                    : Phrases();
}

Phrases EventFormatter::causeOfHandler(const Event& event) const {
    Phrases all;
    if (event.type != EventType::Handler) {
        all = {words::byHandler(nameOf(event.other))};
    }
    if (event.type == EventType::HitCancelled && event.detail) {
        all.push_back(words::raises(text(event.detail)));
    }
    const UnitId bearer = event.type == EventType::Handler ? event.unit : event.other;
    const model::Character& character = *characterOf(bearer).source;
    const auto lookIn = [&](const std::vector<model::Handler>& handlers) {
        const auto found = std::ranges::find(handlers, event.source, &model::Handler::id);
        if (found == handlers.end()) {
            return;
        }
        if (!found->when.empty()) {
            all.push_back(words::when(found->when.text));
        }
        for (const Expression& action : found->actions) {
            all.push_back(words::does(action.text));
        }
    };
    lookIn(character.handlers);
    for (const model::State& state : character.states) {
        lookIn(state.handlers);
    }
    for (const model::Status& status : run_->bundle().tables().source.statuses) {
        if (std::ranges::count(status.handlers, event.source, &model::Handler::id) > 0) {
            all.push_back(words::ofStatus(status.name));
        }
        lookIn(status.handlers);
        if (event.type == EventType::Handler && event.detail == Name(status.name)) {
            all = actionsOfStatus(status, event.name);
        }
    }
    if (event.type == EventType::Handler && event.other) {
        all.push_back((event.detail ? words::madeBy : words::otherParty)(nameOf(event.other)));
    }
    return all;
}

Phrases EventFormatter::height(const Event& event) const {
    const std::int64_t z = (run_->history().field(event, "z") + Fixed(1) / 2).toInt();
    return z == 0 ? Phrases() : Phrases{words::atHeight(std::to_string(z))};
}

Phrases EventFormatter::origin(const Event& event) const {
    for (const compiled::Skill& skill : characterOf(event.unit).skills) {
        const auto item = std::ranges::find(skill.items, event.source, &compiled::Item::source);
        // Skills share the keyframes of their base.
        const bool isOwn =
            event.type == EventType::Switch || !event.detail || skill.name == event.detail;
        if (item != skill.items.end() && isOwn) {
            return {words::keyframe(std::to_string(item->start), text(skill.name))};
        }
    }
    return {};
}

Phrases EventFormatter::fields(const Event& event) const {
    Phrases all;
    for (const Datum& datum : run_->history().payload(event)) {
        if (namesItsLayer(event.type) && (datum.name == "id" || datum.name == "layer")) {
            continue;
        }
        const std::string truth = datum.value != 0 ? "true" : "false";
        const std::string plain = datum.kind == Datum::Kind::Truth ? truth : datum.value.toString();
        all.push_back(words::field(text(datum.name),
                                   datum.kind == Datum::Kind::Text ? text(datum.text()) : plain));
    }
    return all;
}

} // namespace waza::debug
