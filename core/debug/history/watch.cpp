#include "core/debug/history/watch.h"

#include "core/compile/compile.h"
#include "core/debug/history/unit_view.h"
#include "core/expr/tokens.h"
#include "core/model/inheritance.h"
#include "core/runtime/machine/eval_context.h"

namespace waza::debug {
namespace {

/// `text` with the skill's own expression in the place of each `skill.NAME`.
std::string withDataOf(const model::Skill& skill, const std::string& text) {
    const std::vector<expr::Token> tokens = expr::tokenize(text);
    std::string whole;
    int copied = 0;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        const Expression* datum =
            findEntry(skill.data, expr::unquoted(tokens[i + 2].span.in(text)));
        if (tokens[i].span.in(text) == "skill" && tokens[i + 1].span.in(text) == "." &&
            datum != nullptr) {
            whole += text.substr(copied, tokens[i].span.start - copied) + '(' + datum->text + ')';
            i += 2;
            copied = tokens[i].span.end();
        }
    }
    return whole + text.substr(copied);
}

} // namespace

Result<WatchValue> Watches::evaluate(const World& world, UnitId unit, const std::string& text,
                                     expr::ValueType wanted, Name skill, std::uint32_t layer) {
    const std::optional<UnitView> player = skill ? layerPlaying(world, unit, skill) : std::nullopt;
    const std::optional<runtime::UnitRef> self =
        refOf(world.internals(), unit, player ? player->layer() : layer);
    if (!self) {
        return {};
    }
    std::string source = text;
    runtime::EvalContext context = quietContext(*self);
    if (skill) {
        context.skill = indexOf(self->character.skills, skill);
    }
    if (skill && context.skill == compiled::none) {
        const model::Project& project = world.bundle().tables().source;
        const auto lacked = std::ranges::find(project.skills, skill,
                                              [](const auto& each) { return Name(each->name); });
        source =
            lacked == project.skills.end() ? text : withDataOf(flattened(project, **lacked), text);
    }
    const auto [entry, isNew] = programs_.try_emplace({self->character.name, source, wanted});
    Result<expr::Program>& program = entry->second;
    if (isNew) {
        program = compiled::compileWatch(world.bundle().tables(), self->character, source, wanted);
    }
    Diagnostics diagnostics = program.diagnostics;
    for (Diagnostic& each : diagnostics) {
        // Its span is of the longer text.
        each.place = source == text ? each.place : Place();
    }
    if (!program) {
        return {std::nullopt, diagnostics};
    }
    const Fixed value = context.value(*program);
    const expr::ValueType type = program->type();
    return {WatchValue{value, type, describeValue(world.bundle(), value, type)}, diagnostics};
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
