#include "core/debug/watch.h"

#include "core/compile/compile.h"
#include "core/runtime/reading.h"

namespace waza::debug {

Result<WatchValue> Watches::evaluate(const World& world, UnitId unit, const std::string& text,
                                     expr::ValueType wanted, Name skill) {
    const std::optional<runtime::Actor> actor = actorOf(world.internals(), unit);
    if (!actor) {
        return {};
    }
    const auto [entry, isNew] = programs_.try_emplace({actor->character.name, text, wanted});
    Result<expr::Program>& program = entry->second;
    if (isNew) {
        program = compiled::compileWatch(world.bundle().tables(), actor->character, text, wanted);
    }
    if (!program) {
        return {std::nullopt, program.diagnostics};
    }
    runtime::Reading reading = quietReading(*actor);
    if (const compiled::Index index = indexOf(actor->character.skills, skill);
        index != compiled::none) {
        reading.skill = index;
    }
    const Fixed value = reading.value(*program);
    const expr::ValueType type = program->nodes.back().type;
    return {WatchValue{value, type, describeValue(world.bundle(), value, type)},
            program.diagnostics};
}

std::string describeValue(const Bundle& bundle, Fixed value, expr::ValueType type) {
    if (type == expr::ValueType::Text) {
        return value == 0 ? "none" : std::string(bundle.text(expr::nameIn(value)));
    }
    if (type == expr::ValueType::Truth) {
        return value != 0 ? "true" : "false";
    }
    return value.toString();
}

} // namespace waza::debug
