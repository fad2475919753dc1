#include "tests/bench/peers/workload.h"

#define BOOST_MPL_CFG_NO_PREPROCESSED_HEADERS
#define BOOST_MPL_LIMIT_VECTOR_SIZE 30
#define BOOST_MPL_LIMIT_MAP_SIZE 30
#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>

// Boost.MSM at its quickest: one event for each tick, no queue, and no exception handling.
namespace waza::bench {
namespace {

namespace front = boost::msm::front;
using front::Row;

struct Tick {
    Input input;
    std::uint32_t unit;
    std::vector<Report>* reports;
};

template <Happening Which> struct Reporting : front::state<> {
    template <class Machine> void on_entry(const Tick& tick, Machine& machine) {
        machine.frame = 0;
        tick.reports->push_back({tick.unit, Which});
    }
    template <class Start, class Machine> void on_entry(const Start& /*start*/, Machine& /*fsm*/) {}
};

/// The input has all the flags in `Set` and none in `Clear`, and the skill is at `Frame`.
template <std::uint8_t Set, std::uint8_t Clear = 0, int Frame = -1> struct When {
    template <class Machine, class From, class To>
    bool operator()(const Tick& tick, Machine& machine, From& /*from*/, To& /*to*/) const {
        return (Frame < 0 || machine.frame == Frame) && (tick.input.flags & (Set | Clear)) == Set;
    }
};

struct Carry {
    template <class Machine, class From, class To>
    void operator()(const Tick& tick, Machine& machine, From& /*from*/, To& /*to*/) const {
        machine.carried = tick.input.flags & Input::presses;
    }
};

struct Swing {
    template <class Machine, class From, class To>
    void operator()(const Tick& tick, Machine& /*fsm*/, From& /*from*/, To& /*to*/) const {
        tick.reports->push_back({tick.unit, Happening::Swing});
    }
};

struct PlayerRules : front::state_machine_def<PlayerRules> {
    using no_exception_thrown = int;
    using no_message_queue = int;
    using Idle = Reporting<Happening::Idle>;
    using Run = Reporting<Happening::Run>;
    using Jump = Reporting<Happening::Jump>;
    using Fall = Reporting<Happening::Fall>;
    using Roll = Reporting<Happening::Roll>;
    using Attack = Reporting<Happening::Attack>;
    using Dead = Reporting<Happening::Dead>;
    using initial_state = Idle;
    using I = Input;
    template <class From, class To, class Guard, class Action = front::none>
    using On = Row<From, Tick, To, Action, Guard>;

    // The last row that holds wins.
    struct transition_table
        : boost::mpl::vector<
              On<Idle, Run, When<I::moving>>, On<Idle, Fall, When<0, I::onFloor>>,
              On<Idle, Attack, When<I::attack>>, On<Idle, Roll, When<I::roll>>,
              On<Idle, Jump, When<I::jump | I::onFloor>>, On<Idle, Dead, When<I::dead>>,
              On<Run, Idle, When<0, I::moving>>, On<Run, Fall, When<0, I::onFloor>>,
              On<Run, Attack, When<I::attack>>, On<Run, Roll, When<I::roll>>,
              On<Run, Jump, When<I::jump | I::onFloor>>, On<Run, Dead, When<I::dead>>,
              On<Jump, Fall, When<0, I::rising>>, On<Jump, Attack, When<I::attack>>,
              On<Jump, Dead, When<I::dead>>, On<Fall, Run, When<I::onFloor>>,
              On<Fall, Idle, When<I::onFloor, I::moving>>, On<Fall, Attack, When<I::attack>>,
              On<Fall, Dead, When<I::dead>>, On<Roll, Idle, When<0, 0, rollFrames>, Carry>,
              On<Roll, Run, When<I::moving, 0, rollFrames>, Carry>, On<Roll, Dead, When<I::dead>>,
              On<Attack, front::none, When<0, 0, swingFrame>, Swing>,
              On<Attack, Fall, When<0, 0, attackFrames>, Carry>,
              On<Attack, Jump, When<I::rising, 0, attackFrames>, Carry>,
              On<Attack, Idle, When<I::onFloor, 0, attackFrames>, Carry>,
              On<Attack, Run, When<I::onFloor | I::moving, 0, attackFrames>, Carry>,
              On<Attack, Dead, When<I::dead>>, On<Dead, Idle, When<0, I::dead>>> {};

    template <class Machine, class Event>
    void no_transition(const Event& /*event*/, Machine& /*fsm*/, int /*state*/) {}

    std::uint8_t frame = 0;
    std::uint8_t carried = 0;
};

class MsmPlayer {
public:
    MsmPlayer() { machine_.start(); }

    void press(std::uint8_t button) { machine_.carried |= button; }

    void update(Input input, std::uint32_t unit, std::vector<Report>& reports) {
        input.flags |= machine_.carried;
        machine_.carried = 0;
        machine_.process_event(Tick{input, unit, &reports});
        ++machine_.frame;
    }

private:
    boost::msm::back::state_machine<PlayerRules> machine_;
};

struct Next {};

template <int Place> struct Counting : front::state<> {
    template <class Event, class Machine> void on_entry(const Event& /*event*/, Machine& machine) {
        ++machine.entered;
    }
};

struct RingRules : front::state_machine_def<RingRules> {
    using no_exception_thrown = int;
    using no_message_queue = int;
    using initial_state = Counting<0>;
    template <int From> using Link = Row<Counting<From>, Next, Counting<(From + 1) % 4>>;
    struct transition_table : boost::mpl::vector<Link<0>, Link<1>, Link<2>, Link<3>> {};

    std::int64_t entered = 0;
};

class MsmRing final : public Ring {
public:
    MsmRing() { machine_.start(); }

    std::int64_t turn(int events) override {
        machine_.entered = 0;
        for (int sent = 0; sent < events; ++sent) {
            machine_.process_event(Next());
        }
        return machine_.entered;
    }

private:
    boost::msm::back::state_machine<RingRules> machine_;
};

} // namespace

std::unique_ptr<Crowd> crowdOfMsm(std::uint32_t units) {
    return std::make_unique<CrowdOf<MsmPlayer>>(units);
}

std::unique_ptr<Ring> ringOfMsm() {
    return std::make_unique<MsmRing>();
}

} // namespace waza::bench
