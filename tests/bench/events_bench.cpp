#include "tests/bench/measure.h"
#include "tests/bench/waza_crowd.h"

#include <QAbstractTransition>
#include <QCoreApplication>
#include <QStateMachine>

namespace waza::bench {
namespace {

constexpr std::string_view ringProject = R"({
  "format": "waza", "version": 1,
  "characters": [{
    "name": "ring", "entry": "a",
    "states": [{"name": "a"}, {"name": "b"}, {"name": "c"}, {"name": "d"}],
    "transitions": [
      {"from": "a", "to": "b", "on": "next"}, {"from": "b", "to": "c", "on": "next"},
      {"from": "c", "to": "d", "on": "next"}, {"from": "d", "to": "a", "on": "next"}]}]})";

/// A unit takes one transition in a tick, so each event costs it a whole tick.
class WazaRing final : public Ring {
public:
    explicit WazaRing(std::uint32_t units)
        : world_(bareWorld(bundleOfText(ringProject), ring, units)) {
        world_.step();
    }

    std::int64_t turn(int events) override {
        static constexpr Name next("next");
        const std::span<const UnitId> units = world_.units(ring);
        std::int64_t entered = 0;
        for (std::size_t tick = 0; tick < events / units.size(); ++tick) {
            world_.send(units, next);
            world_.step();
            entered += std::ssize(world_.events());
        }
        return entered;
    }

private:
    static constexpr Name ring{"ring"};

    World world_;
};

class OnUserEvent final : public QAbstractTransition {
public:
    using QAbstractTransition::QAbstractTransition;

protected:
    bool eventTest(QEvent* event) override { return event->type() == QEvent::User; }
    void onTransition(QEvent* /*event*/) override {}
};

class QtRing final : public Ring {
public:
    QtRing() {
        const std::array states{new QState(&machine_), new QState(&machine_), new QState(&machine_),
                                new QState(&machine_)};
        for (std::size_t i = 0; i < states.size(); ++i) {
            (new OnUserEvent(states.at(i)))->setTargetState(states.at((i + 1) % states.size()));
            QObject::connect(states.at(i), &QState::entered, &machine_, [this] { ++entered_; });
        }
        machine_.setInitialState(states.front());
        machine_.start();
        QCoreApplication::processEvents();
    }

    /// All are queued first, which is its quickest way.
    std::int64_t turn(int events) override {
        entered_ = 0;
        for (int sent = 0; sent < events; ++sent) {
            machine_.postEvent(new QEvent(QEvent::User));
        }
        QCoreApplication::processEvents();
        return entered_;
    }

private:
    std::int64_t entered_ = 0;
    QStateMachine machine_;
};

void dispatch(benchmark::State& state, Ring& ring) {
    constexpr int count = 10'000;
    while (state.KeepRunning()) {
        if (ring.turn(count) != count) {
            state.SkipWithError("an event did not switch the state");
        }
    }
    countItems(state, count);
    state.SetItemsProcessed(state.iterations() * count);
}

void events(benchmark::State& state, std::uint32_t units) {
    WazaRing ring(units);
    dispatch(state, ring);
}

void eventsInMsm(benchmark::State& state) {
    dispatch(state, *ringOfMsm());
}

void eventsInQt(benchmark::State& state) {
    int argc = 0;
    std::optional<QCoreApplication> application;
    if (QCoreApplication::instance() == nullptr) {
        application.emplace(argc, nullptr);
    }
    QtRing ring;
    dispatch(state, ring);
}

BENCHMARK_CAPTURE(events, one_unit, 1);
BENCHMARK_CAPTURE(events, many_units, 10'000);
BENCHMARK(eventsInMsm)->Name("events/msm");
BENCHMARK(eventsInQt)->Name("events/qstatemachine");

} // namespace
} // namespace waza::bench
