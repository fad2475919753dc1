#include "editor/document/run_source.h"

#include "core/edit/objects.h"

#include <algorithm>
#include <utility>

namespace waza::editor {

RunSource::RunSource(Document& document, const Models& models, ProjectCompiler& compiler,
                     BranchStore& branches, Transport& transport, const WatchedUnit& watched)
    : document_(&document), models_(&models), compiler_(&compiler), branches_(&branches),
      transport_(&transport), watched_(&watched) {
    connect(&document, &Document::replaced, this, &RunSource::reset);
    connect(&document, &Document::selectionChanged, this, &RunSource::followSelection);
    connect(&compiler, &ProjectCompiler::deferred, this, [this] {
        followDocument();
        fallBehind();
    });
    connect(&compiler, &ProjectCompiler::finished, this, [this] {
        followDocument();
        branches_->followRenames(compiler_->tables());
        rebuild(RebuildCause::Edit);
    });
    // A skill that no character plays has no paths but those that are baked for its preview.
    connect(&models, &Models::filesRead, this, [this] {
        if (mode_ == PreviewMode::Skill && !isBehind() && transport_->run() == nullptr) {
            rebuild();
        }
    });
    const auto noteCancelled = [this] {
        freshness_ = Freshness::Cancelled;
        transport_->setPlaying(false);
    };
    connect(&compiler, &ProjectCompiler::cancelled, this, noteCancelled);
    connect(&building_, &Job::cancelled, this, noteCancelled);
    connect(&transport, &Transport::runWanted, this, [this] {
        if (isCancelled()) {
            compiler_->compile();
        }
    });
}

RunKind RunSource::kind() const {
    if (mode_ == PreviewMode::Skill) {
        return RunKind::SkillPreview;
    }
    if (!game_ || draft_) {
        return RunKind::Scenario;
    }
    return game_->isLive ? RunKind::LiveGame : RunKind::RecordedGame;
}

ObjectId RunSource::playedOf(const Selection& selection) const {
    constexpr ObjectId anyGame = std::numeric_limits<ObjectId>::max();
    if (mode_ == PreviewMode::Skill) {
        return selection.skill;
    }
    if (draft_) {
        return draft()->id;
    }
    return game_ ? anyGame : selection.scenario;
}

void RunSource::reset() {
    const auto showsOneSkill = [](const auto& it) {
        return it->units.size() == 1 && !it->units.front().skill.empty() && it->script.empty();
    };
    mode_ = std::ranges::all_of(document_->project().scenarios, showsOneSkill) ? PreviewMode::Skill
                                                                               : PreviewMode::Play;
    draft_.reset();
    game_.reset();
    parkedGame_.reset();
    mutedTracks_.clear();
    dummy_ = {};
    setPending(std::nullopt);
    *branches_ = BranchStore(*document_);
    transport_->setKind(kind());
    transport_->load(nullptr, 0);
    transport_->setPlaying(false);
    transport_->setLoopRange(std::nullopt);
    Q_EMIT changed();
}

void RunSource::open() {
    const Selection& now = document_->selection();
    for (const auto owner : {&Selection::scenario, &Selection::skill}) {
        if (now.*owner != open_.*owner) {
            branches_->startAfresh(open_.*owner);
        }
    }
    open_ = now;
    branches_->open(playedOf(open_));
}

void RunSource::followDocument() {
    yieldDraftToScenario();
    const bool isSame = playedOf(document_->selection()) == playedOf(open_);
    setPending(isSame ? RebuildCause::Edit : RebuildCause::Source);
    open();
    building_.drop();
    freshness_ = std::min(freshness_, Freshness::Behind);
}

void RunSource::followSelection() {
    const Selection before = open_;
    yieldDraftToScenario();
    open();
    if (open_.skill != before.skill) {
        dummy_.place.reset();
        dummy_.aim.reset();
        transport_->setLoopRange(std::nullopt);
    }
    const bool isOtherCharacter = open_.character != before.character;
    if (playedOf(open_) != playedOf(before)) {
        transport_->startOver();
        rebuild();
    } else if (mode_ == PreviewMode::Skill && isOtherCharacter) {
        rebuild();
    } else if (isOtherCharacter || open_.skill != before.skill ||
               open_.scenario != before.scenario) {
        Q_EMIT transport_->moved();
    }
}

void RunSource::setMode(PreviewMode mode) {
    if (mode == PreviewMode::Play) {
        closeDraft();
    }
    if (mode != std::exchange(mode_, mode)) {
        switchKind();
    }
}

void RunSource::openDraft(model::Scenario scenario, std::function<void()> ready) {
    // So that selecting it again leads back to it.
    if (isScenarioSelected()) {
        document_->select({});
    }
    model::clearIds(slotOf(scenario));
    model::giveIds(slotOf(scenario), lastDraftId_);
    draft_ = std::move(scenario);
    draftReady_ = std::move(ready);
    mode_ = PreviewMode::Play;
    transport_->setPlaying(false);
    Q_EMIT draftOpened();
    switchKind();
}

bool RunSource::isScenarioSelected() const {
    const std::vector<ObjectId>& selected = document_->selection().objects;
    return !selected.empty() &&
           edit::findOwner<model::Scenario>(document_->project(), selected.front()) != nullptr;
}

void RunSource::yieldDraftToScenario() {
    const Selection& now = document_->selection();
    if (draft_ && (now.scenario != open_.scenario ||
                   (now.objects != open_.objects && isScenarioSelected()))) {
        closeDraft();
    }
}

void RunSource::closeDraft() {
    if (std::exchange(draft_, std::nullopt) && mode_ == PreviewMode::Play) {
        switchKind();
    }
}

void RunSource::seekFrame(int frame) {
    const std::optional<int> tick = watched_->tickOfFrame(frame);
    if (!tick) {
        setMode(PreviewMode::Skill);
    }
    transport_->seek(tick.value_or(firstShowing(transport_->frames(), frame)));
}

void RunSource::setMutedTracks(std::set<ObjectId> tracks) {
    if (tracks != mutedTracks_) {
        mutedTracks_ = std::move(tracks);
        rebuild();
        Q_EMIT changed();
    }
}

void RunSource::setDummy(debug::Dummy dummy) {
    dummy_ = std::move(dummy);
    rebuild();
    Q_EMIT changed();
}

void RunSource::input(model::Step step, LaterInputs later) {
    const recording::Run* run = transport_->run();
    if (run == nullptr || transport_->showsGame() || pending_ == RebuildCause::Source) {
        return;
    }
    step.tick = transport_->tick() + 1;
    if (branches_->record(step, later, *run)) {
        rebuild(RebuildCause::Branch);
        return;
    }
    transport_->addInput(std::move(step));
    // The run that is being made lacks this input.
    if (building_.isRunning()) {
        rebuild(RebuildCause::Edit);
    }
}

void RunSource::restart() {
    if (transport_->showsGame()) {
        transport_->seek(transport_->firstTick());
        return;
    }
    branches_->startAfresh(playedOf(open_));
    transport_->startOver();
    rebuild();
    if (transport_->isPlaying()) {
        Q_EMIT transport_->played(0, 1);
    }
}

void RunSource::switchBranch(int number) {
    if (branches_->switchTo(number)) {
        const model::Scenario* scenario = transport_->scenario();
        transport_->rewind(
            std::max(branches_->current().reached, scenario == nullptr ? 0 : scenario->ticks - 1));
        rebuild(RebuildCause::Branch);
    }
}

void RunSource::dropOldRun() {
    branches_->dropOldRun();
    transport_->announce();
}

void RunSource::showGame(GameSession session) {
    const bool isFirst = !game_ || !game_->isLive;
    const bool follows = session.isLive && (isFirst || transport_->isPlaying());
    game_ = std::move(session);
    parkedGame_.reset();
    if (isFirst || mode_ == PreviewMode::Play) {
        draft_.reset();
        mode_ = PreviewMode::Play;
        switchKind();
        transport_->setPlaying(follows);
    }
}

void RunSource::followInputLog(int changedFrom) {
    if (transport_->showsGame()) {
        transport_->followGame(changedFrom, game_->inputLog->end() - 1);
    } else if (parkedGame_) {
        parkedGame_->forgetFrom(changedFrom);
    }
}

void RunSource::endLive() {
    if (game_) {
        game_->isLive = false;
        transport_->setKind(kind());
        Q_EMIT changed();
    }
}

void RunSource::closeGame() {
    parkedGame_.reset();
    if (transport_->showsGame()) {
        transport_->setPlaying(false);
        game_.reset();
        switchKind();
    } else {
        game_.reset();
        Q_EMIT changed();
    }
}

void RunSource::switchKind() {
    const bool hadGame = transport_->showsGame();
    transport_->setKind(kind());
    transport_->startOver();
    open();
    if (transport_->showsGame()) {
        branches_->dropOldRun();
        transport_->loadGame(parkedGame_ ? std::move(parkedGame_)
                                         : std::make_unique<recording::Run>(
                                               game_->start, recording::Script(game_->inputLog)),
                             game_->inputLog->end() - 1);
    } else if (hadGame) {
        // A game is never the stale run of a skill.
        std::unique_ptr<recording::Run> run = transport_->load(nullptr, 0);
        parkedGame_ = game_ ? std::move(run) : nullptr;
    }
    rebuild();
    Q_EMIT changed();
}

void RunSource::setPending(std::optional<RebuildCause> cause) {
    pending_ = cause ? std::max(pending_, cause) : std::nullopt;
    // The old run can go on through an edit, but it is not what any other change asks for.
    transport_->setHeld(pending_ > RebuildCause::Edit);
}

void RunSource::rebuild(RebuildCause cause) {
    if (const model::Scenario* fought = document_->scenario();
        fought != nullptr && mode_ == PreviewMode::Skill) {
        dummy_.recording = debug::recordingOf(document_->project(), *fought,
                                              branches_->currentOf(fought->id).inputs);
    }
    building_.drop();
    setPending(cause);
    if (transport_->showsGame()) {
        finishBuilding();
    } else if (isCancelled()) {
        compiler_->compile();
    } else if (compiler_->freshness() == Freshness::Behind) {
        fallBehind();
    } else {
        startBuilding();
    }
}

void RunSource::fallBehind() {
    freshness_ = Freshness::Behind;
    if (transport_->run() == nullptr) {
        transport_->announce();
    }
}

void RunSource::startBuilding() {
    // The job frees these on its thread, as a large project's tables take long to free.
    std::vector<Bundle> replaced;
    for (const recording::Run* each : {transport_->run(), branches_->oldRun()}) {
        if (each != nullptr) {
            replaced.push_back(each->bundle());
        }
    }
    const auto start = [&](auto build) {
        building_.start([this, replaced, build = std::move(build)](ProgressToken& progress) {
            return [this, next = std::make_shared<BuiltRun>(build(progress))] {
                take(std::move(*next));
            };
        });
    };
    const recording::Run* run = transport_->run();
    if (compiler_->tables() && !isStale()) {
        const Selection open{open_.skill, open_.character, open_.scenario};
        start(std::bind_front(buildRun, RunRequest{compiler_->tables(), mode_ == PreviewMode::Skill,
                                                   open, mutedTracks_, dummy_, branches_->current(),
                                                   transport_->tick(), models_->baker(),
                                                   models_->isLoading(), draft_}));
    } else if (run != nullptr && pending_ == RebuildCause::Branch) {
        // The last good run takes the other inputs.
        start([bundle = run->bundle(), played = branches_->playedScenario(*run),
               tick = transport_->tick()](ProgressToken& progress) {
            BuiltRun next{std::make_unique<recording::Run>(bundle, played)};
            next.run->extendTo(tick + 1, progress);
            return next;
        });
    } else {
        finishBuilding();
    }
    if (building_.isRunning()) {
        fallBehind();
    }
}

void RunSource::take(BuiltRun next) {
    const recording::Run* run = next.run.get();
    if (run == nullptr && draft_ && mode_ == PreviewMode::Play) {
        closeDraft();
        return;
    }
    const int tick = transport_->tick();
    // The playhead may have gone on through the old run meanwhile.
    if (run != nullptr && !next.lastTick && run->costOf(tick - run->length()) > Job::allowance) {
        rebuild(RebuildCause::Edit);
        return;
    }
    const debug::Branch& branch = branches_->current();
    const int played =
        std::max({tick, branch.reached, branch.inputs.empty() ? 0 : branch.inputs.back().tick});
    const int end = run == nullptr ? 0 : std::max(scenarioOf(*run).ticks - 1, played);
    if (next.lastTick) {
        transport_->setFrames(std::move(next.frames));
    }
    const RebuildCause cause = pending_.value_or(RebuildCause::Edit);
    auto old = transport_->load(std::move(next.run), next.lastTick.value_or(end));
    if (old && run != nullptr && cause != RebuildCause::Source) {
        const bool isSameFight =
            old->bundle().tables().fingerprint == run->bundle().tables().fingerprint &&
            (mode_ == PreviewMode::Skill || &scenarioOf(*old) == &scenarioOf(*run));
        branches_->retire(std::move(old), cause, isSameFight);
    } else {
        branches_->dropOldRun();
    }
    finishBuilding();
}

void RunSource::finishBuilding() {
    const bool isLate = std::exchange(freshness_, Freshness::UpToDate) != Freshness::UpToDate;
    setPending(std::nullopt);
    if (transport_->run() == nullptr && transport_->isPlaying()) {
        transport_->setPlaying(false);
    }
    transport_->announce();
    if (isLate) {
        Q_EMIT transport_->settled();
    }
    if (const std::function<void()> ready = std::exchange(draftReady_, nullptr);
        ready && draft_ && transport_->run() != nullptr && transport_->scenario() == draft()) {
        ready();
    }
}

} // namespace waza::editor
