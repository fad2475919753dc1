#include "core/compile/characters.h"

#include "core/base/underflow.h"
#include "core/compile/character_scope.h"
#include "core/compile/decision_table.h"
#include "core/compile/event_names.h"
#include "core/compile/fingerprint.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::compiled {
namespace {

using Mode = CharacterScope::Mode;
using expr::ValueType;

bool isBuiltInColumn(Index column) {
    return column < model::builtInVariables().size();
}

Variable variableOf(const std::string& name, const Scalar& value) {
    return {.name = name, .type = typeOfScalar(value), .initial = datumOf(name, value).value};
}

void declareBuiltInVariables(CharacterScope& scope) {
    for (const auto& [name, value] : model::builtInVariables()) {
        scope.addVariable(name, variableOf(name, value));
        noteText(name, scope.out.texts);
    }
}

void declareVariables(const model::Character& source, CharacterScope& scope) {
    for (const auto& [name, value] : source.variables) {
        const Place place = placeOf(source.id, "variables/" + pointerStep(name));
        const Variable variable = variableOf(name, value);
        const expr::BuiltIn* builtIn = expr::findBuiltIn(name, false);
        const auto known = scope.variables.find(name);
        if (name.empty()) {
            scope.report(messages::emptyName.at(place));
        } else if (builtIn != nullptr && builtIn->isReserved) {
            scope.report(messages::reservedName.at(place, {name}));
        } else if (variable.type == ValueType::Text) {
            scope.report(messages::textVariable.at(place, {name}));
            scope.addVariable(name, {name, ValueType::Any});
        } else if (known == scope.variables.end()) {
            scope.addVariable(name, variable);
        } else if (!isBuiltInColumn(known->second)) {
            scope.report(messages::duplicateName.at(place, {name}));
        } else if (Variable& column = scope.out.variables[known->second];
                   column.type == variable.type) {
            column = variable;
        } else {
            scope.report(messages::wrongType.at(
                place, {name, describeType(column.type), describeType(variable.type)}));
        }
    }
    if (turnsFreely(source) && !scope.hasVariable("heading")) {
        scope.addVariable("heading", {"heading"});
        noteText("heading", scope.out.texts);
    }
}

/// The column of a number variable with a meaning of its own, or `none`.
Index numberColumn(const Character& character, Name name) {
    const Index column = indexOf(character.variables, name);
    return column != none && character.variables[column].type == ValueType::Number ? column : none;
}

/// The column that `modifier` changes on this character, or `none`.
Index modifiedColumn(const model::Modifier& modifier, const CharacterScope& scope) {
    const auto found = scope.variables.find(modifier.variable);
    const bool fits = found != scope.variables.end() && !isBuiltInColumn(found->second) &&
                      scope.out.variables[found->second].type != ValueType::Truth;
    return fits ? found->second : none;
}

void declareStatuses(CharacterScope& scope) {
    for (const model::Status* source : scope.catalog.statuses) {
        scope.out.statuses.add({source->name});
        noteText(source->name, scope.out.texts);
        for (const model::Modifier& modifier : source->modifiers) {
            if (const Index column = modifiedColumn(modifier, scope); column != none) {
                scope.out.variables[column].isModified = true;
            }
        }
    }
}

void checkModifier(const model::Modifier& modifier, CharacterScope& scope) {
    const Place place = placeOf(modifier.id, "variable");
    if (scope.bind(expr::Space::Variable, modifier.variable, place) &&
        modifiedColumn(modifier, scope) == none) {
        scope.report(messages::notModifiable.at(place, {modifier.variable}));
    }
}

Status compileStatus(const model::Status& source, CharacterScope& scope) {
    using expr::Op;
    Status status{source.name};
    scope.site = {"status " + source.name, {}, nullptr, &status};
    for (const model::StatusFlag flag : source.flags) {
        status.flags |= flagBit(flag);
    }
    status.frames = scope.amount(source.frames, source.id, "frames");
    status.maxStacks = scope.amount(source.maxStacks, source.id, "max_stacks");
    status.period = scope.amount(source.period, source.id, "period");
    status.each = scope.actions(source.each, source.id, "each");
    if (!source.each.empty() && source.period.empty()) {
        scope.report(messages::needsOther.at(placeOf(source.id, "each"), {"each", "period"}));
    }
    status.handlers = compileHandlers(source.handlers, scope);
    status.source = source.id;
    status.tags = scope.knownTags(source.tags, source.id, "tags");
    status.stacking = source.stacking;
    status.immunity = scope.immunity(source);
    status.blockedTags = scope.knownTags(source.blocksSkills, source.id, "blocks_skills");
    status.guardArc = source.guardArc;
    status.onAdd = scope.actions(source.onAdd, source.id, "on_add");
    status.onExpire = scope.actions(source.onExpire, source.id, "on_expire");
    status.onRemove = scope.actions(source.onRemove, source.id, "on_remove");
    status.icon = source.icon;
    status.effect = source.effect;
    if (scope.mode == Mode::Anyone) {
        scope.catalog.checkEffect(source.icon, placeOf(source.id, "icon"), scope.findings);
        scope.catalog.checkEffect(source.effect, placeOf(source.id, "effect"), scope.findings);
    }
    // Others read a modified variable, so one that read them in turn would depend on who went
    // first.
    scope.site.forbidden = {Op::ModifiedVariable, Op::SkillData,  Op::Ready,    Op::Window,
                            Op::TargetValue,      Op::OwnerValue, Op::Distance, Op::Charges};
    for (const model::Modifier& modifier : source.modifiers) {
        if (scope.mode == Mode::Anyone) {
            checkModifier(modifier, scope);
        }
        status.modifiers.push_back({modifiedColumn(modifier, scope),
                                    scope.amount(modifier.add, modifier.id, "add"),
                                    scope.amount(modifier.scale, modifier.id, "scale")});
    }
    scope.site = {};
    return status;
}

/// What the project, and not the character, wrote: each character gets a copy bound to its columns.
void compileCommonRules(CharacterScope& scope) {
    const ByName<Index> ownVariables = scope.variables;
    for (std::size_t i = 0; i < scope.catalog.statuses.size(); ++i) {
        Status status = compileStatus(*scope.catalog.statuses[i], scope);
        scope.out.statuses.edit(i) = std::move(status);
    }
    const model::Project& project = scope.catalog.project;
    scope.out.comboScaling = scope.amount(project.comboScaling, project.id, "combo_scaling");
    // The stand-ins made here must not hide the character's own slips.
    scope.variables = ownVariables;
}

void compileBody(const model::Character& source, CharacterScope& scope) {
    Character& out = scope.out;
    scope.site = {"body"};
    out.gravity = scope.amount(source.gravity, source.id, "gravity");
    out.juggleBudget = scope.amount(source.juggleBudget, source.id, "juggle_budget");
    out.body = source.body;
    out.restSprite = {source.sprite, source.sheet};
    scope.catalog.checkSheet(source.sheet, placeOf(source.id, "sheet"), scope.findings);
    scope.catalog.checkSprite(source.sheet, source.sprite, placeOf(source.id, "sprite"),
                              scope.findings);
    out.cornerPush = scope.amount(source.cornerPush, source.id, "corner_push");
    out.turnRate = scope.amount(source.turnRate, source.id, "turn_rate");
    out.immunity = scope.immunity(source);
    if (const auto found = scope.catalog.models.find(source.model);
        found != scope.catalog.models.end()) {
        out.model = scope.catalog.project.models[found->second];
    } else if (!source.model.empty()) {
        scope.findings.unknown(messages::unknownModel, placeOf(source.id, "model"), source.model,
                               scope.catalog.models);
    }
    out.heading = numberColumn(out, "heading");
    out.maxHp = numberColumn(out, "max_hp");
    out.knownMaxHp = static_cast<Index>(out.variables.size());
    out.variables.push_back({.initial = out.maxHp == none ? 0 : out.variables[out.maxHp].initial});
    out.handlers = compileHandlers(source.handlers, scope);
    compileCommands(source, scope);
    for (std::size_t i = 0; i < source.skills.size(); ++i) {
        scope.skill(source.skills[i], placeOf(source.id, "skills/" + std::to_string(i)));
    }
}

void listSkills(const std::vector<std::string>& names, CharacterScope& scope) {
    for (const std::string& name : names) {
        if (scope.catalog.skills.contains(name)) {
            scope.skill(name, {});
        }
    }
    declareSkills(scope);
}

bool hasOp(const Program& program, std::initializer_list<expr::Op> ops) {
    return std::ranges::find_first_of(program.nodes(), ops, {}, &expr::Node::op) !=
           program.nodes().end();
}

/// It errs toward true.
bool readsOthersInMove(const Character& character) {
    using enum expr::Op;
    const auto readsItself = [](const Program& program) {
        return hasOp(program, {TargetValue, OwnerValue, Distance});
    };
    bool modifiersRead = false;
    for (const Status& status : character.statuses) {
        for (const Modifier& modifier : status.modifiers) {
            for (const Program* amount : {&modifier.add, &modifier.scale}) {
                modifiersRead = modifiersRead || readsItself(*amount) ||
                                hasOp(*amount, {Ready, Window, Charges});
            }
        }
    }
    const bool dataReads = std::ranges::any_of(character.skills, [&](const Skill& skill) {
        return std::ranges::any_of(skill.data, [&](const SkillDatum& datum) {
            return readsItself(datum.value) || hasOp(datum.value, {Ready, Window, Charges});
        });
    });
    const auto mayRead = [&](const Program& program) {
        return readsItself(program) || hasOp(program, {Ready, Window, Charges}) ||
               ((modifiersRead || dataReads) && hasOp(program, {ModifiedVariable, SkillData}));
    };
    const auto readsInMove = [&](const Item& item) {
        const auto* clip = item.find<Motion>();
        if (clip == nullptr) {
            return item.is<Warp>() || item.is<Attach>();
        }
        return clip->aiming.toward == model::Toward::Target ||
               clip->aiming.anchor == model::Anchor::Target ||
               std::ranges::any_of(std::array{&clip->x, &clip->y, &clip->endX, &clip->endY,
                                              &clip->up, &clip->aiming.reach},
                                   [&](const Program* each) { return mayRead(*each); });
    };
    // Before the next copy, Hit works out `max_hp`, which a status may modify.
    return mayRead(character.gravity) || (character.maxHp != none && modifiersRead) ||
           std::ranges::any_of(character.skills, [&](const Skill& skill) {
               return std::ranges::any_of(skill.items, readsInMove);
           });
}

std::vector<ItemRun> itemRunsOf(const Character& character) {
    std::vector<std::tuple<ObjectId, Index, Index>> items;
    for (Index skill = 0; skill < character.skills.size(); ++skill) {
        for (Index item = 0; item < character.skills[skill].items.size(); ++item) {
            items.emplace_back(character.skills[skill].items[item].source, skill, item);
        }
    }
    std::ranges::sort(items);
    std::vector<ItemRun> runs;
    for (const auto& [id, skill, item] : items) {
        if (runs.empty() || runs.back().skill != skill || runs.back().end != item) {
            runs.push_back({id, skill, item});
        }
        runs.back().end = item + 1;
    }
    return runs;
}

} // namespace

std::shared_ptr<Character> compileCharacter(const Shared<model::Character>& written,
                                            const Catalog& catalog) {
    auto character = std::make_shared<Character>();
    character->name = written->name;
    character->lineage = {written};
    for (const model::Character* each : lineageOf(catalog.project, *written)) {
        if (each != written.get()) {
            character->lineage.push_back(
                catalog.project.characters[catalog.characters.at(each->name)]);
        }
    }
    character->source =
        written->extends.empty() ? written : Shared(flattened(catalog.project, *written));
    const Shared<model::Character>& source = character->source;
    Findings findings;
    CharacterScope scope(catalog, *character, source->name, findings);
    const Mode mode = catalog.makesStandIns ? Mode::StandIns : Mode::Strict;
    scope.mode = mode;
    declareBuiltInVariables(scope);
    declareVariables(*source, scope);
    declareStatuses(scope);
    declareInputs(*source, scope);
    declareStates(*source, scope);
    compileLayers(*source, scope);
    listSkills(model::skillsOf(*source), scope);
    compileBody(*source, scope);
    compileStates(*source, scope);
    scope.mode = Mode::Quiet;
    compileCommonRules(scope);
    scope.mode = mode;
    compileSkills(scope);
    character->readsOthersInMove = readsOthersInMove(*character);
    character->variablesByName = NameIndex(
        character->variables.size(), [&](Index row) { return character->variables[row].name; });
    character->itemRuns = SharedTable(itemRunsOf(*character));

    character->diagnostics = findings.take();
    if (!hasErrors(toleratingUnderflow(character->diagnostics))) {
        character->decisions = buildDecisionTable(*character, catalog.project);
    }
    std::set<const model::Skill*> listed;
    std::erase_if(character->sourceSkills,
                  [&](const auto& skill) { return !listed.insert(skill.get()).second; });
    character->eventNames = SharedTable(eventNamesOf(*character));
    digest(viewOf(*source), character->fingerprint, character->texts);
    digest(viewOf(character->sourceSkills), character->fingerprint, character->texts);
    if (!written->extends.empty()) {
        // So that flattening it again changes nothing.
        character->source.edit().extends.clear();
    }
    return character;
}

void checkUnowned(const std::vector<std::string>& skills, const Catalog& catalog,
                  Findings& findings) {
    Character anyone;
    CharacterScope scope(catalog, anyone, "", findings);
    scope.mode = Mode::Anyone;
    declareBuiltInVariables(scope);
    for (const auto& [name, type] : catalog.variables) {
        if (!scope.hasVariable(name)) {
            scope.addVariable(name, {name, type});
        }
    }
    for (const auto& [name, type] : catalog.states) {
        const auto index = static_cast<Index>(anyone.states.size());
        anyone.states.add({name, 0, {index}, index});
        scope.states[name] = index;
    }
    declareStatuses(scope);
    listSkills(skills, scope);
    compileCommonRules(scope);
    for (const model::HitPreset& preset : catalog.project.hitPresets) {
        compileHit(preset.hit, preset.id, true, scope);
    }
    compileSkills(scope);
}

} // namespace waza::compiled
