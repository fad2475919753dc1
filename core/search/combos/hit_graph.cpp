#include "core/search/combos/hit_graph.h"

#include "core/base/random.h"
#include "core/search/combos/hit_search.h"
#include "core/search/tasks.h"

#include <set>

namespace waza::search {
namespace {

using Snapshot = std::vector<std::byte>;

/// The budget is looked at between batches, whose size is the same on every machine.
constexpr std::size_t batchSize = 64;
constexpr std::size_t mostBytesOfTask = std::size_t{1} << 20U;
/// Of the cycles of the graph that have the same skills.
constexpr int mostProofsTried = 24;

/// The first fight that came to a situation, which stands for all others that do.
struct Witness {
    Index parent = none; ///< A situation.
    Index edge = none;   ///< Of that one, or else an opening.
    std::shared_ptr<const Snapshot> before;
    Tally tally;
    std::uint64_t shape = 0;
    Fixed gauges; ///< Their sum.
};

struct FoundHit {
    std::uint64_t key = 0;
    Inputs inputs;
    Tally tally;
    bool isAirborne = false; ///< The attacker.
    std::uint64_t buffs = 0;
};

/// What one task has found.
struct Expansion {
    std::vector<FoundHit> hits;
    std::shared_ptr<const Snapshot> snapshot;
    std::optional<Line> infinite;
    bool isReached = true;
    bool isComplete = true;
};

struct Worker {
    Worker(const Matchup& matchup, Resolution resolution)
        : referee(matchup), search(referee, resolution), keys(matchup, resolution),
          shapes(matchup, {std::max(resolution.grid, matchup.width / 16)}),
          world(referee.begin({})) {}

    /// From `world`. Of the hits that lead to one situation, it keeps the best and then the first.
    void findHits(const Tally& tally, Input held, int lastTick, Expansion& expansion) {
        std::map<std::pair<std::uint64_t, Name>, std::size_t> places;
        std::size_t bytes = 0;
        const auto keep = [&](const World& after, const Tally& total, const Inputs& inputs) {
            if (bytes >= mostBytesOfTask) {
                return;
            }
            const std::uint64_t key = keys.of(after, StateKeys::Use::Moves);
            const auto [place, isNew] = places.try_emplace({key, total.ender}, places.size());
            FoundHit& hit = isNew ? expansion.hits.emplace_back() : expansion.hits[place->second];
            if (isNew || std::tuple(total.damage, hit.tally.presses, hit.inputs.size()) >
                             std::tuple(hit.tally.damage, total.presses, inputs.size())) {
                bytes += (isNew ? 2 * sizeof(FoundHit) : 0) + inputs.size() * sizeof(Input);
                bytes -= hit.inputs.size() * sizeof(Input);
                hit = {key, inputs, total,
                       referee.attackerIn(after)[compiled::column::onFloor] == 0,
                       keys.buffsOf(after)};
            }
        };
        expansion.isComplete =
            search.run(world, tally, held, lastTick, keep) && bytes < mostBytesOfTask;
    }

    Referee referee;
    HitSearch search;
    StateKeys keys, shapes;
    World world;
};

class GraphBuilder {
public:
    GraphBuilder(const Matchup& matchup, Resolution resolution, const Budget& budget)
        : matchup_(&matchup), budget_(budget), graph_{resolution} {
        while (workers_.size() < budget.threads) {
            workers_.emplace_back(matchup, resolution);
        }
    }

    HitGraph build() && {
        open();
        while (!queue_.empty() && hasRoom()) {
            const std::vector<Index> batch = nextBatch();
            std::vector<Expansion> found(batch.size());
            runTasks(batch.size(), workers_.size(), [&](std::size_t task, std::size_t thread) {
                if (!budget_.progress->isStopped()) {
                    expand(workers_[thread], batch[task], found[task]);
                }
            });
            for (std::size_t task = 0; task < batch.size(); ++task) {
                take(batch[task], found[task]);
            }
        }
        graph_.isComplete = graph_.isComplete && queue_.empty();
        weigh();
        graph_.steps = steps();
        graph_.hasKilled = std::ranges::any_of(
            workers_, [](const Worker& worker) { return worker.search.hasKilled(); });
        return std::move(graph_);
    }

private:
    std::int64_t steps() const {
        std::int64_t sum = 0;
        for (const Worker& worker : workers_) {
            sum += worker.referee.steps;
        }
        return sum;
    }

    bool hasRoom() const {
        return steps() < budget_.steps && bytes_ < budget_.bytes && !budget_.progress->isStopped();
    }

    /// Half are the oldest and half have the most damage, so that a search that runs out of its
    /// budget has seen both every starter and some long combos.
    std::vector<Index> nextBatch() {
        std::vector<Index> batch;
        while (batch.size() < batchSize && !queue_.empty()) {
            batch.push_back(batch.size() % 2 == 0 ? *queue_.begin() : byDamage_.begin()->second);
            queue_.erase(batch.back());
            byDamage_.erase({-witnesses_[batch.back()].tally.damage, batch.back()});
        }
        return batch;
    }

    /// The situation of a hit. One that has no witness yet gets this.
    Index situationOf(const FoundHit& hit, Witness witness) {
        const auto [place, isNew] = graph_.byKey.try_emplace(hit.key, witnesses_.size());
        constexpr std::size_t overhead = 64;
        bytes_ += 2 * sizeof(HitGraph::Opening) + hit.inputs.capacity() * sizeof(Input) + overhead;
        if (isNew) {
            witnesses_.emplace_back();
            graph_.situations.emplace_back();
            bytes_ += 2 * (sizeof(Witness) + sizeof(HitGraph::Situation) + 2 * overhead);
        }
        if (witnesses_[place->second].edge == none) {
            witness.tally = hit.tally;
            witnesses_[place->second] = std::move(witness);
            queue_.insert(place->second);
            byDamage_.emplace(-hit.tally.damage, place->second);
        }
        return place->second;
    }

    /// After `wait` ticks, and once the attacker has a move.
    void openFrom(Worker& worker, const Start& start, int wait, Expansion& found) const {
        const Player& player = matchup_->attacker;
        const int leadIn = 1 + player.controls.longestCommand() + wait;
        worker.world = worker.referee.begin(start);
        Tally tally;
        Inputs waited;
        Player::Choices choices;
        const auto isReady = [&] {
            player.listChoices(worker.referee.attackerIn(worker.world), choices);
            return !player.controls.isSteered() || !choices.presses.empty() ||
                   choices.reads.isOfPlayer() || worker.world.tick() >= worker.referee.patience();
        };
        // One that attacks by itself may hit meanwhile.
        while (tally.hits == 0 && (worker.world.tick() < leadIn || !isReady())) {
            if (worker.referee.step(worker.world, waited.emplace_back(), tally, true) >
                Outcome::Hit) {
                return;
            }
        }
        // One with no player takes its own time.
        const int ticks = (player.controls.isSteered() ? 4 : 10) * matchup_->bundle.fps();
        if (tally.hits > 0) {
            found.hits = {{worker.keys.of(worker.world, StateKeys::Use::Moves), {}, tally}};
        } else if (!budget_.progress->isStopped()) {
            worker.findHits({}, {}, worker.world.tick() + ticks, found);
        }
        for (FoundHit& hit : found.hits) {
            hit.inputs.insert(hit.inputs.begin(), waited.begin(), waited.end());
        }
    }

    void open() {
        std::vector<Start> starts;
        for (const StartingPlace place : matchup_->places()) {
            const Fixed spacing = std::max(graph_.resolution.grid, matchup_->width / 8);
            std::ranges::copy(matchup_->starts(place, spacing), std::back_inserter(starts));
        }
        const auto attacksOf = [](const Player& player) {
            return std::ranges::count_if(player.controls.character->skills,
                                         &compiled::Skill::isOffensive);
        };
        // A victim that attacks by itself can beat a slow starter, which then waits for its chance.
        const bool fightsBack =
            !matchup_->victim.controls.isSteered() && attacksOf(matchup_->victim) > 0;
        const int longestWait = fightsBack ? matchup_->bundle.fps() : 0;
        std::set<Name> starters;
        for (int wait = 0; wait <= longestWait &&
                           std::ssize(starters) < attacksOf(matchup_->attacker) && hasRoom();
             wait += std::max(graph_.resolution.stride, 4)) {
            std::vector<Expansion> found(starts.size());
            runTasks(starts.size(), workers_.size(), [&](std::size_t task, std::size_t thread) {
                openFrom(workers_[thread], starts[task], wait, found[task]);
            });
            std::vector<std::pair<Start, FoundHit*>> hits;
            for (std::size_t task = 0; task < starts.size(); ++task) {
                graph_.isComplete = graph_.isComplete && found[task].isComplete;
                for (FoundHit& hit : found[task].hits) {
                    if (!starters.contains(hit.tally.starter)) {
                        hits.emplace_back(starts[task], &hit);
                    }
                }
            }
            for (const auto& [start, hit] : hits) {
                starters.insert(hit->tally.starter);
            }
            addOpenings(std::move(hits));
        }
    }

    void addOpenings(std::vector<std::pair<Start, FoundHit*>> hits) {
        std::ranges::stable_sort(hits, {},
                                 [](const auto& each) { return each.second->tally.presses; });
        std::set<std::tuple<StartingPlace, Name, std::uint64_t, Fixed>> known;
        std::map<std::tuple<StartingPlace, Name, bool, std::uint64_t>, Tally> plainest;
        for (const auto& [start, hit] : hits) {
            const Tally& tally = hit->tally;
            // On a grid, a move before the starter must add damage or a buff, or leave the ground.
            const Tally& plain =
                plainest
                    .try_emplace({start.place, tally.starter, hit->isAirborne, hit->buffs}, tally)
                    .first->second;
            const bool isWorthIt = graph_.resolution.isExact() || tally.presses == plain.presses ||
                                   tally.damage > plain.damage;
            if (isWorthIt &&
                known.emplace(start.place, tally.starter, hit->key, tally.damage).second) {
                const Index to = situationOf(*hit, {.edge = Index(graph_.openings.size())});
                graph_.openings.push_back(
                    {start, {std::move(hit->inputs), to, tally.damage}, tally.starter});
            }
        }
    }

    const Inputs& lastInputsOf(const Witness& witness) const {
        return witness.parent == none
                   ? graph_.openings[witness.edge].edge.inputs
                   : graph_.situations[witness.parent].edges[witness.edge].inputs;
    }

    Line lineTo(Index situation) const {
        Line line;
        for (const Witness* each = &witnesses_[situation];; each = &witnesses_[each->parent]) {
            const Inputs& inputs = lastInputsOf(*each);
            line.inputs.insert(line.inputs.end(), inputs.rbegin(), inputs.rend());
            if (each->parent == none) {
                line.start = graph_.openings[each->edge].start;
                std::ranges::reverse(line.inputs);
                return line;
            }
        }
    }

    /// Brings the worker's world to the situation. False where the real steps of a command lead
    /// elsewhere.
    bool reach(Worker& worker, Index situation) {
        Witness& witness = witnesses_[situation];
        const Inputs& inputs = lastInputsOf(witness);
        Tally tally;
        if (witness.before && !hasCommands(inputs)) {
            worker.world.restore(*witness.before);
            tally = witnesses_[witness.parent].tally;
            playOn(worker.referee, worker.world, inputs, tally);
        } else if (const Line line = lineTo(situation);
                   const auto real = replay(worker.referee, line.start, line.inputs, tally)) {
            worker.world = *real;
        }
        return std::exchange(witness.tally, tally).route == tally.route;
    }

    /// A loop in which a gauge rises is no cycle of the graph.
    std::optional<Line> loopThatEndsAt(Worker& worker, Index situation) {
        Witness& witness = witnesses_[situation];
        witness.shape = worker.shapes.of(worker.world, StateKeys::Use::Shape);
        witness.gauges = 0;
        for (const Fixed gauge : worker.shapes.gaugesOf(worker.world)) {
            witness.gauges += gauge;
        }
        std::size_t ticks = 0;
        for (const Witness* each = &witness; each->parent != none;
             each = &witnesses_[each->parent]) {
            ticks += lastInputsOf(*each).size();
            const Witness& earlier = witnesses_[each->parent];
            if (earlier.shape == witness.shape && earlier.gauges <= witness.gauges) {
                Line line = lineTo(situation);
                return proveLoop(worker.referee, line.start, std::move(line.inputs), int(ticks));
            }
        }
        return std::nullopt;
    }

    void expand(Worker& worker, Index situation, Expansion& expansion) {
        expansion.isReached = reach(worker, situation);
        expansion.infinite = expansion.isReached ? loopThatEndsAt(worker, situation) : std::nullopt;
        if (!expansion.isReached || expansion.infinite) {
            return;
        }
        const Witness& witness = witnesses_[situation];
        const int lastTick = worker.referee.aftermathOf(worker.world, witness.tally).lastOpenTick;
        worker.findHits(witness.tally, lastInputsOf(witness).back(), lastTick, expansion);
        if (!expansion.hits.empty()) {
            expansion.snapshot = std::make_shared<const Snapshot>(worker.world.snapshot());
        }
    }

    void take(Index situation, Expansion& expansion) {
        witnesses_[situation].before.reset();
        witnesses_[situation].edge = expansion.isReached ? witnesses_[situation].edge : none;
        graph_.isComplete = graph_.isComplete && expansion.isComplete;
        bytes_ += expansion.snapshot ? expansion.snapshot->capacity() : 0;
        if (expansion.infinite) {
            noteInfinite(std::move(*expansion.infinite));
        }
        for (FoundHit& hit : expansion.hits) {
            const auto edge = static_cast<Index>(graph_.situations[situation].edges.size());
            const Index to = situationOf(hit, {situation, edge, expansion.snapshot});
            graph_.situations[situation].edges.push_back(
                {std::move(hit.inputs), to, hit.tally.damage - witnesses_[situation].tally.damage});
        }
    }

    void noteInfinite(Line line) {
        constexpr std::size_t mostKept = 64;
        if (graph_.infinites.size() < mostKept) {
            graph_.infinites.push_back(std::move(line));
        }
    }

    struct Visit {
        Index situation = 0;
        std::size_t edges = 0; ///< Those that it has followed.
    };

    /// Tries the way round from `stack[first]` to the top of the stack and back.
    void tryCycle(const std::vector<Visit>& stack, std::size_t first) {
        std::uint64_t skills = 0;
        for (const Visit& each : std::span(stack).subspan(first)) {
            skills += mix(1, witnesses_[each.situation].tally.ender.hash());
        }
        Line line = lineTo(stack[first].situation);
        int& tries = proofsTried_[{skills, line.start.place}];
        if (tries++ >= mostProofsTried || budget_.progress->isStopped()) {
            return;
        }
        const std::size_t opening = line.inputs.size();
        for (const Visit& each : std::span(stack).subspan(first)) {
            const Inputs& inputs = graph_.situations[each.situation].edges[each.edges - 1].inputs;
            line.inputs.insert(line.inputs.end(), inputs.begin(), inputs.end());
        }
        const auto lap = static_cast<int>(line.inputs.size() - opening);
        if (auto loop = proveLoop(workers_.front().referee, line.start, line.inputs, lap)) {
            noteInfinite(std::move(*loop));
            tries = mostProofsTried;
        }
    }

    /// Works out each promise, and tries the cycles that it meets on the way.
    void weigh() {
        constexpr std::size_t unseen = SIZE_MAX;
        constexpr std::size_t done = SIZE_MAX - 1;
        std::vector<std::size_t> depths(witnesses_.size(), unseen);
        for (const HitGraph::Opening& opening : graph_.openings) {
            std::vector<Visit> stack;
            const auto enter = [&](Index situation) {
                if (depths[situation] == unseen) {
                    depths[situation] = stack.size();
                    stack.push_back({situation});
                } else if (depths[situation] != done) {
                    tryCycle(stack, depths[situation]);
                }
            };
            for (enter(opening.edge.to); !stack.empty();) {
                HitGraph::Situation& top = graph_.situations[stack.back().situation];
                if (stack.back().edges < top.edges.size()) {
                    enter(top.edges[stack.back().edges++].to);
                    continue;
                }
                Fixed promise;
                for (const HitGraph::Edge& edge : top.edges) {
                    promise = std::max(promise, edge.damage + graph_.situations[edge.to].promise);
                }
                top.promise = promise;
                depths[stack.back().situation] = done;
                stack.pop_back();
            }
        }
    }

    const Matchup* matchup_;
    Budget budget_;
    HitGraph graph_;
    std::deque<Worker> workers_;
    std::vector<Witness> witnesses_; ///< By situation.
    std::set<Index> queue_;
    std::set<std::pair<Fixed, Index>> byDamage_; ///< The same, by their negated damage.
    std::map<std::pair<std::uint64_t, StartingPlace>, int> proofsTried_;
    std::size_t bytes_ = 0; ///< As if nothing were ever freed.
};

} // namespace

HitGraph buildHitGraph(const Matchup& matchup, Resolution resolution, const Budget& budget) {
    return GraphBuilder(matchup, resolution, budget).build();
}

} // namespace waza::search
