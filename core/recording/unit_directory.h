#pragma once

#include "waza/world.h"

#include <map>
#include <vector>

namespace waza::recording {

/// A unit's name, or its number. Empty for none.
std::string nameOf(const World& world, UnitId unit);
/// The unit whose nameOf() that is.
UnitId unitNamed(const World& world, std::string_view name);

/// Every unit that a world has had. Events can name one that is gone: a projectile's owner, or
/// any that a Spawn track made.
class UnitDirectory {
public:
    struct Member {
        std::string name;
        Name character;
        int born = -1; ///< The tick in which it came, if it was not there at the start.
    };

    /// Knows the units that it has now.
    explicit UnitDirectory(const World& world);
    /// Call after each step, to learn those that it spawned.
    void update(const World& world);
    /// Learns of one that a game brought in during the world's present tick.
    void meet(const World& world, UnitId unit);

    /// Drops those that were made from `tick` on.
    void forget(int tick);

    /// In the order of their coming.
    const std::vector<UnitId>& all() const { return order_; }
    /// None for a name that it never saw.
    UnitId find(std::string_view name) const;
    /// Empty for a unit that it never saw.
    const Member& operator[](UnitId unit) const;

private:
    void add(const World& world, UnitId unit, int born);

    std::map<UnitId, Member> members_;
    std::vector<UnitId> order_;
};

} // namespace waza::recording
