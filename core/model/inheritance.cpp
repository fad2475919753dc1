#include "core/model/inheritance.h"

#include "core/base/limits.h"

#include <algorithm>

namespace waza::model {
namespace {

/// Follows `next` from the element of `list` that is called `name`.
template <class T, class List, class Next>
void followBases(std::vector<const T*>& chain, const List& list, std::string_view name,
                 const Next& next) {
    while (!name.empty() && std::ssize(chain) <= limits::bases) {
        const T* base = findNamed(list, name);
        if (base == nullptr ||
            std::ranges::any_of(chain, [&](const T* each) { return each->name == name; })) {
            return;
        }
        chain.push_back(base);
        name = next(*base);
    }
}

/// The base's elements in their order, and then the new ones. `inherit` fills in an override.
template <class T, class Inherit>
std::vector<T> mergedByName(std::vector<T> all, const std::vector<T>& own, const Inherit& inherit) {
    std::vector<bool> isOpen(all.size(), true);
    for (T each : own) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(all, each.name, &T::name) - all.begin());
        // A name that the heir gives twice stays twice, for the compiler to report.
        if (index < isOpen.size() && isOpen[index]) {
            isOpen[index] = false;
            inherit(each, all[index]);
            all[index] = std::move(each);
        } else {
            all.push_back(std::move(each));
        }
    }
    return all;
}

template <class T> Map<T> mergedByName(const Map<T>& base, const Map<T>& own) {
    return mergedByName(base, own, [](const Entry<T>&, const Entry<T>&) {});
}

/// New ones come first, so that they win ties. An override stands where what it replaces stood.
std::vector<Transition> mergedTransitions(const std::vector<Transition>& base,
                                          const std::vector<Transition>& own) {
    std::vector<Transition> kept;
    std::vector<bool> isPlaced(own.size());
    for (const Transition& inherited : base) {
        bool isReplaced = false;
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (overrides(own[i], inherited)) {
                isReplaced = true;
                if (!isPlaced[i]) {
                    isPlaced[i] = true;
                    kept.push_back(own[i]);
                }
            }
        }
        if (!isReplaced) {
            kept.push_back(inherited);
        }
    }
    std::vector<Transition> all;
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (!isPlaced[i]) {
            all.push_back(own[i]);
        }
    }
    all.insert(all.end(), kept.begin(), kept.end());
    return all;
}

template <class T> std::vector<T> concatenated(std::vector<T> first, const std::vector<T>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Character onTopOf(Character base, const Character& own) {
    Character all = own;
    fillDefaults(slotOf(all), viewOf(base));
    all.variables = mergedByName(base.variables, own.variables);
    all.inputs = mergedByName(base.inputs, own.inputs);
    all.states = mergedByName(base.states, own.states, [](State& state, const State& inherited) {
        fillDefaults(slotOf(state), viewOf(inherited));
    });
    all.transitions = mergedTransitions(base.transitions, own.transitions);
    std::erase_if(base.commands, [&](const Command& inherited) {
        return std::ranges::find(own.commands, inherited.send, &Command::send) !=
               own.commands.end();
    });
    all.commands = concatenated(base.commands, own.commands);
    all.handlers = concatenated(base.handlers, own.handlers);
    all.skills = concatenated(base.skills, own.skills);
    all.layout = own.layout;
    all.layout.nodes = mergedByName(base.layout.nodes, own.layout.nodes);
    return all;
}

} // namespace

std::vector<const Character*> lineageOf(const Project& project, const Character& character) {
    std::vector<const Character*> lineage{&character};
    followBases(lineage, project.characters, character.extends,
                [](const Character& base) -> std::string_view { return base.extends; });
    return lineage;
}

std::vector<const Character*> heirsOf(const Project& project, const Character& character) {
    std::vector<const Character*> heirs{&character};
    for (const Shared<Character>& each : project.characters) {
        if (each.get() != &character && !each->extends.empty() &&
            std::ranges::count(lineageOf(project, *each), &character) > 0) {
            heirs.push_back(each.get());
        }
    }
    return heirs;
}

Character inheritedBy(const Project& project, const Character& character) {
    const std::vector<const Character*> lineage = lineageOf(project, character);
    Character all;
    for (std::size_t i = lineage.size() - 1; i > 0; --i) {
        all = onTopOf(std::move(all), *lineage[i]);
    }
    return all;
}

Character flattened(const Project& project, const Character& character) {
    return character.extends.empty() ? character
                                     : onTopOf(inheritedBy(project, character), character);
}

Project withCharactersFlattened(Project project) {
    std::vector<Shared<Character>> characters = project.characters;
    for (Shared<Character>& character : characters) {
        if (!character->extends.empty()) {
            Character all = flattened(project, *character);
            // So that flattening it again changes nothing.
            all.extends.clear();
            character.edit() = std::move(all);
        }
    }
    project.characters = std::move(characters);
    return project;
}

bool overrides(const Transition& own, const Transition& inherited) {
    return own.to == inherited.to && own.on == inherited.on &&
           std::ranges::is_permutation(own.from, inherited.from);
}

Origin originOfField(View own, View inherited, const Field& field) {
    const View fallback = View(own.type(), own.type().defaults)[field];
    if (field.defines != Referent::None && field.type->kind == Kind::Text) {
        return Origin::Own;
    }
    if (field.key == "extends" || field.key == "preset" || sameValue(inherited[field], fallback)) {
        return Origin::Own;
    }
    return sameValue(own[field], fallback) ? Origin::Inherited : Origin::Overridden;
}

std::vector<const HitPreset*> presetsOf(const Project& project, const Hit& hit) {
    std::vector<const HitPreset*> presets;
    followBases(presets, project.hitPresets, hit.preset,
                [](const HitPreset& base) -> std::string_view { return base.hit.preset; });
    return presets;
}

Hit flattened(const Project& project, Hit hit) {
    for (const HitPreset* preset : presetsOf(project, hit)) {
        fillDefaults(slotOf(hit), viewOf(preset->hit));
    }
    return hit;
}

Hit presetOf(const Project& project, const Hit& hit) {
    return flattened(project, Hit{.preset = hit.preset});
}

} // namespace waza::model
