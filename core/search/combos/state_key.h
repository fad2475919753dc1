#pragma once

#include "core/search/combos/matchup.h"

namespace waza::search {

/// Hashes a fight so that two of them have one key if they would go on alike, whenever each came
/// about. It clears what cannot matter from a copy, so all else that a world holds is in the key.
class StateKeys {
public:
    enum class Use : std::uint8_t {
        Damage, ///< The same hits would follow, for the same damage.
        Moves,  ///< Likewise but for combo scaling. On a grid, timers and speeds are rounded.
        Course, ///< The same hits would follow, as long as no gauge is lower.
        Shape,  ///< Likewise, if no gauge with a limit mattered at all.
    };

    StateKeys(const Matchup& matchup, Resolution resolution);

    std::uint64_t of(const World& world, Use use = Use::Damage);

    /// How far each variable of the two fighters is outside the range in which a Course key
    /// tells values apart.
    std::vector<Fixed> gaugesOf(const World& world) const;
    /// Stands for what the attacker has that may add to its damage.
    std::uint64_t buffsOf(const World& world) const;

private:
    struct Column {
        Index index = 0;
        std::optional<Range> forDamage, forCourse;
    };
    struct Counters {
        std::optional<Range> combo, stateTicks;
    };

    void clear(const runtime::UnitRef& self, Use use);
    void round(const runtime::UnitRef& self) const;
    void clearLayer(const runtime::UnitRef& self, const CharacterReads& reads, Use use) const;
    void clearExtras(const runtime::UnitRef& self, const CharacterReads& reads) const;
    void clearStatuses(runtime::WorldState& world, runtime::ListHandle statuses) const;
    void clearProjectile(runtime::Simulation& simulation, runtime::Projectile& projectile) const;
    Fixed snapped(Fixed length) const;
    Point placed(Point place) const;
    const std::vector<Column>& columnsOf(const compiled::Character& character) const;
    const Counters& countersFor(Use use) const { return use == Use::Damage ? damage_ : course_; }

    const Matchup* matchup_;
    Fixed grid_;
    int stride_;
    std::vector<std::vector<Column>> columns_; ///< By Matchup::cast: all but the built-in ones.
    std::vector<std::vector<Name>> awaited_;   ///< Likewise: the events that transitions take.
    Counters damage_, course_;
    World copy_;
    Point origin_; ///< The victim's place.
};

} // namespace waza::search
