#include "core/search/playtest/shrink.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace waza::search {
namespace {

using model::Scenario;
using model::Step;

/// One step for each value, button and event, so that each can go alone.
std::vector<Step> split(const std::vector<Step>& script) {
    std::vector<Step> parts;
    for (const Step& step : script) {
        const auto add = [&]() -> Step& {
            return parts.emplace_back(Step{.tick = step.tick, .unit = step.unit});
        };
        for (const Entry<Scalar>& value : step.set) {
            add().set = {value};
        }
        if (step.aim) {
            add().aim = step.aim;
        }
        for (const std::string& button : step.release) {
            add().release = {button};
        }
        for (const std::string& button : step.press) {
            add().press = {button};
        }
        if (!step.send.empty()) {
            add().send = step.send;
        }
    }
    return parts;
}

class Shrinker {
public:
    Shrinker(Scenario scenario, const std::function<bool(const Scenario&)>& stillShows)
        : best_(std::move(scenario)), stillShows_(&stillShows) {}

    Scenario run() && {
        best_.script = split(best_.script);
        // What one step takes away may let another take more.
        for (std::size_t size = SIZE_MAX;
             std::exchange(size, best_.script.size()) > best_.script.size();) {
            dropUnits();
            dropSteps();
            closeGaps();
        }
        return std::move(best_);
    }

private:
    bool take(Scenario smaller) {
        constexpr int mostTries = 2000;
        const bool shows = tries_++ < mostTries && (*stillShows_)(smaller);
        if (shows) {
            best_ = std::move(smaller);
        }
        return shows;
    }

    /// Tries to remove ever shorter runs of a list of `size()` things.
    template <class Size, class Remove> void dropRuns(const Size& size, const Remove& remove) {
        for (std::size_t length = size(); length > 0; length /= 2) {
            for (std::size_t first = 0; first < size();) {
                Scenario smaller = best_;
                remove(smaller, static_cast<std::ptrdiff_t>(first),
                       static_cast<std::ptrdiff_t>(std::min(first + length, size())));
                first += take(std::move(smaller)) ? 0 : length;
            }
        }
    }

    void dropUnits() {
        dropRuns([&] { return best_.units.size(); },
                 [](Scenario& scenario, std::ptrdiff_t first, std::ptrdiff_t end) {
                     std::set<std::string> gone;
                     for (std::ptrdiff_t each = first; each < end; ++each) {
                         gone.insert(scenario.units[each].name);
                     }
                     scenario.units.erase(scenario.units.begin() + first,
                                          scenario.units.begin() + end);
                     for (model::Unit& unit : scenario.units) {
                         unit.target = gone.contains(unit.target) ? "" : unit.target;
                     }
                     std::erase_if(scenario.script,
                                   [&](const Step& step) { return gone.contains(step.unit); });
                 });
    }

    void dropSteps() {
        dropRuns([&] { return best_.script.size(); },
                 [](Scenario& scenario, std::ptrdiff_t first, std::ptrdiff_t end) {
                     scenario.script.erase(scenario.script.begin() + first,
                                           scenario.script.begin() + end);
                 });
    }

    void closeGaps() {
        for (std::size_t index = 0; index < best_.script.size(); ++index) {
            const auto gap = [&] {
                return best_.script[index].tick - (index == 0 ? 0 : best_.script[index - 1].tick) -
                       1;
            };
            for (int cut = gap(); cut > 0; cut = std::min(cut / 2, gap())) {
                Scenario sooner = best_;
                for (Step& step : std::span(sooner.script).subspan(index)) {
                    step.tick -= cut;
                }
                take(std::move(sooner));
            }
        }
    }

    Scenario best_;
    const std::function<bool(const Scenario&)>* stillShows_;
    int tries_ = 0;
};

} // namespace

Scenario shrunk(Scenario scenario, const std::function<bool(const Scenario&)>& stillShows) {
    return Shrinker(std::move(scenario), stillShows).run();
}

} // namespace waza::search
