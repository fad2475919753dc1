#include "core/model/inheritance.h"

#include "core/base/limits.h"

#include <algorithm>
#include <map>
#include <utility>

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

const Field* fieldWithRule(const Type& record, MergeRule rule) {
    const auto found = std::ranges::find(record.fields, rule, &Field::merge);
    return found == record.fields.end() ? nullptr : &*found;
}

void inherit(Slot merged, View own, View base);

/// `merged` starts empty.
void mergeElements(Slot merged, View own, View base, MergeRule rule) {
    const Field* optIn = fieldWithRule(*own.type().element, MergeRule::OptIn);
    std::map<std::string, std::vector<std::size_t>> overrides;
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (optIn == nullptr || own[i][*optIn].as<bool>()) {
            overrides[mergeKeyOf(own, i)].push_back(i);
        }
    }
    overrides.erase("");

    // Each is an index into `own`, into `base`, or into both for an override.
    using Pick = std::pair<std::optional<std::size_t>, std::optional<std::size_t>>;
    std::vector<Pick> picks;
    std::vector<bool> isPlaced(own.size());
    for (std::size_t i = 0; i < base.size(); ++i) {
        const auto found = overrides.find(mergeKeyOf(base, i));
        if (found == overrides.end()) {
            picks.emplace_back(std::nullopt, i);
        } else if (rule != MergeRule::Append) {
            for (const std::size_t each : std::exchange(found->second, {})) {
                isPlaced[each] = true;
                picks.emplace_back(each, i);
            }
        }
    }
    const std::ptrdiff_t inPlace = std::ssize(picks);
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (!isPlaced[i]) {
            picks.emplace_back(i, std::nullopt);
        }
    }
    if (rule == MergeRule::Prepend) {
        std::ranges::rotate(picks, picks.begin() + inPlace);
    }
    for (const auto& [inOwn, inBase] : picks) {
        const Slot element = inOwn ? merged.append(own, *inOwn) : merged.append(base, *inBase);
        if (inOwn && inBase && mergesFields(element.type())) {
            inherit(element, own[*inOwn], base[*inBase]);
        }
    }
}

/// Fills in the fields of `merged` that are not simply a record's own.
void inherit(Slot merged, View own, View base) {
    for (const Field& field : own.type().fields) {
        if (field.merge == MergeRule::Replace) {
            merged[field].assign((isSet(own, field) ? own : base)[field]);
        } else if (field.merge == MergeRule::Fields) {
            inherit(merged[field], own[field], base[field]);
        } else if (mergesElements(field.merge)) {
            unset(merged, field);
            mergeElements(merged[field], own[field], base[field], field.merge);
        }
    }
}

template <class T> T onTopOf(const T& base, const T& own) {
    T merged = own;
    inherit(slotOf(merged), viewOf(own), viewOf(base));
    return merged;
}

/// What the first of `chain` inherits from the others.
template <class T> T mergedBases(const std::vector<const T*>& chain) {
    T all;
    for (std::size_t i = chain.size() - 1; i > 0; --i) {
        T merged;
        inherit(slotOf(merged), viewOf(*chain[i]), viewOf(all));
        all = std::move(merged);
    }
    return all;
}

} // namespace

std::vector<const Character*> lineageOf(const Project& project, const Character& character) {
    std::vector<const Character*> lineage{&character};
    followBases(lineage, project.characters, character.extends,
                [](const Character& base) -> std::string_view { return base.extends; });
    return lineage;
}

std::vector<const Character*> descendantsOf(const Project& project, const Character& character) {
    std::vector<const Character*> descendants{&character};
    for (const Shared<Character>& each : project.characters) {
        if (each.get() != &character && !each->extends.empty() &&
            std::ranges::count(lineageOf(project, *each), &character) > 0) {
            descendants.push_back(each.get());
        }
    }
    return descendants;
}

Character inheritedBy(const Project& project, const Character& character) {
    Character all = mergedBases(lineageOf(project, character));
    // That was between the bases. Here they replace nothing.
    for (Transition& transition : all.transitions) {
        transition.replaces = false;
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

std::string mergeKeyOf(View list, std::size_t element) {
    return list.kind() == Kind::Map ? ':' + list.key(element) : mergeKeyOf(list[element]);
}

std::string mergeKeyOf(View record) {
    std::string key;
    for (const Field& field : record.type().fields) {
        if (!field.isMergeKey) {
            continue;
        }
        using Names = std::vector<std::string>;
        Names names = field.type->kind == Kind::List ? record[field].as<Names>()
                                                     : Names{record[field].as<std::string>()};
        std::ranges::sort(names);
        for (const std::string& name : names) {
            key += std::to_string(name.size()) + ':' + name;
        }
        key += ';';
    }
    return key;
}

std::set<std::string> inheritedTransitionKeys(const Project& project, const Character& character) {
    const std::vector<const Character*> lineage = lineageOf(project, character);
    std::set<std::string> keys;
    for (std::size_t i = 1; i < lineage.size(); ++i) {
        for (const Transition& transition : lineage[i]->transitions) {
            keys.insert(mergeKeyOf(viewOf(transition)));
        }
    }
    return keys;
}

bool mergesFields(const Type& element) {
    return !element.fields.empty() && element.fields.front().writtenBit != 0;
}

std::string_view baseNameOf(View record) {
    const Field* field = fieldWithRule(record.type(), MergeRule::BaseName);
    return field == nullptr ? std::string_view() : record[*field].as<std::string>();
}

Origin originOfField(View own, View inherited, const Field& field) {
    if (field.merge != MergeRule::Replace) {
        return Origin::Own;
    }
    if (isSet(own, field)) {
        return Origin::Overridden;
    }
    return hasDefault(inherited, field) ? Origin::Own : Origin::Inherited;
}

std::vector<const HitPreset*> presetsOf(const Project& project, const Hit& hit) {
    std::vector<const HitPreset*> presets;
    followBases(presets, project.hitPresets, hit.preset,
                [](const HitPreset& base) -> std::string_view { return base.hit.preset; });
    return presets;
}

Hit inheritedBy(const Project& project, const Hit& hit) {
    std::vector<const Hit*> chain{&hit};
    for (const HitPreset* preset : presetsOf(project, hit)) {
        chain.push_back(&preset->hit);
    }
    return mergedBases(chain);
}

Hit flattened(const Project& project, const Hit& hit) {
    return hit.preset.empty() ? hit : onTopOf(inheritedBy(project, hit), hit);
}

std::vector<const Skill*> basesOf(const Project& project, const Skill& skill) {
    std::vector<const Skill*> chain{&skill};
    followBases(chain, project.skills, skill.base,
                [](const Skill& base) -> std::string_view { return base.base; });
    return chain;
}

Skill inheritedBy(const Project& project, const Skill& skill) {
    return mergedBases(basesOf(project, skill));
}

Skill flattened(const Project& project, const Skill& skill) {
    return skill.base.empty() ? skill : onTopOf(inheritedBy(project, skill), skill);
}

bool unsetWrittenDefaults(Slot value) {
    bool hadAny = false;
    for (const Field& field : value.type().fields) {
        if (hasDefault(value.view(), field) && isSet(value.view(), field)) {
            unset(value, field);
            hadAny = true;
        }
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        hadAny = unsetWrittenDefaults(value[i]) || hadAny;
    }
    return hadAny;
}

} // namespace waza::model
