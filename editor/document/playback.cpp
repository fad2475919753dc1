#include "editor/document/playback.h"

#include "editor/document/staging.h"

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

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
        problems_.clear();
        graphWarnings_.clear();
        owed_.reset();
        takes_.clear();
        watchedName_.clear();
        loopRange_.reset();
        mutedTracks_.clear();
        dummy_ = {};
        Q_EMIT rewritten(0);
        Q_EMIT transportChanged();
    });
    connect(&document, &Document::changed, this, &Playback::followDocument);
    connect(&checking_, &Job::cancelled, this, &Playback::noteCancelled);
    connect(&staging_, &Job::cancelled, this, &Playback::noteCancelled);
    connect(&workingOut_, &Job::cancelled, this, [this] {
        sought_.reset();
        if (isFollowing_) {
            setPlaying(false);
        }
    });
    connect(this, &Playback::rewritten, this, &Playback::noteRewritten);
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

void Playback::setMode(Mode mode) {
    if (mode != std::exchange(mode_, mode)) {
        lastTick_ = 0;
        tick_ = showsGame() && game_->isLive ? limits::ticks : 0;
        isFollowing_ = false;
        stage();
        Q_EMIT transportChanged();
    }
}

void Playback::seek(int tick, const std::function<void()>& arrive) {
    const bool isOpenEnded = mode_ == Mode::Play && run_ && !showsGame();
    tick = std::clamp(tick, firstTick(), isOpenEnded ? limits::ticks : lastTick_);
    isFollowing_ = isFollowing_ && tick == lastTick_;
    if (!isWithinReach(tick)) {
        sought_ = {tick, arrive};
        workOutTo(tick);
        return;
    }
    if (std::exchange(sought_, std::nullopt)) {
        workingOut_.drop();
    }
    tick_ = tick;
    lastTick_ = std::max(lastTick_, tick_);
    takes().current.reached = std::max(branch().reached, tick_);
    workAhead();
    Q_EMIT moved();
    if (isCancelled_) {
        check();
    }
    if (arrive) {
        arrive();
    }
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
        const std::span<const Event> past = run_->events(0, tick_ + 1);
        const auto start = std::find_if(past.rbegin(), past.rend(), [&](const Event& event) {
            const bool begins = (event.type == EventType::SkillStart && event.name == skill) ||
                                (event.type == EventType::Send && event.name == "loop");
            return begins && event.unit == watched;
        });
        first = start == past.rend() ? first : start->tick;
    } else {
        setMode(Mode::Skill);
    }
    std::vector<int> frames = rehearsedFrames_;
    if (mode_ == Mode::Play) {
        const model::Skill& skill = *document_->skill();
        frames = framesOfPlay(*run_, unit(), skill, first,
                              showsGame() ? lastTick_ + 1 : first + mostTicksOfPlay(skill));
    }
    const int shown = firstShowing(frames, frame);
    if (mode_ == Mode::Play && shown == std::ssize(frames)) {
        setMode(Mode::Skill);
        seekFrame(frame);
    } else {
        seek(first + shown);
    }
}

void Playback::setPlaying(bool playing) {
    if (playing && isCancelled_) {
        check();
    }
    const bool isLive = showsGame() && game_->isLive;
    isFollowing_ = playing && isLive && (sought_ ? sought_->tick : tick_) >= lastTick_;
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
    // The old run can go on through an edit, but it is not what any other change asks for.
    const bool waits = !run_ || sought_ || document_->jobs().isWaiting() ||
                       owed_.value_or(Change::Edit) != Change::Edit;
    // A game that is followed sets the pace, and makes its own sounds.
    ticksOwed_ = isFollowing_ || waits ? 0 : ticksOwed_;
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
    if (!sought_) {
        seek(tick_);
    }
}

} // namespace waza::editor
