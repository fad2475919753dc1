#pragma once

#include "waza/state.h"

#include <map>

namespace waza::api {

/// Which states have classes, the pools of those, and the instances that units hold.
class Cast {
public:
    void attach(Name character, Name state, StateFactory factory);

    /// The unit's instance for `state`, from the pool if it holds none. Null for a state with no
    /// class.
    State* acquire(UnitId unit, Name character, Name state);
    /// Resets and pools the unit's instances for which `goes(state)` holds.
    template <class Test> void release(UnitId unit, const Test& goes) {
        std::erase_if(seatOf(unit).held,
                      [&](Held& each) { return goes(each.state) && pool(each); });
    }
    /// Releases those of units that `world` no longer has.
    void releaseStale(const World& world);

private:
    struct Role {
        StateFactory make;
        std::vector<std::unique_ptr<State>> spare;
    };
    struct Held {
        Name state;
        std::shared_ptr<Role> role;
        std::unique_ptr<State> instance;
    };
    struct Seat {
        UnitId unit;
        std::vector<Held> held;
    };

    Seat& seatOf(UnitId unit);
    static bool pool(Held& held);

    std::map<std::pair<Name, Name>, std::shared_ptr<Role>> roles_;
    std::vector<Seat> seats_; ///< By UnitId::index.
};

} // namespace waza::api
