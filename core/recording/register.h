#pragma once

#include "waza/world.h"

#include <map>

namespace waza::recording {

/// A unit's name, or its number. Empty for none.
std::string nameOf(const World& world, UnitId unit);

/// Every unit that a world has had. Events can name one that is gone: a projectile's owner, or
/// any that a Spawn track made.
class Register {
public:
    struct Member {
        std::string name;
        Name character;
    };

    /// Knows the units that it has now.
    explicit Register(const World& world);
    /// Call after each step, to learn those that it spawned.
    void update(const World& world);

    /// Empty for a unit that it never saw.
    const Member& operator[](UnitId unit) const;

private:
    void add(const World& world, UnitId unit);

    std::map<UnitId, Member> members_;
};

} // namespace waza::recording
