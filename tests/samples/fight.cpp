#include "tests/samples/fight.h"

#include "core/compile/tables.h"
#include "core/recording/trace.h"

#include <map>
#include <stdexcept>

namespace waza::test {
namespace {

const model::Scenario& scenarioNamed(const Bundle& bundle, std::string_view name) {
    const model::Scenario* scenario = findNamed(bundle.tables().source.scenarios, name);
    if (scenario == nullptr) {
        throw std::runtime_error("no scenario " + std::string(name));
    }
    return *scenario;
}

} // namespace

const Bundle& sampleNamed(const std::string& sample) {
    static std::map<std::string, Bundle> loaded;
    if (!loaded.contains(sample)) {
        loaded.emplace(sample, bundleOf(loadProject("samples/" + sample)));
    }
    return loaded.at(sample);
}

Fight::Fight(const std::string& sample, std::string_view scenario, Inputs inputs)
    : Fight(sampleNamed(sample), scenarioNamed(sampleNamed(sample), scenario), inputs) {}

Fight::Fight(const Bundle& bundle, const model::Scenario& scenario, Inputs inputs)
    : world_(recording::setUp(bundle, scenario)),
      script_(inputs == Inputs::Scripted ? scenario.script : std::vector<model::Step>()),
      length_(scenario.ticks) {
    world_.setReported(EventType::Miss, true);
    run(1);
}

Fight& Fight::run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
        script_.step(world_);
        for (const Event& event : world_.events()) {
            happenings_.push_back({event.tick, std::string(world_.bundle().text(event.name)),
                                   recording::nameOf(world_, event.other), event.reason,
                                   world_.field(event, "damage"), event.type,
                                   recording::nameOf(world_, event.unit)});
        }
    }
    return *this;
}

Fight& Fight::runToEnd() {
    return run(length_ - world_.tick());
}

Fight& Fight::runUntil(const char* unit, std::string_view state) {
    for (int left = 20 * world_.bundle().fps(); this->state(unit) != state; --left) {
        if (left == 0) {
            throw std::runtime_error(unit + (" never enters " + std::string(state)));
        }
        run(1);
    }
    return *this;
}

Fight& Fight::press(const char* unit, Name event) {
    EXPECT_EQ(world_.send(id(unit), event), Fault::None);
    return run(1);
}

Fight& Fight::set(const char* unit, Name variable, Fixed value) {
    EXPECT_EQ(world_.set(id(unit), variable, value), Fault::None);
    return *this;
}

Fight& Fight::strike(const char* unit, Fixed damage) {
    DirectHit hit;
    hit.damage = damage;
    EXPECT_EQ(world_.hit(id(unit), hit), Fault::None);
    return run(1);
}

std::string Fight::state(const char* unit) const {
    return std::string(world_.bundle().text(world_.state(id(unit))));
}

std::string Fight::skill(const char* unit) const {
    return std::string(world_.bundle().text(world_.skill(id(unit))));
}

std::vector<LiveShape> Fight::hitShapes(const char* unit) const {
    std::vector<LiveShape> shapes;
    world_.listShapes(shapes);
    std::erase_if(shapes, [&](const LiveShape& shape) {
        return shape.use != LiveShape::Use::Hit || shape.unit != id(unit);
    });
    return shapes;
}

std::vector<Happening> Fight::all(EventType type, std::string_view unit) const {
    std::vector<Happening> found = happenings_;
    std::erase_if(found, [&](const Happening& each) {
        return each.type != type || (!unit.empty() && each.unit != unit);
    });
    return found;
}

std::vector<std::string> Fight::names(EventType type, std::string_view unit) const {
    return model::namesOf(all(type, unit));
}

std::vector<Fixed> Fight::damageBy(std::string_view unit) const {
    std::vector<Fixed> amounts;
    for (const Happening& hit : all(EventType::Hit, unit)) {
        amounts.push_back(hit.damage);
    }
    return amounts;
}

} // namespace waza::test
