#include "core/search/playtest/fuzzer.h"

#include "core/base/random.h"
#include "core/recording/script.h"
#include "core/search/playtest/coverage.h"

#include <bit>
#include <unordered_set>

namespace waza::search {
namespace {

constexpr int mostFightSeconds = 90;
/// Of worlds of two units.
constexpr std::size_t mostMoments = 1024;

/// The inputs of a fight, from its end backward.
struct Past {
    std::shared_ptr<const Past> before;
    std::vector<model::Step> steps;
};

struct Moment {
    World world;
    std::shared_ptr<const Past> past;
    int uses = 0;
};

class Fuzzer {
public:
    Fuzzer(const Bundle& bundle, const model::Scenario& stage, const OutsideCauses& outside,
           std::uint64_t seed)
        : stage_(&stage), players_(bundle.tables(), outside.sharedEvents),
          inspector_(bundle, stage, outside, players_), dice_(seed),
          now_{recording::setUp(bundle, stage)} {
        using runtime::EventLog;
        now_.world.internals().log.wanted =
            EventLog::bit(EventType::Switch) | EventLog::bit(EventType::Enter) |
            EventLog::bit(EventType::Refresh) | EventLog::bit(EventType::Hit) |
            EventLog::bit(EventType::Problem);
        moments_.push_back(std::make_unique<Moment>(now_));
        inspector_.isWanted = [this](const Symptom& symptom) {
            return !result_.findings.contains(symptom);
        };
    }

    Exploration run(std::int64_t budget, const ProgressToken& progress) && {
        const auto units = std::max<std::int64_t>(std::ssize(stage_->units), 2);
        for (; (result_.steps + inspector_.steps()) * units < budget && !progress.isStopped();
             ++result_.fights) {
            Moment& start = pick();
            ++start.uses;
            now_ = start;
            playOn();
        }
        result_.steps += inspector_.steps();
        return std::move(result_);
    }

private:
    /// The start, or of a few moments the one that has been played on least. The latest lead
    /// farthest into a fight, so they get more than their share.
    Moment& pick() {
        constexpr std::size_t recent = 8;
        if (dice_.oneIn(8)) {
            return *moments_.front();
        }
        const std::size_t among =
            dice_.oneIn(3) ? std::min(recent, moments_.size()) : moments_.size();
        Moment* best = moments_[moments_.size() - 1 - dice_.below(among)].get();
        for (int tries = dice_.below(4); tries > 0; --tries) {
            Moment* other = moments_[moments_.size() - 1 - dice_.below(among)].get();
            best = other->uses < best->uses ? other : best;
        }
        return *best;
    }

    void playOn() {
        World& world = now_.world;
        const int fps = world.bundle().fps();
        const Inspector::Found found = [this](const Symptom& symptom, Finding finding) {
            note(symptom, std::move(finding));
        };
        std::vector<Bot> bots = botsFor(world, players_, dice_);
        for (int ticks = fps / 2 + dice_.below(std::size_t(fps) << dice_.below(4)); ticks > 0;
             --ticks) {
            for (Bot& bot : bots) {
                bot.play(world, result_.reached, &steps_);
            }
            world.step();
            ++result_.steps;
            inspector_.lookAtTick(world, found);
            if (!world.events().empty() && isNew() && world.tick() < mostFightSeconds * fps) {
                keep();
            }
        }
        inspector_.lookForLocks(world, lockSeconds, found);
        steps_.clear();
    }

    /// Beside coverage, it counts where in the arena and how hurt a unit is as it switches state,
    /// and what its target is doing.
    bool isNew() {
        const World& world = now_.world;
        const std::size_t known = result_.reached.size() + features_.size();
        noteReached(world, result_.reached);
        for (const Event& event : world.events()) {
            const auto self = event.type == EventType::Switch ? refOf(world.internals(), event.unit)
                                                              : std::nullopt;
            if (!self) {
                continue;
            }
            const std::uint64_t who = self->character.name.hash();
            const std::uint64_t what = mix(who, event.name.hash());
            const Point place = self->position();
            // Cells grow with the distance from the middle, so an open arena has few.
            const auto cellOf = [](Fixed at) {
                const auto size = static_cast<int>(std::bit_width(magnitude(at.toInt())));
                return at.toInt() >> std::max(size - 3, 5) << std::max(size - 3, 5);
            };
            const Fixed health = (*self)[compiled::column::hp] * 8 / world.maxHp(event.unit);
            features_.insert({mix(what, world.state(self->unit.target).hash()),
                              mix(mix(who, cellOf(place.x)), cellOf(place.y)),
                              mix(~who, std::clamp<std::int64_t>(health.toInt(), -1, 16)),
                              mix(~what, std::min(self->combo().hits, 16))});
        }
        return result_.reached.size() + features_.size() > known;
    }

    void keep() {
        now_.past = std::make_shared<const Past>(Past{now_.past, std::exchange(steps_, {})});
        now_.uses = 0;
        const std::size_t room = std::max<std::size_t>(
            mostMoments * 2 / (now_.world.internals().world.unitSlots.size() + 1), 2);
        if (moments_.size() >= room) {
            moments_.erase(moments_.begin() + 1 + dice_.below(moments_.size() - 1));
        }
        moments_.push_back(std::make_unique<Moment>(now_));
    }

    void note(const Symptom& symptom, Finding finding) {
        model::Scenario& scenario = finding.scenario = *stage_;
        scenario.ticks = now_.world.tick();
        scenario.script.assign(steps_.rbegin(), steps_.rend());
        for (const Past* past = now_.past.get(); past != nullptr; past = past->before.get()) {
            scenario.script.insert(scenario.script.end(), past->steps.rbegin(), past->steps.rend());
        }
        std::ranges::reverse(scenario.script);
        result_.findings.emplace(symptom, std::move(finding));
    }

    const model::Scenario* stage_;
    Players players_;
    Inspector inspector_;
    Dice dice_;
    Moment now_;
    std::vector<model::Step> steps_;               ///< Since `now_.past`.
    std::vector<std::unique_ptr<Moment>> moments_; ///< The first is the start.
    std::unordered_set<std::uint64_t> features_;
    Exploration result_;
};

} // namespace

Exploration explore(const Bundle& bundle, const model::Scenario& stage,
                    const OutsideCauses& outside, std::uint64_t seed, std::int64_t budget,
                    const ProgressToken& progress) {
    return Fuzzer(bundle, stage, outside, seed).run(budget, progress);
}

} // namespace waza::search
