#include "core/expr/built_ins.h"

#include <algorithm>
#include <array>

namespace waza::expr {

std::span<const BuiltIn> builtIns() {
    using enum ValueType;
    static constexpr auto table = std::to_array<BuiltIn>({
        {"state",
         "state",
         "The current leaf. Compare it with a leaf's name.",
         Op::State,
         Text,
         0,
         {},
         true},
        {"last", "last", "The leaf before it; at first `none`.", Op::Last, Text, 0, {}, true},
        {"frame",
         "frame",
         "The running skill's frame: its length once finished, 0 with no skill.",
         Op::Frame,
         Number,
         0,
         {},
         true},
        {"finished",
         "finished",
         "The skill reached its end, and no skill or transition came since.",
         Op::Finished,
         Truth,
         0,
         {},
         true},
        {"connected",
         "connected",
         "The skill has landed a hit, guarded or not.",
         Op::Connected,
         Truth,
         0,
         {},
         true},
        {"guarded", "guarded", "The skill's latest hit was guarded.", Op::Guarded, Truth},
        {"state_ticks", "state_ticks", "The ticks played in the current leaf.", Op::StateTicks},
        {"combo", "combo", "The hits taken since the unit was last free and on the floor.",
         Op::Combo},
        {"juggle", "juggle", "The juggle cost that those hits have spent.", Op::Juggle},
        {"has_target", "has_target", "The unit has a target.", Op::HasTarget, Truth},
        {"distance", "distance", "From the unit to its target, in a straight line; 0 with none.",
         Op::Distance},
        {"random", "random", "From 0 up to but not 1, drawn for this place, unit and tick.",
         Op::Random},
        {"has", "has(STATUS)", "The unit holds the status.", Op::Has, Truth, 1, Space::Status},
        {"stacks", "stacks(STATUS)", "How many times the unit holds the status.", Op::Stacks,
         Number, 1, Space::Status},
        {"window", "window(NAME)", "A Window clip of that name covers `frame`.", Op::Window, Truth,
         1, Space::Window},
        {"ready", "ready(SKILL)", "The skill is not cooling down, and the unit can pay for it.",
         Op::Ready, Truth, 1, Space::Skill},
        {"level", "level(SKILL)", "The unit's level for the skill, from 1.", Op::Level, Number, 1,
         Space::Skill},
        {"min", "min(a, b)", "The lesser.", Op::Min, Number, 2},
        {"max", "max(a, b)", "The greater.", Op::Max, Number, 2},
        {"abs", "abs(x)", "Without its sign.", Op::Abs, Number, 1},
        {"clamp", "clamp(x, least, most)", "The nearest number to x in the range.", Op::Clamp,
         Number, 3},
    });
    return table;
}

const BuiltIn* findBuiltIn(std::string_view name, bool isCall) {
    const auto found = std::ranges::find(builtIns(), name, &BuiltIn::name);
    return found != builtIns().end() && (found->arguments > 0) == isCall ? &*found : nullptr;
}

std::span<const Keyword> qualifiers() {
    static constexpr auto table = std::to_array<Keyword>({
        {"skill", "skill.NAME", "The running skill's data; 0 with none.", Space::SkillData},
        {"event", "event.NAME",
         "The payload of the event being tried, else that of the last transition.",
         Space::EventField},
        {"target", "target.NAME",
         "A variable or the `state` of the target, as the phase began; 0 with none.",
         Space::TargetValue},
        {"source", "source.NAME",
         "In a status: a variable or skill data of its maker, when it was added.",
         Space::SourceValue},
    });
    return table;
}

std::span<const Keyword> commands() {
    static constexpr auto table = std::to_array<Keyword>({
        {"add", "add(STATUS)", "Adds a stack of the status.", Space::Status},
        {"remove", "remove(STATUS)", "Takes all added stacks of the status.", Space::Status},
        {"send", "send(EVENT)", "Sends the event to the unit itself.", Space::Event},
    });
    return table;
}

const Keyword* findKeyword(std::span<const Keyword> keywords, std::string_view name) {
    const auto found = std::ranges::find(keywords, name, &Keyword::name);
    return found == keywords.end() ? nullptr : &*found;
}

} // namespace waza::expr
