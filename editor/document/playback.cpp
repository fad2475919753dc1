#include "editor/document/playback.h"

#include "core/compile/compile.h"
#include "core/compile/graph_checks.h"
#include "core/debug/premises.h"
#include "core/debug/rehearsal.h"
#include "core/debug/renames.h"
#include "core/edit/objects.h"

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

// How far the run is worked out ahead of the playhead, so that the history shows what is to come.
constexpr int ticksAhead = 3600;
// After a stall, play skips time rather than freeze the window to catch up.
constexpr double mostSecondsOwed = 0.25;

/// The first that shows this frame or a later one. A Repeat clip makes them go back.
int firstShowing(const std::vector<int>& frames, int frame) {
    return static_cast<int>(std::ranges::find_if(frames, [&](int each) { return each >= frame; }) -
                            frames.begin());
}

} // namespace

Playback::Playback(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(&document, &Document::replaced, this, [this] {
        const model::Project& project = document_->project();
        timer_.stop();
        mode_ = project.isBareTimeline || project.scenarios.empty() ? Mode::Skill : Mode::Play;
        tick_ = lastTick_ = 0;
        retire(std::exchange(run_, nullptr), Change::Stage);
        game_.reset();
        parkedGame_.reset();
        isFollowing_ = isGameStaged_ = false;
        checked_.reset();
        takes_.clear();
        watchedName_.clear();
        loopRange_.reset();
        mutedTracks_.clear();
        dummy_ = {};
        Q_EMIT rewritten(0);
        Q_EMIT transportChanged();
    });
    connect(&document, &Document::changed, this, &Playback::compile);
    connect(&document, &Document::selectionChanged, this, &Playback::followSelection);
}

const model::Scenario* Playback::scenario() const {
    return run_ ? run_->bundle().tables().source.scenarios.front().get() : nullptr;
}

const World* Playback::world() const {
    return run_ ? &run_->worldAfter(tick_) : nullptr;
}

UnitId Playback::unit() const {
    if (!run_) {
        return {};
    }
    // A unit may be yet to be summoned, or gone.
    const World& now = *world();
    if (const UnitId watched = recording::unitNamed(now, watchedName_)) {
        return watched;
    }
    const model::Character* open = document_->character();
    UnitId first;
    for (const UnitId each : run_->units().all()) {
        const bool isCast = mode_ == Mode::Play || run_->units()[each].born < 0;
        if (open != nullptr && isCast && now.character(each) == open->name) {
            return each;
        }
        first = first || !now.contains(each) ? first : each;
    }
    return first;
}

void Playback::watchUnit(const std::string& name) {
    watchedName_ = name;
    Q_EMIT moved();
}

Result<debug::WatchValue> Playback::evaluate(const std::string& text, expr::ValueType wanted,
                                             Name skill) {
    return run_ ? watches_.evaluate(*world(), unit(), text, wanted, skill)
                : Result<debug::WatchValue>();
}

void Playback::workAhead() {
    if (run_) {
        run_->extendTo(std::min(lastTick_, tick_ + ticksAhead) + 1);
    }
}

void Playback::setMode(Mode mode) {
    if (mode != std::exchange(mode_, mode)) {
        lastTick_ = 0;
        tick_ = showsGame() && game_->isLive ? limits::ticks : 0;
        isFollowing_ = false;
        stage();
        Q_EMIT transportChanged();
    }
}

void Playback::seek(int tick) {
    const bool isOpenEnded = mode_ == Mode::Play && run_ && !showsGame();
    tick_ = std::clamp(tick, firstTick(), isOpenEnded ? limits::ticks : lastTick_);
    isFollowing_ = isFollowing_ && tick_ == lastTick_;
    lastTick_ = std::max(lastTick_, tick_);
    takes().current.reached = std::max(branch().reached, tick_);
    workAhead();
    Q_EMIT moved();
}

int Playback::frame() const {
    const model::Skill* skill = document_->skill();
    if (skill == nullptr || !run_) {
        return -1;
    }
    if (mode_ == Mode::Skill) {
        return tick_ < std::ssize(rehearsedFrames_) ? rehearsedFrames_[tick_] : skill->length;
    }
    const UnitId watched = unit();
    return world()->skill(watched) == skill->name ? world()->frame(watched) : -1;
}

void Playback::seekFrame(int frame) {
    int first = 0;
    if (mode_ == Mode::Play && this->frame() >= 0) {
        first = firstTick();
        // Back to where this play or lap began. Hit-stop shows one frame for several ticks.
        const UnitId watched = unit();
        const Name skill = world()->skill(watched);
        for (const Event& event : run_->events(0, tick_ + 1)) {
            const bool begins = (event.type == EventType::SkillStart && event.name == skill) ||
                                (event.type == EventType::Send && event.name == "loop");
            first = begins && event.unit == watched ? event.tick : first;
        }
    } else {
        setMode(Mode::Skill);
    }
    const std::vector<int> frames = mode_ == Mode::Skill ? rehearsedFrames_ : framesOfPlay(first);
    const int shown = firstShowing(frames, frame);
    if (mode_ == Mode::Play && shown == std::ssize(frames)) {
        setMode(Mode::Skill);
        seekFrame(frame);
    } else {
        seek(first + shown);
    }
}

void Playback::setPlaying(bool playing) {
    const bool isLive = showsGame() && game_->isLive;
    isFollowing_ = playing && isLive && !nextTick();
    if (playing && run_) {
        if (!nextTick() && !isLive) {
            seek(0);
        }
        ticksOwed_ = 0;
        clock_.start();
        timer_.start(std::clamp(500 / document_->project().fps, 4, 16));
        // Last, since a breakpoint on tick 0 pauses again.
        if (isFollowing_) {
            Q_EMIT gameWanted();
        } else if (tick_ == firstTick()) {
            Q_EMIT played(tick_, tick_ + 1);
        }
    } else {
        timer_.stop();
    }
    Q_EMIT transportChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT transportChanged();
}

void Playback::setLoopRange(std::optional<Range> range) {
    loopRange_ = range;
    Q_EMIT transportChanged();
}

void Playback::setMutedTracks(std::set<ObjectId> tracks) {
    if (tracks != mutedTracks_) {
        mutedTracks_ = std::move(tracks);
        stage();
        Q_EMIT transportChanged();
    }
}

void Playback::setDummy(debug::Dummy dummy) {
    dummy_ = std::move(dummy);
    stage();
    Q_EMIT transportChanged();
}

void Playback::compile() {
    auto tables = compiled::compileProject(document_->project(), checked_.get());
    problems_ = std::move(tables.diagnostics);
    isStale_ = !tables;
    if (tables && checked_) {
        for (auto& [owner, its] : takes_) {
            followRenames(its.current, owner, checked_->source, document_->project());
            for (debug::Branch& old : its.old) {
                followRenames(old, owner, checked_->source, document_->project());
            }
        }
    }
    if (tables) {
        checked_ = *tables;
        std::ranges::move(compiled::checkGraphs(document_->project()),
                          std::back_inserter(problems_));
    }
    const Selection& now = document_->selection();
    const bool isSameStage =
        mode_ == Mode::Play ? now.scenario == staged_.scenario : now.skill == staged_.skill;
    shelveInputsOfClosed();
    stage(isSameStage ? Change::Edit : Change::Stage);
}

void Playback::shelveInputsOfClosed() {
    const Selection& now = document_->selection();
    if (now.scenario != staged_.scenario) {
        takes_[staged_.scenario].startAfresh();
    }
    if (now.skill != staged_.skill) {
        takes_[staged_.skill].startAfresh();
    }
}

void Playback::followSelection() {
    const Selection& now = document_->selection();
    if (now.character != staged_.character) {
        watchedName_.clear();
    }
    const bool isOtherScenario = now.scenario != staged_.scenario;
    const bool isOtherSkill = now.skill != staged_.skill;
    shelveInputsOfClosed();
    if (isOtherSkill) {
        dummy_.place.reset();
        dummy_.aim.reset();
        setLoopRange(std::nullopt);
    }
    if (mode_ == Mode::Play ? isOtherScenario && !showsGame() : isOtherSkill) {
        tick_ = lastTick_ = 0;
        stage();
    } else if (mode_ == Mode::Skill && now.character != staged_.character) {
        stage();
    } else if (isOtherSkill || isOtherScenario || now.character != staged_.character) {
        staged_ = now;
        Q_EMIT moved();
    }
}

std::optional<model::Project> Playback::stagedProject() const {
    model::Project project = document_->project();
    edit::removeObjects(project, std::vector(mutedTracks_.begin(), mutedTracks_.end()));
    if (mode_ == Mode::Skill) {
        const model::Skill* skill = document_->skill();
        if (skill == nullptr) {
            return std::nullopt;
        }
        project = debug::rehearse(project, *skill, document_->character(), dummy_);
        debug::grantPremises(project, *skill);
        return project;
    }
    std::erase_if(project.scenarios,
                  [&](const auto& each) { return each->id != document_->selection().scenario; });
    return project.scenarios.empty() ? std::nullopt : std::optional(std::move(project));
}

void Playback::stage(Change change) {
    if (const model::Scenario* fought = document_->scenario();
        fought != nullptr && mode_ == Mode::Skill) {
        dummy_.recording =
            debug::recordingOf(document_->project(), *fought, takes_[fought->id].current.inputs);
    }
    staged_ = document_->selection();
    if (showsGame()) {
        stageGame();
        return;
    }
    // A game is never the stale run of a skill.
    const bool dropsRun = isGameStaged_ || !isStale_;
    if (std::exchange(isGameStaged_, false) && game_) {
        parkedGame_ = std::move(run_);
    }
    const std::optional<model::Project> project = isStale_ ? std::nullopt : stagedProject();
    // A skill that no character plays can have errors only now that one does.
    const std::shared_ptr<const compiled::Project> tables =
        project ? compiled::compileProject(*project, checked_.get()).value.value_or(nullptr)
                : nullptr;
    std::unique_ptr<recording::Run> next;
    if (tables) {
        next = std::make_unique<recording::Run>(
            Bundle(tables), debug::playedScenario(*project, *project->scenarios.front(), branch()));
    } else if (isStale_ && run_ && change == Change::Branch) {
        next = std::make_unique<recording::Run>(run_->bundle(), playedScenario());
    }
    if (next || dropsRun) {
        retire(std::exchange(run_, std::move(next)), change);
        watches_ = {};
        const int played = std::max(branch().reached, inputs().empty() ? 0 : inputs().back().tick);
        lastTick_ = run_ ? std::max({scenario()->ticks - 1, tick_, played}) : 0;
        Q_EMIT rewritten(0);
    }
    if (tables && mode_ == Mode::Skill) {
        rehearsedFrames_ = framesOfPlay(0);
        const auto shown = static_cast<int>(rehearsedFrames_.size());
        const int aftermath = debug::aftermathOf(*project, dummy_);
        lastTick_ = document_->skill()->loop ? std::max(shown - 1, 0) : shown + aftermath;
    }
    if (!run_ && isPlaying()) {
        setPlaying(false);
    }
    tick_ = std::min(tick_, lastTick_);
    workAhead();
    Q_EMIT rebuilt();
    Q_EMIT moved();
}

std::vector<int> Playback::framesOfPlay(int first) const {
    const model::Skill& skill = *document_->skill();
    const UnitId player = mode_ == Mode::Skill ? world()->find(debug::performerName) : unit();
    std::vector<int> frames;
    // A blow that freezes its attacker anew on every tick would never let the skill end.
    const int end = showsGame() ? lastTick_ + 1 : first + skill.length + ticksAhead;
    for (int tick = first; tick < end; ++tick) {
        const World& after = run_->worldAfter(tick);
        const int frame = after.frame(player);
        const bool wasFrozen = tick > first && frame == frames.back() && skill.length > 1;
        const bool repeats =
            std::ranges::any_of(run_->events(tick, tick + 1), [&](const Event& event) {
                return event.type == EventType::Repeat && event.unit == player;
            });
        if (after.skill(player) != skill.name ||
            (tick > first && frame <= frames.back() && !wasFrozen && !repeats)) {
            break;
        }
        frames.push_back(frame);
    }
    return frames;
}

std::optional<int> Playback::nextTick() const {
    if (mode_ == Mode::Play) {
        const auto& units = scenario()->units;
        const bool isSteered =
            !inputs().empty() ||
            (scenario()->script.empty() &&
             std::ranges::any_of(units, [](const model::Unit& each) { return each.player > 0; }));
        return tick_ < (isSteered ? limits::ticks : lastTick_) ? std::optional(tick_ + 1)
                                                               : std::nullopt;
    }
    const auto tickOf = [&](int frame) { return firstShowing(rehearsedFrames_, frame); };
    const int first = loopRange_ ? std::min(tickOf(loopRange_->start), lastTick_) : 0;
    const int last = loopRange_ ? tickOf(loopRange_->end) - 1 : lastTick_;
    return tick_ >= first && tick_ < last ? tick_ + 1 : first;
}

void Playback::advance() {
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    clock_.start();
    ticksOwed_ += std::min(seconds, mostSecondsOwed) * speed_ * document_->project().fps;
    // A game that is followed sets the pace, and makes its own sounds.
    ticksOwed_ = isFollowing_ ? 0 : ticksOwed_;
    if (ticksOwed_ < 1) {
        return;
    }
    for (; ticksOwed_ >= 1 && isPlaying() && !isFollowing_; ticksOwed_ -= 1) {
        if (const std::optional<int> next = nextTick()) {
            tick_ = *next;
            run_->extendTo(tick_ + 1);
            Q_EMIT played(tick_, tick_ + 1);
        } else if (showsGame() && game_->isLive) {
            isFollowing_ = true;
            Q_EMIT caughtUp();
        } else {
            setPlaying(false);
        }
    }
    seek(tick_);
}

} // namespace waza::editor
