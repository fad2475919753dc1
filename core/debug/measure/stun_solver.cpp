#include "core/debug/measure/stun_solver.h"

#include "core/compile/compile.h"
#include "core/debug/explain/wordings.h"
#include "core/debug/measure/frame_data.h"
#include "core/edit/objects.h"
#include "core/expr/syntax.h"
#include "core/model/inheritance.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

constexpr int mostSecondsOfStun = 10;

/// An amount that is `more` greater at every level, written as much like `text` as it can be.
std::string increased(std::string_view text, Fixed more) {
    using Kind = expr::Syntax::Kind;
    const Result<expr::Syntax> syntax = expr::parseExpression(text);
    if (!syntax || syntax->kind == Kind::Number) {
        return std::max(syntax ? syntax->value + more : more, Fixed()).toString();
    }
    if (syntax->kind == Kind::Levels) {
        std::string list;
        for (const expr::Syntax& level : syntax->operands) {
            list += (list.empty() ? "[" : ", ") + increased(level.span.in(text), more);
        }
        return list + ']';
    }
    const bool isOperator = syntax->kind == Kind::Operator;
    std::string formula(text);
    if (isOperator && (syntax->op == expr::Op::Add || syntax->op == expr::Op::Subtract) &&
        syntax->operands.back().kind == Kind::Number && text.back() != ')') {
        const expr::Syntax& last = syntax->operands.back();
        more += syntax->op == expr::Op::Add ? last.value : -last.value;
        formula.erase(
            formula.find_last_not_of(' ', formula.find_last_of("+-", last.span.start - 1) - 1) + 1);
    } else if (isOperator && syntax->op > expr::Op::Subtract) {
        formula = '(' + formula + ')';
    }
    return more == 0 ? formula : formula + (more > 0 ? " + " : " - ") + abs(more).toString();
}

Expression model::Hit::* stunOf(const AdvantageGoal& goal) {
    return goal.isOnGuard ? &model::Hit::guardStun : &model::Hit::stun;
}

class StunSearch {
public:
    StunSearch(const model::Project& project, const AdvantageGoal& goal, ProgressToken& progress,
               const compiled::Project* previous)
        : project_(&project), goal_(&goal), progress_(&progress), previous_(previous) {}

    StunChange find() {
        const std::optional<FrameData> now = measure({});
        if (!now) {
            return {.refusal = words::cannotMeasure(goal_->skill)};
        }
        if (advantageIn(*now) == goal_->frames) {
            return {};
        }
        std::vector<LandedHit> hits = goal_->isOnGuard ? now->guardedHits : now->landedHits;
        if (hits.empty()) {
            return {.refusal = (now->landedHits.empty() ? words::hitsNobody
                                                        : words::notGuarded)(goal_->skill)};
        }
        std::erase_if(hits, [&](auto hit) { return goal_->hit != 0 && hit.source != goal_->hit; });
        // The last stun replaces the earlier ones, and a hit that has none leaves them.
        std::ranges::stable_partition(hits, [&](auto hit) { return written(hit).empty(); });
        std::optional<Phrase> refusal;
        for (const LandedHit& hit : std::views::reverse(hits)) {
            StunChange change = searchOn(hit, advantageIn(*now));
            if (!change.refusal) {
                return change;
            }
            refusal = refusal.value_or(*change.refusal);
        }
        return {.refusal = refusal.value_or(words::hitDoesNotLand())};
    }

private:
    std::optional<int> advantageIn(const FrameData& data) const {
        return goal_->isOnGuard ? data.onGuard : data.onHit;
    }

    Expression written(const LandedHit& hit) const {
        const View item = *edit::findObject(*project_, hit.source);
        return flattened(*project_, item[*item.type().field("hit")].as<model::Hit>()).*
               stunOf(*goal_);
    }

    std::optional<FrameData> measure(const StunChange& change) const {
        model::Project changed = *project_;
        applyStun(changed, *goal_, change);
        const auto tables = compiled::compileProject(changed, previous_, *progress_);
        return tables ? measureSkill(**tables, goal_->character, goal_->skill) : std::nullopt;
    }

    /// More stun never gives less advantage. Most often it gives as much more, which is tried
    /// first.
    StunChange searchOn(const LandedHit& hit, std::optional<int> advantage) const {
        constexpr int mostGuesses = 2;
        const Expression stun = written(hit);
        const int present = stun.empty() ? 0 : static_cast<int>(hit.stun.toInt());
        int least = -present;
        int most = std::max(mostSecondsOfStun * project_->fps - present, 0);
        std::optional<int> below;
        std::optional<int> above;
        for (int more = 0, tries = 0; !progress_->isStopped(); ++tries) {
            if (advantage < goal_->frames) {
                below = advantage;
                least = more + 1;
            } else {
                above = advantage;
                most = more - 1;
            }
            if (least > most) {
                break;
            }
            more = advantage && tries < mostGuesses
                       ? std::clamp(more + goal_->frames - *advantage, least, most)
                       : least + (most - least) / 2;
            const StunChange change{hit.source, {increased(stun.text, more)}};
            const std::optional<FrameData> data = measure(change);
            advantage = data ? advantageIn(*data) : std::nullopt;
            if (advantage == goal_->frames) {
                return change;
            }
        }
        const std::string wanted = advantageText(goal_->frames);
        if (below && above) {
            return {.refusal =
                        words::stunSkips(wanted, advantageText(*below), advantageText(*above))};
        }
        if (above) {
            return {.refusal = words::stunTooLong(wanted, advantageText(*above))};
        }
        return {.refusal = below ? words::stunTooShort(wanted, advantageText(*below),
                                                       std::to_string(mostSecondsOfStun))
                                 : words::noAdvantage(wanted)};
    }

    const model::Project* project_;
    const AdvantageGoal* goal_;
    ProgressToken* progress_;
    const compiled::Project* previous_;
};

} // namespace

StunChange findStun(const model::Project& project, const AdvantageGoal& goal,
                    ProgressToken& progress, const compiled::Project* previous) {
    return StunSearch(project, goal, progress, previous).find();
}

void applyStun(model::Project& project, const AdvantageGoal& goal, const StunChange& change) {
    if (const auto item = change.hit == 0 ? std::nullopt : edit::openObject(project, change.hit)) {
        (*item)[*item->type().field("hit")].as<model::Hit>().*stunOf(goal) = change.stun;
    }
}

std::string advantageText(int frames) {
    return (frames > 0 ? "+" : "") + std::to_string(frames);
}

} // namespace waza::debug
