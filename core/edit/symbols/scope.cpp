#include "core/edit/symbols/scope.h"

#include "core/compile/symbol_index.h"
#include "core/edit/entries.h"
#include "core/edit/form/field_text.h"
#include "core/edit/symbols/starting_values.h"
#include "core/edit/timeline/chains.h"
#include "core/model/built_in_events.h"
#include "core/model/character/state_graph.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <set>

namespace waza::edit {
namespace {

using ScopeNames = std::vector<std::string>;

const model::Character* characterOfUnit(const model::Project& project, ObjectId object) {
    const auto* unit = findOwner<model::Unit>(project, object);
    if (const auto* step = findOwner<model::Step>(project, object)) {
        unit = model::findNamed(findOwner<model::Scenario>(project, object)->units, step->unit);
    } else if (const auto* expectation = findOwner<model::Expectation>(project, object)) {
        unit =
            model::findNamed(findOwner<model::Scenario>(project, object)->units, expectation->unit);
    }
    return unit == nullptr ? nullptr : model::findNamed(project.characters, unit->character);
}

/// What the fields in `value` define as `what`, or refer to as that.
void collectUsed(View value, const Field* field, Referent what, ScopeNames& names) {
    if (value.kind() == Kind::Text && (field->defines == what || field->refersTo == what)) {
        names.push_back(value.as<std::string>());
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (value.kind() == Kind::Map && field->keysReferTo == what) {
            names.push_back(value.key(i));
        }
        collectUsed(value[i], value.kind() == Kind::Record ? &value.type().fields[i] : field, what,
                    names);
    }
}

std::vector<const model::Character*>
withTheirBases(const model::Project& project,
               const std::vector<const model::Character*>& characters) {
    std::vector<const model::Character*> all;
    for (const model::Character* character : characters) {
        std::ranges::copy(lineageOf(project, *character), std::back_inserter(all));
    }
    return all;
}

/// The events that need no mention in the data to happen, where `object` can name them.
void addBuiltInEvents(const model::Project& project, ObjectId object, ScopeNames& names) {
    const bool isHandler = findOwner<model::Handler>(project, object) != nullptr;
    if (isHandler || findOwner<model::Transition>(project, object) != nullptr) {
        for (const model::BuiltInEvent& event : model::builtInEvents) {
            if (isHandler || event.name != model::incomingHit) {
                names.emplace_back(event.name);
            }
        }
    }
}

/// What a command's step can be: a direction, a button, or a button's release.
ScopeNames stepInputsOf(const model::Character& character) {
    ScopeNames names;
    for (const auto& [button, rule] : character.inputs) {
        names.push_back(button);
        if (!rule.release.empty()) {
            names.push_back(rule.release);
        }
    }
    std::ranges::transform(
        model::stickDirections, std::back_inserter(names),
        [](const model::StickDirection& each) { return std::string(each.name); });
    return names;
}

ScopeNames statesOfLayer(const model::Project& project, const model::Character& character,
                         const std::string& layer) {
    const model::StateGraph graph(project, character);
    ScopeNames names;
    for (int i = 0; i < std::ssize(character.states); ++i) {
        if (graph.layerOf(i) == layer) {
            names.push_back(character.states[i].name);
        }
    }
    return names;
}

/// Hits, statuses and skills each have tags of their own, which mean nothing on the others.
ScopeNames tagsForField(const model::Project& project, const Field& field) {
    const bool isOfHits = &field == typeOf<model::Hit>().field("tags");
    const bool isOfSkills =
        &field == typeOf<model::Skill>().field("tags") || field.key == "blocks_skills";
    std::set<std::string> tags;
    const auto add = [&](const ScopeNames& more) { tags.insert(more.begin(), more.end()); };
    forEachObject(viewOf(project), [&](View each) {
        if (isOfHits) {
            const Field* hit = each.type().field("hit");
            if (hit != nullptr && hit->type == &typeOf<model::Hit>()) {
                add(each[*hit].as<model::Hit>().tags);
            }
        } else if (&each.type() == &typeOf<model::Status>()) {
            const auto& status = each.as<model::Status>();
            add(isOfSkills ? status.blocksSkills : status.tags);
            add(isOfSkills ? ScopeNames() : status.immuneToTags);
        } else if (isOfSkills && &each.type() == &typeOf<model::Skill>()) {
            add(each.as<model::Skill>().tags);
        }
    });
    tags.erase("");
    return {tags.begin(), tags.end()};
}

ScopeNames namesOfModel(const model::Model* source, Referent what) {
    if (source == nullptr) {
        return {};
    }
    if (what == Referent::ModelClip) {
        return model::namesOf(source->clips);
    }
    return what == Referent::Bone ? source->bones : source->hiddenMeshes;
}

bool isOfCharacters(Referent what) {
    return what == Referent::State || what == Referent::Variable || what == Referent::Layer;
}

ScopeNames namesOfCharacters(const model::Project& project, ObjectId object, Referent what) {
    ScopeNames names;
    const auto addKeys = [&](const Map<Scalar>& map) {
        std::ranges::transform(map, std::back_inserter(names), &Entry<Scalar>::name);
    };
    std::vector<const model::Character*> characters = charactersInScope(project, object, true);
    if (const auto* key = findOwner<model::SpawnKey>(project, object)) {
        // Its `state` and the keys of its `variables` are the new unit's.
        if (const model::Character* made = model::findNamed(project.characters, key->character)) {
            characters.resize(what == Referent::State ? 0 : characters.size());
            characters.insert(characters.begin(), made);
        }
    }
    if (what == Referent::Layer) {
        names.emplace_back(model::firstLayer);
    }
    for (const model::Character* character : withTheirBases(project, characters)) {
        if (what == Referent::Layer) {
            std::ranges::transform(character->layers, std::back_inserter(names),
                                   &model::Layer::name);
        } else if (what == Referent::State) {
            std::ranges::transform(character->states, std::back_inserter(names),
                                   &model::State::name);
        } else {
            addKeys(character->variables);
            if (turnsFreely(*character)) {
                names.emplace_back("heading");
            }
        }
    }
    if (what == Referent::Variable) {
        addKeys(model::builtInVariables());
    }
    return names;
}

/// Whether the project itself lists such things. An event needs no declaration.
bool isProjectWide(Referent what) {
    return what != Referent::None && what != Referent::Event && entryList(what) != nullptr;
}

ScopeNames namesWithRepeats(const model::Project& project, ObjectId object, Referent what) {
    ScopeNames names;
    switch (what) {
    case Referent::State:
    case Referent::Variable:
    case Referent::Layer:
        return namesOfCharacters(project, object, what);
    case Referent::ModelClip:
    case Referent::Bone:
    case Referent::Mesh:
        return namesOfModel(modelInScope(project, object), what);
    case Referent::Projectile: {
        const auto* skill = findOwner<model::Skill>(project, object);
        return skill == nullptr ? names : possibleStarters(*skill, object);
    }
    case Referent::Status:
        names = model::namesOf(project.statuses);
        std::ranges::transform(model::builtInStatuses(), std::back_inserter(names),
                               &model::Status::name);
        return names;
    case Referent::Unit: {
        const auto* scenario = findOwner<model::Scenario>(project, object);
        return scenario == nullptr ? names : model::namesOf(scenario->units);
    }
    case Referent::Sprite: {
        const model::Sheet* sheet = sheetInScope(project, object);
        return sheet == nullptr ? names : model::namesOf(sheet->sprites);
    }
    case Referent::Constant:
        std::ranges::transform(project.constants, std::back_inserter(names), &Entry<Scalar>::name);
        return names;
    case Referent::Tag:
    case Referent::CooldownGroup:
    case Referent::Event:
    case Referent::Window:
        collectUsed(viewOf(project), nullptr, what, names);
        if (what == Referent::Event) {
            addBuiltInEvents(project, object, names);
        }
        return names;
    default:
        if (isProjectWide(what)) {
            for (const View entry : entriesOf(project, what)) {
                names.push_back(entry[*entry.type().field("name")].as<std::string>());
            }
        }
        return names;
    }
}

/// A list or a map whose elements define `what`, as an object and one of its fields.
struct Home {
    ObjectId object;
    std::string_view key;
};

std::vector<Home> homesOf(const model::Project& project, ObjectId object, Referent what) {
    std::vector<Home> homes;
    const auto add = [&](const Object* owner, std::string_view key) {
        if (owner != nullptr) {
            homes.push_back({owner->id, key});
        }
    };
    if (isOfCharacters(what)) {
        const char* list = what == Referent::State ? "states" : "layers";
        for (const model::Character* character : charactersInScope(project, object)) {
            add(character, what == Referent::Variable ? "variables" : list);
        }
    } else if (what == Referent::Unit) {
        add(findOwner<model::Scenario>(project, object), "units");
    } else if (what == Referent::Sprite) {
        add(sheetInScope(project, object), "sprites");
    }
    return homes;
}

} // namespace

const model::Character* playerOf(const model::Project& project, const model::Skill& skill,
                                 const model::Character* preferred) {
    if (preferred != nullptr && compiled::playsSkill(project, *preferred, skill)) {
        return preferred;
    }
    for (const auto& character : project.characters) {
        if (compiled::playsSkill(project, *character, skill)) {
            return character.get();
        }
    }
    return preferred;
}

std::vector<const model::Character*> charactersInScope(const model::Project& project,
                                                       ObjectId object, bool playersSuffice) {
    for (const model::Character* own :
         {findOwner<model::Character>(project, object), characterOfUnit(project, object)}) {
        if (own != nullptr) {
            return {own};
        }
    }
    std::vector<const model::Character*> users;
    if (const auto* skill = findOwner<model::Skill>(project, object)) {
        for (const auto& character : project.characters) {
            if (playersSuffice && compiled::playsSkill(project, *character, *skill)) {
                users.push_back(character.get());
            }
        }
        users = users.empty() ? compiled::SymbolIndex(project).usersOf(*skill) : users;
    }
    if (users.empty()) {
        std::ranges::transform(project.characters, std::back_inserter(users),
                               [](const auto& character) { return character.get(); });
    }
    return users;
}

const model::Sheet* sheetInScope(const model::Project& project, ObjectId object) {
    if (const auto* sheet = findOwner<model::Sheet>(project, object)) {
        return sheet;
    }
    const std::optional<View> own = findObject(project, object);
    const Field* field = own ? own->type().field("sheet") : nullptr;
    if (field != nullptr && !fieldText((*own)[*field]).empty()) {
        return model::findNamed(project.sheets, fieldText((*own)[*field]));
    }
    for (const model::Character* character :
         withTheirBases(project, charactersInScope(project, object, true))) {
        if (const model::Sheet* sheet = model::findNamed(project.sheets, character->sheet)) {
            return sheet;
        }
    }
    return nullptr;
}

const std::string& assetOf(const model::Project& project, const model::Character& character,
                           std::string model::Character::* asset) {
    for (const model::Character* each : lineageOf(project, character)) {
        if (!(each->*asset).empty()) {
            return each->*asset;
        }
    }
    return character.*asset;
}

const model::Model* importedFrom(const model::Project& project, const model::Skill& skill) {
    for (const auto& each : project.models) {
        if (findEntry(each->skills, skill.name) != nullptr) {
            return each.get();
        }
    }
    return nullptr;
}

const model::Model* modelInScope(const model::Project& project, ObjectId object) {
    if (project.models.empty()) {
        return nullptr;
    }
    if (const auto* own = findOwner<model::Model>(project, object)) {
        return own;
    }
    if (const auto* skill = findOwner<model::Skill>(project, object);
        skill != nullptr && importedFrom(project, *skill) != nullptr &&
        playerOf(project, *skill, nullptr) == nullptr) {
        return importedFrom(project, *skill);
    }
    for (const model::Character* character : charactersInScope(project, object, true)) {
        if (const model::Model* found = model::findNamed(
                project.models, assetOf(project, *character, &model::Character::model))) {
            return found;
        }
    }
    return nullptr;
}

ObjectId scenarioToPlay(const model::Project& project, const model::Character& character,
                        ObjectId preferred) {
    const auto isControlled = [&](const model::Unit& unit) {
        const model::Character* own = model::findNamed(project.characters, unit.character);
        return unit.player > 0 && own != nullptr &&
               std::ranges::count(lineageOf(project, *own), character.id, &Object::id) > 0;
    };
    const model::Scenario* best = nullptr;
    // A script would play over the keys.
    const auto rank = [&](const model::Scenario& scenario) {
        return std::pair(scenario.id == preferred, scenario.script.empty());
    };
    for (const Shared<model::Scenario>& scenario : project.scenarios) {
        if ((best == nullptr || rank(*scenario) > rank(*best)) &&
            std::ranges::any_of(scenario->units, isControlled)) {
            best = scenario.get();
        }
    }
    return best == nullptr ? preferred : best->id;
}

bool hasArena(const model::Project& project, ArenaKind kind, const model::Character* character) {
    return std::ranges::any_of(project.scenarios, [&](const auto& scenario) {
        return scenario->arena.kind == kind &&
               (character == nullptr ||
                std::ranges::count(scenario->units, character->name, &model::Unit::character) > 0);
    });
}

bool needsNoDeclaration(Referent what) {
    return what == Referent::Event || what == Referent::Tag || what == Referent::CooldownGroup ||
           what == Referent::Mesh;
}

std::vector<std::string> namesForField(const model::Project& project, ObjectId object,
                                       const Field& field) {
    const auto* character = findOwner<model::Character>(project, object);
    if (character != nullptr && &field == typeOf<model::CommandStep>().field("input")) {
        return stepInputsOf(flattened(project, *character));
    }
    if (const auto* layer = find<model::Layer>(project, object);
        layer != nullptr && field.refersTo == Referent::State) {
        return statesOfLayer(project, flattened(project, *character), layer->name);
    }
    if (field.refersTo == Referent::Tag) {
        return tagsForField(project, field);
    }
    ScopeNames names = namesInScope(project, object, field.refersTo);
    if (field.isOneOrMany &&
        (field.refersTo == Referent::State || field.refersTo == Referent::Layer)) {
        names.emplace(names.begin(), model::anyState);
    }
    return names;
}

std::vector<std::string> namesInScope(const model::Project& project, ObjectId object,
                                      Referent what) {
    ScopeNames names;
    std::set<std::string> seen{""};
    for (std::string& name : namesWithRepeats(project, object, what)) {
        if (seen.insert(name).second) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

bool canCreateInScope(const model::Project& project, ObjectId object, Referent what,
                      const std::string& name) {
    const bool hasHome = isOfCharacters(what)
                             ? !project.characters.empty()
                             : isProjectWide(what) || !homesOf(project, object, what).empty();
    compiled::Findings ignored;
    // A name needs no declaration where the compiler makes a stand-in for it.
    return !name.empty() && name != model::anyState && hasHome &&
           std::ranges::count(namesInScope(project, object, what), name) == 0 &&
           !compiled::Catalog(project, ignored, nullptr).makesStandIns;
}

void createInScope(model::Project& project, ObjectId object, Referent what,
                   const std::string& name) {
    if (!canCreateInScope(project, object, what, name)) {
        return;
    }
    if (isProjectWide(what)) {
        addEntry(project, what, name);
    }
    for (const Home& home : homesOf(project, object, what)) {
        const Slot owner = *openObject(project, home.object);
        const Field& field = *owner.type().field(home.key);
        const Slot list = owner[field];
        const std::size_t last = list.size();
        const Slot added = list.insert(last);
        fillIn(project, home.object, added, field);
        if (list.kind() == Kind::Map) {
            list.key(last) = name;
        } else {
            added[0].as<std::string>() = name;
        }
        if (what == Referent::Layer) {
            addEntryState(project, owner.as<model::Character>(), added.as<model::Layer>());
        } else if (const auto* layer = find<model::Layer>(project, object);
                   layer != nullptr && what == Referent::State) {
            added.as<model::State>().layer = layer->name;
        }
    }
}

} // namespace waza::edit
