#include "core/api/cast.h"

#include <algorithm>

namespace waza::api {

void Cast::attach(Name character, Name state, StateFactory factory) {
    roles_[{character, state}] = std::make_shared<Role>(Role{std::move(factory)});
}

State* Cast::acquire(UnitId unit, Name character, Name state) {
    Seat& seat = seatOf(unit);
    if (const auto held = std::ranges::find(seat.held, state, &Held::state);
        held != seat.held.end()) {
        return held->instance.get();
    }
    const auto found = roles_.find({character, state});
    if (found == roles_.end()) {
        return nullptr;
    }
    Role& role = *found->second;
    if (role.spare.empty()) {
        role.spare.push_back(role.make ? role.make() : nullptr);
    }
    std::unique_ptr<State> instance = std::move(role.spare.back());
    role.spare.pop_back();
    return instance ? seat.held.emplace_back(Held{state, found->second, std::move(instance)})
                          .instance.get()
                    : nullptr;
}

void Cast::releaseStale(const World& world) {
    for (Seat& seat : seats_) {
        if (!seat.held.empty() && !world.contains(seat.unit)) {
            std::erase_if(seat.held, pool);
        }
    }
}

Cast::Seat& Cast::seatOf(UnitId unit) {
    seats_.resize(std::max<std::size_t>(seats_.size(), unit.index + 1));
    Seat& seat = seats_[unit.index];
    if (seat.unit != unit) {
        std::erase_if(seat.held, pool);
        seat.unit = unit;
    }
    return seat;
}

bool Cast::pool(Held& held) {
    held.instance->reset();
    held.role->spare.push_back(std::move(held.instance));
    return true;
}

} // namespace waza::api
