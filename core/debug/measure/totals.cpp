#include "core/debug/measure/totals.h"

#include <algorithm>
#include <functional>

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
    for (auto& [unit, stays] : stays_) {
        stays.erase(std::ranges::lower_bound(stays, tick, {}, &Stay::start), stays.end());
    }
}

void Totals::follow(const recording::Run& run) {
    // A game's units may be in their states already.
    for (const UnitId unit :
         followed_ <= run.first() ? run.start().units() : std::vector<UnitId>()) {
        if (const Name state = run.start().state(unit)) {
            stays_[unit] = {{run.first(), state}};
        }
    }
    for (const Event& event : run.events(followed_, run.length())) {
        // A unit that leaves stays in no state from then on.
        if (event.type == EventType::Switch || event.type == EventType::Despawn) {
            std::vector<Stay>& stays = stays_[event.unit];
            if (!stays.empty() && stays.back().start == event.tick) {
                stays.pop_back();
            }
            stays.push_back({event.tick, event.name});
        } else if (event.type == EventType::Hit) {
            const auto payload =
                std::span(run.history().data).subspan(event.payloadStart, event.payloadSize);
            hits_.push_back({event.tick, event.unit, event.name ? event.name : event.detail,
                             std::ranges::find(payload, Name("damage"), &Datum::name)->value});
        }
    }
    followed_ = run.length();
}

std::span<const Totals::Stay> Totals::staysOf(UnitId unit) const {
    const auto found = stays_.find(unit);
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
    for (const auto& [unit, stays] : stays_) {
        for (std::size_t i = 0; i < stays.size() && stays[i].start < end && stays[i].state; ++i) {
            const int start = stays[i].start;
            const int stop = std::min(i + 1 < stays.size() ? stays[i + 1].start : followed_, end);
            sheet.add(unit, stays[i].state, std::clamp(playhead + 1, start, stop) - start,
                      stop - start);
        }
    }
    return sheet.largestFirst();
}

} // namespace waza::debug
