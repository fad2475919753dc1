#include "core/debug/measure/totals.h"

#include "core/debug/explain/hit_events.h"
#include "core/expr/program.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace waza::debug {
namespace {

class TotalSheet {
public:
    void add(UnitId unit, Name name, Fixed soFar, Fixed whole) {
        Totals::Total& total =
            rows_.try_emplace({unit, name}, Totals::Total{unit, name}).first->second;
        total.soFar += soFar;
        total.whole += whole;
        ++total.count;
    }

    std::vector<Totals::Total> largestFirst() const {
        std::vector<Totals::Total> totals;
        totals.reserve(rows_.size());
        for (const auto& [key, total] : rows_) {
            totals.push_back(total);
        }
        std::ranges::stable_sort(totals, std::greater(), &Totals::Total::whole);
        return totals;
    }

private:
    std::map<std::pair<UnitId, Name>, Totals::Total> rows_;
};

} // namespace

void Totals::forget(int tick) {
    followed_ = std::min(followed_, tick);
    hits_.erase(std::ranges::lower_bound(hits_, tick, {}, &Damage::tick), hits_.end());
    for (auto& [layer, stays] : stays_) {
        stays.erase(std::ranges::lower_bound(stays, tick, {}, &Stay::start), stays.end());
    }
}

void Totals::addStay(UnitId unit, Name layer, Stay stay) {
    std::vector<Stay>& stays = stays_[{unit, layer}];
    if (!stays.empty() && stays.back().start == stay.start) {
        stays.pop_back();
    }
    stays.push_back(stay);
}

void Totals::follow(const recording::Run& run) {
    std::vector<LiveLayer> layers;
    // A game's units may be in their states already.
    for (const UnitId unit :
         followed_ <= run.first() ? run.start().units() : std::vector<UnitId>()) {
        run.start().listLayers(unit, layers);
        for (const LiveLayer& layer : layers) {
            if (layer.state) {
                stays_[{unit, &layer == layers.data() ? Name() : layer.name}] = {
                    {run.first(), layer.state}};
            }
        }
    }
    for (const Event& event : run.events(followed_, run.length())) {
        if (event.type == EventType::Switch) {
            addStay(event.unit, expr::nameIn(run.history().field(event, "layer")),
                    {event.tick, event.name});
        } else if (event.type == EventType::Despawn) {
            // A unit that leaves stays in no state from then on.
            for (auto each = stays_.lower_bound({event.unit, Name()});
                 each != stays_.end() && each->first.first == event.unit; ++each) {
                addStay(event.unit, each->first.second, {event.tick});
            }
        } else if (event.type == EventType::Hit) {
            const auto payload = run.history().payload(event);
            hits_.push_back({event.tick, event.unit, event.name ? event.name : event.detail,
                             std::ranges::find(payload, Name("damage"), &Datum::name)->value});
        }
    }
    followed_ = run.length();
}

std::span<const Totals::Stay> Totals::staysOf(UnitId unit) const {
    const auto found = stays_.find({unit, Name()});
    return found == stays_.end() ? std::span<const Stay>() : found->second;
}

std::vector<Totals::Total> Totals::damageBySkill(int playhead, int end) const {
    TotalSheet sheet;
    for (const Damage& hit : hits_) {
        if (hit.tick < end) {
            sheet.add(hit.attacker, hit.skill, hit.tick <= playhead ? hit.damage : 0, hit.damage);
        }
    }
    return sheet.largestFirst();
}

std::vector<Totals::Total> Totals::ticksByState(int playhead, int end) const {
    TotalSheet sheet;
    for (const auto& [layer, stays] : stays_) {
        for (std::size_t i = 0; i < stays.size() && stays[i].start < end && stays[i].state; ++i) {
            const int start = stays[i].start;
            const int stop = std::min(i + 1 < stays.size() ? stays[i + 1].start : followed_, end);
            sheet.add(layer.first, stays[i].state, std::clamp(playhead + 1, start, stop) - start,
                      stop - start);
        }
    }
    return sheet.largestFirst();
}

std::map<UnitId, Fixed> comboDamages(const recording::Run& run, const World& world) {
    // The preview asks on every frame.
    constexpr std::ptrdiff_t mostEventsLookedAt = 50'000;
    std::map<UnitId, Fixed> open;
    for (const UnitId unit : world.units()) {
        if (world.combo(unit) > 1) {
            open[unit] = 0;
        }
    }
    std::map<UnitId, Fixed> whole;
    for (const Event& hit :
         run.events(0, world.tick()) | std::views::reverse | std::views::take(mostEventsLookedAt)) {
        if (open.empty()) {
            break;
        }
        const auto sum = hit.type == EventType::Hit ? open.find(hit.other) : open.end();
        if (sum == open.end() || hit.reason == Reason::Help) {
            continue;
        }
        sum->second += run.history().field(hit, "damage");
        if (hit.reason == Reason::Hit && !hit.detail && run.history().field(hit, "combo") == 1) {
            // One that causes no flinch lands in a combo without adding to its count.
            const compiled::Hit* rules = rulesOfHit(EventFormatter(run), hit);
            if (rules == nullptr || rules->flinches) {
                whole.insert(open.extract(sum));
            }
        }
    }
    return whole;
}

} // namespace waza::debug
