#include "core/debug/breakpoints/breakpoint.h"

#include "core/debug/explain/event_formatter.h"
#include "core/debug/explain/wordings.h"
#include "core/edit/objects.h"
#include "core/edit/timeline/timeline_items.h"

#include <algorithm>

namespace waza::debug {
namespace {

bool namesAnObject(const Breakpoint& breakpoint) {
    using enum Breakpoint::Kind;
    return breakpoint.kind != Change && breakpoint.kind != Truth &&
           (breakpoint.kind != Hit || !breakpoint.name.empty());
}

ObjectId anchorByName(const Breakpoint& breakpoint, const model::Project& project) {
    using enum Breakpoint::Kind;
    const Object* found = nullptr;
    if (breakpoint.kind == Frame || breakpoint.kind == Hit) {
        found = findNamed(project.skills, breakpoint.name);
    } else if (const auto* character = findNamed(project.characters, breakpoint.character)) {
        found = breakpoint.kind == Transition
                    ? static_cast<const Object*>(transitionOf(breakpoint, *character))
                    : findState(*character, breakpoint.name);
    }
    return found == nullptr ? 0 : found->id;
}

} // namespace

std::optional<Breakpoint> breakpointOn(const model::Project& project, ObjectId object) {
    using enum Breakpoint::Kind;
    if (const auto* skill = edit::findOwner<model::Skill>(project, object)) {
        const std::optional<edit::Span> span = edit::extentOf(*skill, {object});
        if (!span && object != skill->id) {
            return std::nullopt;
        }
        return Breakpoint{
            .kind = Frame, .name = skill->name, .number = span ? span->start : 0, .anchor = object};
    }
    const auto* character = edit::findOwner<model::Character>(project, object);
    if (const auto* state = edit::find<model::State>(project, object)) {
        return Breakpoint{.character = character->name, .name = state->name, .anchor = object};
    }
    if (const auto* transition = edit::find<model::Transition>(project, object)) {
        const std::string route = routeOf(*transition);
        const auto earlier =
            std::ranges::count(character->transitions.data(), transition, route, routeOf);
        return Breakpoint{.kind = Transition,
                          .character = character->name,
                          .name = route,
                          .number = static_cast<int>(earlier),
                          .anchor = object};
    }
    return std::nullopt;
}

void reanchor(Breakpoint& breakpoint, const model::Project& project) {
    if (!namesAnObject(breakpoint)) {
        return;
    }
    const std::optional<Breakpoint> now =
        breakpoint.anchor == 0 ? std::nullopt : breakpointOn(project, breakpoint.anchor);
    if (!now) {
        breakpoint.anchor = anchorByName(breakpoint, project);
        return;
    }
    breakpoint.character = now->character;
    breakpoint.name = now->name;
    if (edit::find<model::Skill>(project, breakpoint.anchor) == nullptr) {
        breakpoint.number = now->number;
    }
}

bool isAdrift(const Breakpoint& breakpoint) {
    return namesAnObject(breakpoint) && breakpoint.anchor == 0;
}

const model::Transition* transitionOf(const Breakpoint& breakpoint,
                                      const model::Character& character) {
    int earlier = 0;
    for (const model::Transition& transition : character.transitions) {
        if (routeOf(transition) == breakpoint.name && earlier++ == breakpoint.number) {
            return &transition;
        }
    }
    return nullptr;
}

Phrase describe(const Breakpoint& breakpoint) {
    using enum Breakpoint::Kind;
    switch (breakpoint.kind) {
    case Enter:
        return words::onEnter(breakpoint.name);
    case Leave:
        return words::onLeave(breakpoint.name);
    case Transition:
        return words::onTransition(breakpoint.name);
    case Frame:
        return words::onFrame(std::to_string(breakpoint.number), breakpoint.name);
    case Hit:
        return breakpoint.name.empty() ? words::onAnyHit() : words::onHit(breakpoint.name);
    case Change:
        return words::onChange(breakpoint.name);
    default:
        return words::onTruth(breakpoint.name);
    }
}

} // namespace waza::debug
