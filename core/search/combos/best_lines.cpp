#include "core/search/combos/best_lines.h"

#include "core/search/combos/state_key.h"
#include "core/search/tasks.h"

namespace waza::search {
namespace {

/// A combo that is no loop, and is still going after so many hits, is left there.
constexpr int mostHits = 1000;
/// Of the edges that lead on from the lines of one length.
constexpr std::size_t mostListed = 100'000;

/// A hit of a line.
struct Link {
    std::shared_ptr<const Link> before;
    const HitGraph::Edge* edge = nullptr;
    Start start;
    Tally tally;
    std::uint64_t shape = 0;
    Fixed gauges; ///< Their sum.

    Line line() const {
        Line line{start, {}, tally};
        for (const Link* each = this; each != nullptr; each = each->before.get()) {
            line.inputs.insert(line.inputs.end(), each->edge->inputs.rbegin(),
                               each->edge->inputs.rend());
        }
        std::ranges::reverse(line.inputs);
        return line;
    }
};

/// A beam search, hit by hit.
class LineFinder {
public:
    LineFinder(const Matchup& matchup, const HitGraph& graph, std::size_t width,
               const Budget& budget)
        : graph_(&graph), width_(width), budget_(budget), referee_(matchup),
          keys_(matchup, graph.resolution) {}

    BestLines run(const std::vector<const HitGraph::Opening*>& openings) {
        std::vector<Try> tries;
        tries.reserve(openings.size());
        for (const HitGraph::Opening* each : openings) {
            tries.push_back({nullptr, &each->edge, each->start, hopeOf(each->edge)});
        }
        std::vector<Tip> tips;
        while (!tries.empty() && !infinite_) {
            tips = follow(tries);
            tries.clear();
            for (const Tip& tip : tips) {
                const std::vector<HitGraph::Edge>& edges = graph_->situations[tip.situation].edges;
                if (tip.link->tally.hits >= mostHits || tries.size() + edges.size() > mostListed) {
                    result_.hasRunOut = true;
                    continue;
                }
                for (const HitGraph::Edge& edge : edges) {
                    tries.push_back(
                        {&tip, &edge, tip.link->start, tip.link->tally.damage + hopeOf(edge)});
                }
            }
        }
        for (const auto& [ender, best] : best_) {
            result_.lines.push_back(best.first->line());
            result_.lines.back().tally.damage = best.second;
        }
        if (infinite_) {
            result_.lines = {*infinite_};
            result_.hasRunOut = result_.isPruned = false;
        }
        result_.steps = referee_.steps;
        return std::move(result_);
    }

private:
    /// The end of a line that goes on.
    struct Tip {
        std::shared_ptr<const Link> link;
        Index situation = 0;
        World world;
    };
    struct Try {
        const Tip* from = nullptr;
        const HitGraph::Edge* edge = nullptr;
        Start start;
        Fixed hope;
    };

    Fixed hopeOf(const HitGraph::Edge& edge) const {
        return edge.damage + graph_->situations[edge.to].promise;
    }

    /// None where the edge does not hit in this fight, as it did in the graph's.
    std::optional<World> play(const Try& next, Link& link) {
        const int before = link.tally.hits;
        std::optional<World> world;
        if (next.from != nullptr && !hasCommands(next.edge->inputs)) {
            world = next.from->world;
            world = playOn(referee_, *world, next.edge->inputs, link.tally) ? std::move(world)
                                                                            : std::nullopt;
        } else {
            world = replay(referee_, next.start, link.line().inputs, link.tally);
        }
        return link.tally.hits > before ? std::move(world) : std::nullopt;
    }

    void lookForLoop(const World& world, Link& link) {
        link.shape = keys_.of(world, StateKeys::Use::Shape);
        for (const Fixed gauge : keys_.gaugesOf(world)) {
            link.gauges += gauge;
        }
        std::size_t ticks = 0;
        for (const Link* each = &link; each->before; each = each->before.get()) {
            ticks += each->edge->inputs.size();
            if (each->before->shape == link.shape && each->before->gauges <= link.gauges) {
                infinite_ = proveLoop(referee_, link.start, link.line().inputs, int(ticks));
                return;
            }
        }
    }

    std::vector<Tip> follow(std::vector<Try>& tries) {
        std::ranges::stable_sort(tries, {}, [](const Try& each) {
            const int before = each.from == nullptr ? 0 : each.from->link->tally.presses;
            return std::pair(-each.hope,
                             before + std::ranges::count_if(each.edge->inputs, &Input::acts));
        });
        std::vector<Tip> tips;
        std::map<std::pair<std::uint64_t, Name>, std::size_t> places;
        const std::size_t mostTries = width_ * 4;
        for (const Try& next : tries) {
            const auto tried = static_cast<std::size_t>(&next - tries.data());
            if (tips.size() >= width_ || (tried >= mostTries && !graph_->resolution.isExact()) ||
                referee_.steps >= budget_.steps || budget_.progress->isStopped()) {
                (referee_.steps >= budget_.steps ? result_.hasRunOut : result_.isPruned) = true;
                break;
            }
            auto link = std::make_shared<Link>(Link{.edge = next.edge, .start = next.start});
            if (next.from != nullptr) {
                link->before = next.from->link;
                link->tally = link->before->tally;
            }
            std::optional<World> world = play(next, *link);
            if (!world) {
                continue;
            }
            const auto [place, isNew] =
                places.try_emplace({keys_.of(*world), link->tally.ender}, tips.size());
            if (!isNew && tips[place->second].link->tally.damage >= link->tally.damage) {
                continue;
            }
            if (lookForLoop(*world, *link); infinite_) {
                break;
            }
            const Fixed whole =
                link->tally.damage + referee_.aftermathOf(*world, link->tally).damage;
            if (auto& best = best_[link->tally.ender]; !best.first || whole > best.second) {
                best = {link, whole};
            }
            const auto known = graph_->byKey.find(keys_.of(*world, StateKeys::Use::Moves));
            Tip tip{link, known == graph_->byKey.end() ? next.edge->to : known->second,
                    std::move(*world)};
            isNew ? tips.push_back(std::move(tip)) : void(tips[place->second] = std::move(tip));
        }
        return tips;
    }

    const HitGraph* graph_;
    std::size_t width_;
    Budget budget_;
    Referee referee_;
    StateKeys keys_;
    std::map<Name, std::pair<std::shared_ptr<const Link>, Fixed>> best_; ///< By the last skill.
    std::optional<Line> infinite_;
    BestLines result_;
};

} // namespace

BestLines findBestLines(const Matchup& matchup, const HitGraph& graph, std::size_t width,
                        const Budget& budget) {
    std::map<std::pair<StartingPlace, Name>, std::size_t> places;
    std::vector<std::vector<const HitGraph::Opening*>> groups;
    for (const HitGraph::Opening& each : graph.openings) {
        const auto [place, isNew] =
            places.try_emplace({each.start.place, each.starter}, groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(&each);
    }
    Budget share = budget;
    share.steps /= std::max<std::int64_t>(std::ssize(groups), 1);
    std::vector<BestLines> found(groups.size());
    runTasks(groups.size(), budget.threads, [&](std::size_t task, std::size_t /*thread*/) {
        found[task] = LineFinder(matchup, graph, width, share).run(groups[task]);
    });
    BestLines all;
    for (BestLines& each : found) {
        std::ranges::move(each.lines, std::back_inserter(all.lines));
        all.steps += each.steps;
        all.hasRunOut = all.hasRunOut || each.hasRunOut;
        all.isPruned = all.isPruned || each.isPruned;
    }
    return all;
}

} // namespace waza::search
