#include "core/search/playtest/coverage.h"

#include "core/base/translation.h"
#include "core/runtime/world/unit_ref.h"

namespace waza::search {
namespace {

using compiled::Index;
using compiled::none;

/// No unit enters a bridge, so no event names those that a switch has passed.
void noteBridges(const compiled::Character& character, const Event& event, Name last,
                 std::set<ObjectId>& reached) {
    const auto way =
        std::ranges::find(character.transitions, event.source, &compiled::Transition::source);
    for (const Index bridge : {compiled::indexOf(character.states, last),
                               way == character.transitions.end() ? none : (*way).to}) {
        if (bridge != none) {
            reached.insert(character.states[bridge].source);
        }
    }
}

bool raisesHits(const compiled::Item& item) {
    const compiled::Projectile* fired = projectileIn(item);
    return item.is<compiled::HitBox>() || item.is<compiled::Strike>() || (fired && fired->hits);
}

std::string nameOf(const model::Transition& way) {
    std::string from;
    for (const std::string& state : way.from) {
        from += (from.empty() ? "" : ", ") + state;
    }
    return from + " → " + way.to + (way.on.empty() ? "" : " (" + way.on + ')');
}

/// The character, among it and its bases, in whose file the object stands.
std::string writerOf(const compiled::Character& character, ObjectId object) {
    for (const Shared<model::Character>& each : character.lineage) {
        if (std::ranges::count(each->states, object, &Object::id) > 0 ||
            std::ranges::count(each->transitions, object, &Object::id) > 0) {
            return each->name;
        }
    }
    return character.source->name;
}

} // namespace

void noteReached(const World& world, std::set<ObjectId>& reached) {
    for (const Event& event : world.events()) {
        if (event.type == EventType::Problem) {
            continue;
        }
        reached.insert(event.source);
        const Fixed via = event.type == EventType::Switch ? world.field(event, "via") : 0;
        if (const auto self = via != 0 ? refOf(world.internals(), event.unit) : std::nullopt) {
            noteBridges(self->character, event, expr::nameIn(via), reached);
        }
    }
}

std::vector<Unreached> listUnreached(const compiled::Project& project,
                                     const std::vector<const compiled::Character*>& cast,
                                     const std::set<ObjectId>& reached) {
    std::vector<Unreached> list;
    std::set<ObjectId> known = reached;
    for (const compiled::Character* character : cast) {
        for (const compiled::State& state : character->states) {
            if (known.insert(state.source).second) {
                list.push_back({Unreached::Kind::State, state.source,
                                writerOf(*character, state.source),
                                std::string(project.text(state.name))});
            }
        }
        for (const model::Transition& way : character->source->transitions) {
            if (known.insert(way.id).second) {
                list.push_back({Unreached::Kind::Transition, way.id, writerOf(*character, way.id),
                                nameOf(way)});
            }
        }
        for (const compiled::Skill& skill : character->skills) {
            for (const compiled::Item& item : skill.items) {
                if (raisesHits(item) && known.insert(item.source).second) {
                    list.push_back(
                        {Unreached::Kind::Hit, item.source, std::string(project.text(skill.name)),
                         translated("{0} at frame {1}", {std::string(project.text(item.track)),
                                                         std::to_string(item.start)})});
                }
            }
        }
    }
    std::ranges::stable_sort(list, {}, &Unreached::kind);
    return list;
}

} // namespace waza::search
