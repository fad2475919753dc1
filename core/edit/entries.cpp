#include "core/edit/entries.h"

#include "core/edit/moves/skill_fitting.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/references.h"
#include "core/edit/symbols/scope.h"
#include "core/edit/symbols/starting_values.h"
#include "core/model/inheritance.h"

#include <set>

namespace waza::edit {
namespace {

template <class ViewOrSlot> ViewOrSlot unwrapped(ViewOrSlot entry) {
    return entry.kind() == Kind::Shared ? entry[0] : entry;
}

template <class ViewOrSlot> auto& nameOfEntry(ViewOrSlot entry) {
    return entry[*entry.type().field("name")].template as<std::string>();
}

/// Gives the entry at `index` new ids, and a name that no other in the list has.
ObjectId nameUniquely(model::Project& project, Slot list, std::size_t index,
                      const std::string& wanted) {
    std::vector<std::string> taken;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (i != index) {
            taken.push_back(nameOfEntry(unwrapped(list.view()[i])));
        }
    }
    const Slot entry = unwrapped(list[index]);
    if (&entry.type() == &typeOf<model::ModelClip>()) {
        renameModelClip(entry.as<model::ModelClip>(), freeName(wanted, taken));
    } else {
        nameOfEntry(entry) = freeName(wanted, taken);
    }
    model::clearIds(entry);
    model::giveIds(entry, project.lastId);
    return entry.object()->id;
}

void addProbeUnits(model::Scenario& scenario, const std::string& character) {
    scenario.units.resize(2);
    model::Unit& player = scenario.units[0];
    model::Unit& opponent = scenario.units[1];
    player.name = opponent.target = "player";
    opponent.name = player.target = "opponent";
    player.character = opponent.character = character;
    player.player = 1;
    opponent.variables = {{"x", Fixed(50)}, {"facing", Fixed(-1)}};
}

/// By two widths of its body, so that a copy does not hide behind its original.
void standAside(const model::Project& project, model::Unit& unit) {
    const model::Character* character = model::findNamed(project.characters, unit.character);
    const Physique physique =
        character == nullptr ? Physique() : physiqueOf(project, flattened(project, *character));
    const Fixed apart = physique.body.width * 2;
    const auto entry =
        std::ranges::find_if(unit.variables, [](const auto& each) { return each.name == "x"; });
    if (entry == unit.variables.end()) {
        unit.variables.push_back({"x", apart});
    } else if (auto* x = std::get_if<Fixed>(&entry->value)) {
        *x += apart;
    }
}

} // namespace

const Field* entryList(Referent kind) {
    for (const Field& field : typeOf<model::Project>().fields) {
        if (field.type->kind != Kind::List) {
            continue;
        }
        const Type* entry = field.type->element;
        const Field* name = (entry->kind == Kind::Shared ? entry->element : entry)->field("name");
        if (name != nullptr && name->defines == kind) {
            return &field;
        }
    }
    return nullptr;
}

std::vector<View> entriesOf(const model::Project& project, Referent kind) {
    const View list = viewOf(project)[*entryList(kind)];
    std::vector<View> entries;
    entries.reserve(list.size());
    for (std::size_t i = 0; i < list.size(); ++i) {
        entries.push_back(unwrapped(list[i]));
    }
    return entries;
}

ObjectId addEntry(model::Project& project, Referent kind, const std::string& wanted) {
    const Field& field = *entryList(kind);
    const Slot list = slotOf(project)[field];
    fillIn(project, project.id, list.insert(list.size()), field);
    if (kind == Referent::Scenario && !project.characters.empty()) {
        addProbeUnits(project.scenarios.back().edit(), project.characters.front()->name);
    }
    return nameUniquely(project, list, list.size() - 1, wanted);
}

ObjectId addEffectLike(model::Project& project, const model::Skill& skill,
                       const std::string& usualSheet) {
    std::vector<model::AnimationClip> clips;
    for (const model::Track& track : skill.tracks) {
        if (const auto* own = std::get_if<std::vector<model::AnimationClip>>(&track.items);
            own != nullptr && clips.empty()) {
            clips = *own;
        }
    }
    std::ranges::stable_sort(clips, {}, &model::AnimationClip::start);
    const ObjectId id = addEntry(project, Referent::Effect, skill.name);
    model::Effect& effect = project.effects.back();
    effect.loop = skill.loop;
    int frames = 0;
    for (const model::AnimationClip& clip : clips) {
        if (clip.sheet == clips.front().sheet) {
            effect.sheet = clip.sheet.empty() ? usualSheet : clip.sheet;
            effect.sprites.push_back(clip.sprite);
            frames += clip.end - clip.start;
        }
    }
    if (const auto count = static_cast<int>(effect.sprites.size()); count > 0) {
        effect.hold = std::max((frames + count / 2) / count, 1);
    }
    return id;
}

ObjectId addSheet(model::Project& project, model::Sheet sheet) {
    const std::string wanted = sheet.name;
    project.sheets.emplace_back(std::move(sheet));
    return nameUniquely(project, slotOf(project.sheets), project.sheets.size() - 1, wanted);
}

void renameModelClip(model::ModelClip& clip, const std::string& name) {
    const std::string animation = animationOf(clip);
    clip.animation = animation == name ? "" : animation;
    clip.name = name;
}

std::vector<ObjectId> duplicateEntries(model::Project& project, std::span<const ObjectId> ids) {
    const model::Project original = project;
    std::vector<ObjectId> copies;
    for (const ObjectId id : ids) {
        const std::optional<Symbol> symbol = symbolOf(project, id);
        if (symbol) {
            Path path = *pathOf(project, id);
            if (viewAt(project, std::span(path).first(path.size() - 1)).kind() == Kind::Shared) {
                path.pop_back();
            }
            const std::size_t index = path.back() + 1;
            const Slot list = slotAt(project, std::span(path).first(path.size() - 1));
            unwrapped(list.insert(index)).assign(*findObject(original, id));
            copies.push_back(nameUniquely(project, list, index, symbol->name));
            if (const Slot copy = list[index]; &copy.type() == &typeOf<model::Unit>()) {
                standAside(project, copy.as<model::Unit>());
            }
        }
    }
    return copies;
}

std::vector<Place> brokenByRemoving(const model::Project& project, std::span<const ObjectId> ids) {
    std::set<ObjectId> going;
    std::vector<Place> broken;
    for (const ObjectId id : ids) {
        const std::optional<View> object = findObject(project, id);
        if (!object) {
            continue;
        }
        forEachObject(*object, [&](View each) { going.insert(each.object()->id); });
        // An event needs no declaration.
        if (&object->type() != &typeOf<model::EventDeclaration>()) {
            const std::vector<Place> usages = findUsages(project, id);
            broken.insert(broken.end(), usages.begin(), usages.end());
        }
    }
    std::erase_if(broken, [&](const Place& place) { return going.contains(place.object); });
    return broken;
}

} // namespace waza::edit
