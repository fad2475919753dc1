#pragma once

#include "core/base/message.h"

namespace waza::compiled::messages {

using enum Severity;

inline constexpr Message unknownState{Error, "unknown-state", "'{1}' has no state '{0}'"};
inline constexpr Message unknownVariable{Error, "unknown-variable", "'{1}' has no variable '{0}'"};
inline constexpr Message noSuchState{Error, "unknown-state", "no character has a state '{0}'"};
inline constexpr Message noSuchVariable{Error, "unknown-variable",
                                        "no character has a variable '{0}'"};
inline constexpr Message unknownSkill{Error, "unknown-skill", "there is no skill '{0}'"};
inline constexpr Message unknownStatus{Error, "unknown-status", "there is no status '{0}'"};
inline constexpr Message unknownCharacter{Error, "unknown-character",
                                          "there is no character '{0}'"};
inline constexpr Message unknownUnit{Error, "unknown-unit", "this scenario has no unit '{0}'"};
inline constexpr Message unknownData{Error, "unknown-data",
                                     "no skill that can run here has the data '{0}'"};
inline constexpr Message unknownPayloadField{Error, "unknown-payload-field",
                                             "the event '{1}' has no field '{0}'"};
inline constexpr Message unknownWindow{
    Warning, "unknown-window",
    "no skill of '{1}' opens a window '{0}'; add a Window clip of that name, or correct the name"};
inline constexpr Message unknownSheet{Warning, "unknown-sheet", "there is no sheet '{0}'"};
inline constexpr Message unknownSprite{Warning, "unknown-sprite",
                                       "the sheet '{1}' has no sprite '{0}'"};
inline constexpr Message unknownSound{Warning, "unknown-sound", "there is no sound '{0}'"};
inline constexpr Message unknownEffect{Warning, "unknown-effect", "there is no effect '{0}'"};
inline constexpr Message standIn{Warning, "stand-in",
                                 "'{0}' is not in this file, so a placeholder is used"};
inline constexpr Message notItsSkill{
    Error, "unknown-skill", "'{1}' never plays '{0}'; add it to that character's \"skills\""};

inline constexpr Message emptyName{Error, "empty-name", "this needs a name"};
inline constexpr Message duplicateName{Error, "duplicate-name",
                                       "the name '{0}' is used twice; rename one"};
inline constexpr Message reservedName{Error, "reserved-name",
                                      "'{0}' is a reserved name here; choose another name"};
inline constexpr Message wrongType{Error, "wrong-type", "'{0}' is {1}, but this is {2}"};
inline constexpr Message textVariable{Error, "wrong-type",
                                      "a variable is a number or a boolean, but '{0}' is text"};
inline constexpr Message notModifiable{
    Error, "not-modifiable",
    "a status can modify only a character's own number variables, not '{0}'"};
inline constexpr Message sourceOutsideStatus{Error, "not-allowed-here",
                                             "only a status has a source"};
inline constexpr Message missing{Error, "missing-field", "this needs \"{0}\""};
inline constexpr Message needsOther{Warning, "no-effect", "\"{0}\" does nothing without \"{1}\""};

inline constexpr Message groupCycle{Error, "group-cycle", "these states contain each other: {0}"};
inline constexpr Message groupsTooDeep{Error, "limit", "groups may be at most {0} deep"};
inline constexpr Message entryNotChild{
    Error, "bad-entry", "the group '{0}' must name one of its own children as \"entry\""};
inline constexpr Message entryOnLeaf{Error, "bad-entry",
                                     "'{0}' has an \"entry\", but no state has it as \"parent\""};
inline constexpr Message leafOnly{Error, "leaf-only",
                                  "'{0}' is a group, and only a leaf may have \"{1}\""};
inline constexpr Message groupCompared{Error, "leaf-only",
                                       "'{0}' is a group, and the current state is always a leaf"};
inline constexpr Message redirectCycle{Error, "redirect-cycle",
                                       "these redirects form an endless loop: {0}"};
inline constexpr Message baseCycle{Error, "base-cycle", "these skills are each other's base: {0}"};

inline constexpr Message extendsCycle{Error, "extends-cycle",
                                      "these characters extend each other: {0}"};
inline constexpr Message replacesNothing{
    Warning, "no-effect",
    "no inherited transition has the same \"from\", \"to\" and \"on\", so this replaces nothing"};
inline constexpr Message presetCycle{Error, "preset-cycle",
                                     "these hit presets are each other's preset: {0}"};
inline constexpr Message tooManyBases{Error, "limit", "a chain of \"{0}\" may be at most {1} long"};
inline constexpr Message unknownPreset{Error, "unknown-preset", "there is no hit preset '{0}'"};
inline constexpr Message unknownConstant{Error, "unknown-constant", "there is no constant '{0}'"};
inline constexpr Message unknownInput{Error, "unknown-input",
                                      "'{1}' has no '{0}' in its \"inputs\""};
inline constexpr Message unknownTag{Warning, "unknown-tag",
                                    "no hit, status or skill has the tag '{0}'"};
inline constexpr Message unknownLayer{Error, "unknown-layer", "'{1}' has no layer '{0}'"};
inline constexpr Message tooManyLayers{Error, "limit", "a character may have at most {0} layers"};
inline constexpr Message otherLayer{Error, "other-layer",
                                    "'{0}' is in the layer '{1}', but this needs a state of '{2}'; "
                                    "a unit never moves between layers"};
inline constexpr Message groupsLayer{Error, "other-layer",
                                     "'{0}' is in the layer of its group, which is '{1}'"};
inline constexpr Message ownLayer{Warning, "no-effect",
                                  "a state cannot block or interrupt its own layer, '{0}'"};
inline constexpr Message groupOfBase{
    Warning, "no-effect", "a skill shares the cooldown of its base; set the group on '{0}'"};
inline constexpr Message unknownProjectile{Error, "unknown-projectile",
                                           "the skill '{1}' has no projectile or area named '{0}'"};
inline constexpr Message chainTooLong{
    Error, "limit",
    "at most {0} projectiles and areas may start each other in a row, and never in a loop"};
inline constexpr Message unknownTrackType{Error, "unknown-track-type",
                                          "there is no track type '{0}'"};
inline constexpr Message unknownTrackField{Error, "unknown-payload-field",
                                           "the track type '{1}' has no field '{0}'"};
inline constexpr Message otherItemKind{Error, "wrong-type",
                                       "the track type '{0}' needs a track whose \"type\" is {1}"};
inline constexpr Message unknownModel{Error, "unknown-model", "there is no model '{0}'"};
inline constexpr Message unknownModelClip{Error, "unknown-clip",
                                          "the model '{1}' has no clip '{0}'"};
inline constexpr Message unknownBone{Error, "unknown-bone", "the model '{1}' has no bone '{0}'"};
inline constexpr Message needsModel{Error, "missing-field",
                                    "'{1}' plays this, but has no \"model\" with a bone '{0}'"};
inline constexpr Message notBaked{Error, "not-baked",
                                  "the path of the bone '{0}' in '{1}' is not baked; run \"waza "
                                  "bake\" with the model's file in place"};
inline constexpr Message rootNotBaked{
    Error, "not-baked",
    "the root motion of '{0}' is not baked; run \"waza bake\" with the model's file in place"};
inline constexpr Message flatOnBone{Error, "bad-shape",
                                    "only a sphere, a capsule or a cuboid can follow a bone"};
inline constexpr Message stepNeedsButton{
    Error, "unknown-input",
    "'{0}' is already a release event; name its button, or leave the mode out"};
inline constexpr Message unknownStep{Error, "unknown-input",
                                     "'{0}' is neither a direction nor in the \"inputs\" of '{1}'"};
inline constexpr Message needsAxis{Error, "missing-field",
                                   "'{0}' needs the character's \"axes\" to give \"{1}\""};
inline constexpr Message tooManySteps{Error, "limit", "a command may have at most {0} steps"};
inline constexpr Message noOtherHere{Error, "not-allowed-here",
                                     "there is no other unit here: only handlers and hits have "
                                     "one, and in a projectile only its \"when\" and its actions"};
inline constexpr Message onlyIncoming{
    Error, "not-allowed-here", "only a handler on 'incoming_hit' can change or cancel a hit"};
inline constexpr Message onlyHandlers{
    Error, "not-allowed-here",
    "only a handler can be on 'incoming_hit'; let it cancel(EVENT), and take that event here"};
inline constexpr Message notOnVictim{Error, "not-allowed-here",
                                     "\"victim_do\" cannot use the victim's target, owner or "
                                     "skills; send(EVENT), and give the victim a handler"};

inline constexpr Message levelsOnVictim{
    Error, "not-allowed-here",
    "in \"victim_do\", put a list by level in the skill's \"data\", and read it as skill.NAME"};

inline constexpr Message emptyClip{Error, "empty-clip",
                                   "this clip ends at {1}, which is not after its start at {0}"};
inline constexpr Message pastEnd{
    Error, "past-end", "this does not fit in the skill's {0} frames; make \"length\" at least {1}"};
inline constexpr Message twoStateKeys{Error, "two-state-keys",
                                      "frame {0} has two State keyframes; move or delete one"};
inline constexpr Message oneShape{
    Error, "bad-shape",
    "give exactly one of \"box\", \"circle\", \"sector\", \"sphere\", \"capsule\" and \"cuboid\""};
inline constexpr Message hurtSector{Error, "bad-shape",
                                    "a sector can hit, but not be hit; use a box or a circle"};
inline constexpr Message keyOutsideClip{Warning, "no-effect",
                                        "this key lies after the end of its clip"};
inline constexpr Message stepAfterEnd{Warning, "no-effect", "the scenario ends before tick {0}"};
inline constexpr Message tooManyUnits{Error, "limit", "a scenario may have at most {0} units"};

} // namespace waza::compiled::messages
