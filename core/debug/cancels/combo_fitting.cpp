#include "core/debug/cancels/combo_fitting.h"

#include "core/compile/compile.h"
#include "core/debug/measure/frame_data.h"
#include "core/edit/graph/layer_edits.h"
#include "core/edit/moves/skill_fitting.h"
#include "core/edit/objects.h"
#include "core/model/skill_items.h"

#include <algorithm>

namespace waza::debug {
namespace {

class ComboFitter {
public:
    ComboFitter(const model::Project& project, const edit::MoveRequest& request,
                const ComboMove& added, const compiled::Project* previous)
        : project_(project), character_(request.character), combo_(added), previous_(previous) {
        const edit::MoveGraph graph(project, *edit::find<model::Character>(project, character_));
        layer_ = edit::layerOfState(graph.states(), graph.stateWithId(added.move.state));
        body_ = edit::physiqueOf(project, graph.character()).body;
    }

    const model::Project& project() const { return project_; }
    const ComboMove& combo() const { return combo_; }

    /// False where it cannot be played.
    bool measure(ProgressToken& progress) {
        combo_.verdict.reset();
        model::giveIds(project_);
        const auto tables = compiled::compileProject(project_, previous_, progress).value;
        if (!tables) {
            return false;
        }
        const compiled::Project& whole = **tables;
        const SkillPairs pairs(project_, *edit::find<model::Character>(project_, character_));
        const auto& first = *edit::find<model::Skill>(project_, combo_.move.firstSkill);
        if (!wanted_) {
            const auto data = measureSkill(whole, pairs.character().name, first.name);
            // A move that was there before has its own range, which is the designer's choice.
            const Fixed most = combo_.move.isNew ? body_.height * 3 / 2 : body_.width * 2;
            wanted_ = std::min(data && data->reach ? *data->reach : most, most);
        }
        for (SkillPair pair : pairs.after(first, layer_, false)) {
            if (pair.second->id == combo_.move.skill) {
                pair.links.clear();
                combo_.verdict =
                    FollowUpMeter(whole,
                                  *whole.characters[whole.characterIndex(pairs.character().name)],
                                  FollowUpMeter::Question::OnHit)
                        .measure(pair);
            }
        }
        return combo_.verdict.has_value();
    }

    /// From how far away the pair combos, up to what is wanted. Below 0 where it does not.
    Fixed range() const {
        const FollowUpVerdict& verdict = *combo_.verdict;
        if (verdict.outcome != FollowUpVerdict::Outcome::Combos) {
            return -1;
        }
        return verdict.holdsInFullReach || !verdict.range || !verdict.range->farthest
                   ? *wanted_
                   : std::min(Fixed(*verdict.range->farthest), *wanted_);
    }

    /// Tries the next remedy for the last verdict. False where none is left, or needed.
    bool tune() {
        using enum FollowUpVerdict::Outcome;
        // Nobody presses on the very first frame of a window.
        constexpr int leeway = 6;
        const FollowUpVerdict& verdict = *combo_.verdict;
        const int spare = verdict.outcome == Late     ? -std::abs(verdict.frames)
                          : verdict.outcome == Combos ? verdict.frames
                                                      : 0;
        if (verdict.outcome == Late || verdict.outcome == Guaranteed ||
            (verdict.outcome == Combos && combo_.stunAdded > 0 && spare < leeway)) {
            edit::lengthenStun(project_, open(combo_.move.firstSkill), leeway - spare);
            combo_.stunAdded += leeway - spare;
            return true;
        }
        if (verdict.outcome != Misses && (verdict.outcome != Combos || range() >= *wanted_)) {
            return false;
        }
        constexpr int mostSteps = 10;
        const auto& second = *edit::find<model::Skill>(project_, combo_.move.skill);
        if (combo_.move.isNew && !model::itemsOf<model::HitBoxClip>(second).empty() &&
            steps_++ < mostSteps) {
            const Fixed step = std::max(body_.width / 2, Fixed(1));
            edit::addStep(open(combo_.move.skill), step);
            combo_.move.step += step;
            return true;
        }
        combo_.isPushShorter = true;
        return edit::halvePush(project_, open(combo_.move.firstSkill));
    }

private:
    model::Skill& open(ObjectId skill) { return *edit::open<model::Skill>(project_, skill); }

    model::Project project_;
    ObjectId character_;
    ComboMove combo_;
    const compiled::Project* previous_;
    std::string layer_;
    Box body_;
    std::optional<Fixed> wanted_; ///< The distance from which it should still combo.
    int steps_ = 0;
};

} // namespace

Result<ComboMove> addComboMove(model::Project& project, const edit::MoveRequest& request,
                               ProgressToken& progress, const compiled::Project* previous) {
    model::Project grown = project;
    Result<edit::AddedMove> added = edit::addMove(grown, request);
    if (!added) {
        return {{}, std::move(added.diagnostics)};
    }
    // A skill that nobody played may read a variable that this character lacks.
    if (Diagnostics errors = compiled::compileProject(grown, previous, progress).diagnostics;
        hasErrors(errors) && compiled::compileProject(project, previous, progress)) {
        std::erase_if(errors, [](const auto& each) { return each.severity != Severity::Error; });
        return {{}, std::move(errors)};
    }
    project = std::move(grown);
    if (request.after == 0) {
        return {ComboMove{*added}};
    }
    ComboFitter fitter(project, request, {*added}, previous);
    if (!fitter.measure(progress)) {
        return {fitter.combo()};
    }
    ComboFitter best = fitter;
    constexpr int mostRounds = 20;
    for (int round = 0; round < mostRounds && fitter.tune() && fitter.measure(progress); ++round) {
        const bool isRoomier = fitter.range() >= 0 && fitter.range() == best.range() &&
                               fitter.combo().stunAdded > best.combo().stunAdded &&
                               fitter.combo().verdict->frames > best.combo().verdict->frames;
        if (fitter.range() > best.range() || isRoomier) {
            best = fitter;
        } else if (best.range() >= 0) {
            break;
        }
    }
    project = best.project();
    return {best.combo()};
}

} // namespace waza::debug
