#pragma once

#include "waza/director.h"

namespace waza {

/// A skill for a Machine, in code.
struct SkillPlan {
    /// A frame event.
    struct Cue {
        int frame = 0;     ///< Counted from 0.
        std::string event; ///< What State::frameEvent() and handlers hear.
    };
    /// One value of its data.
    struct Amount {
        std::string name; ///< For Unit::skillData().
        Fixed value;      ///< The same at every level.
    };

    std::string name;              ///< What states call it.
    int length = 1;                ///< Frames.
    std::vector<Cue> events = {};  ///< In any order.
    std::vector<Amount> data = {}; ///< Such as its damage.
    bool loop = false; ///< Whether it starts again, and raises `loop` in place of `end`.
};

/// One unit whose states are written in C++, with no JSON: a World and a Director in one.
///
/// Register first. The first update(), advance() or input starts it, and what is registered after
/// that is refused with Fault::AlreadyStarted; handlers may still be added.
class Machine {
public:
    /// Give machines different keys, so that level of detail staggers them.
    explicit Machine(int fps = 60, std::int64_t key = 0);
    ~Machine();
    /// Its states and their instances go along.
    Machine(Machine&& other) noexcept;
    Machine& operator=(Machine&& other) noexcept;

    /// Registers a state by a name or an enum's value. It starts `skill` on entry, if one is named.
    template <class Class = State, class Id> Fault add(Id state, std::string_view skill = {}) {
        return add(state, [] { return std::make_unique<Class>(); }, skill);
    }
    /// As above, for a class that needs arguments.
    template <class Id> Fault add(Id state, StateFactory factory, std::string_view skill = {}) {
        if constexpr (std::is_enum_v<Id>) {
            return addState(StateId::textOf(state), std::move(factory), skill);
        } else {
            return addState(std::string(state), std::move(factory), skill);
        }
    }
    /// Register a skill before the state that plays it. One that breaks a rule, with a frame event
    /// past its end, say, is refused with Fault::BadData.
    Fault addSkill(const SkillPlan& plan);
    /// A number variable, beside the built-in ones.
    Fault addVariable(std::string_view name, Fixed initial = 0);
    /// By default, the first state registered. It is entered on the first tick.
    Fault setEntry(StateId state);

    /// See Director::on().
    Fault on(StateId state, Name event, Handler handler);
    /// See Director::map().
    Fault map(StateId state, Name event, StateId to);
    /// Hears of a state that a handler returned and the machine lacks. The machine stays.
    void onFault(std::function<void(Fault, StateId)> listener);

    /// See Director::switchTo(). An unknown state is refused, and the machine runs on.
    Fault switchTo(StateId state, Name skill = {});
    /// Its handler is called on the next tick.
    Fault send(Name event, std::initializer_list<Datum> payload = {});
    /// Sets a number variable.
    Fault set(Name variable, Fixed value);

    /// Runs one tick.
    void update();
    /// See Director::advance().
    int advance(double seconds, const std::function<void(int tick)>& beforeTick = {});
    /// The one that advance() uses.
    Pacer& pacer();
    /// The tick that the next update() stands for.
    int tick() const;

    /// While its `x` and `y` are farther than `distance` from `camera`, only every third update()
    /// does any work: it runs the ticks that were skipped, each with its own inputs and hooks.
    void setDetail(Point camera, Fixed distance);
    /// Turns that off. The next update() catches up.
    void setFullDetail();

    /// All that decides what it does next, waiting events included. It first catches up on the
    /// ticks that level of detail has skipped. Empty for a machine with no states.
    std::vector<std::byte> snapshot();
    /// Goes back to a snapshot of a machine with the same states, skills and variables.
    Fault restore(std::span<const std::byte> snapshot);

    /// None before the first tick.
    StateId state() const;
    /// None until it has left a state.
    StateId lastState() const;
    /// The current state's text: `idle`, or `#3` for an enum's value.
    std::string_view stateName() const;
    /// 0 for an unknown variable.
    Fixed get(Name variable) const;
    /// Those of the last update() or advance().
    std::span<const Event> events() const;
    /// The fields of one of events().
    Payload payload(const Event& event) const;

private:
    struct Parts;

    Fault addState(const std::string& name, StateFactory factory, std::string_view skill);
    void run(int ticks, const std::function<void(int tick)>& beforeTick);

    std::unique_ptr<Parts> parts_;
};

} // namespace waza
