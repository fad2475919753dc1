#pragma once

#include "core/runtime/event_log.h"
#include "core/runtime/grid.h"
#include "core/runtime/tap.h"

namespace waza::runtime {

class DecisionObserver;

/// An active hit box or a projectile.
struct Attack {
    Index projectile = none; ///< In WorldState::projectiles.
    UnitId unit;
    Index item = 0;
    model::Shape shape; ///< As written.
    Stance stance;
    bool affectsSelf = false;
    Box bounds;
};

/// A blow that has reached a victim, in the Hit phase.
struct Contact {
    UnitId victim;
    Striker from;
    Blow blow;
    const compiled::Skill* skill = nullptr; ///< Null for a direct hit.
    Index item = 0;
    Index projectile = none;
    std::int64_t serial = 0; ///< Tells apart blows that are alike in all else.
    Point at;
    Reason result = Reason::Hit;
    Chain makerValues;
    const compiled::Hit* rules = nullptr; ///< Null for a direct hit.
    Chain attackerValues, victimValues;   ///< What `other.NAME` reads on the other side.
    bool isFromFront = false;
    bool isCancelled = false;
};

/// An event that a hit raises on a unit, for React alone. With no name, it only makes it react.
struct Shock {
    UnitId unit;
    Name event;
    Chain payload;
    Index order = 0;
};

/// A unit as the phase began, for those that come to target it during the phase.
struct Sighting {
    UnitId unit;
    Point position;
    Name side;
    bool isAlive = false;
};

struct Sightings {
    bool areTaken = false;
    bool areIndexed = false;
    std::vector<Sighting> units; ///< By berth.
    std::vector<Fixed> values;   ///< By Project::targetReads, then by berth.
    std::vector<Index> living;   ///< The berths in `grid`.
    Grid grid;
};

/// Lists that phases fill and empty. They are kept so that a warm tick allocates nothing.
struct Scratch {
    std::vector<Fixed> prices;
    std::vector<Index> statuses;
    std::vector<Attack> attacks;
    std::vector<Contact> contacts;
    std::vector<Shock> shocks;
    std::vector<UnitId> bodies;
    std::vector<Point> shoves;
    Grid grid;
    Sightings sightings;
    std::vector<Index> listeners; ///< Statuses with handlers.
    std::vector<UnitId> holders, parents, leavers;
    std::string key;
};

/// What a World is made of.
struct Simulation {
    explicit Simulation(Bundle data) : bundle(std::move(data)) {}
    ~Simulation();
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    Bundle bundle;
    WorldState world;
    EventLog log;
    Scratch scratch;
    /// None of these three is copied with the world.
    std::vector<Tap*> taps;
    DecisionObserver* observer = nullptr;
    /// Off, the plain evaluator visits every unit on every tick. It is for comparing the two.
    bool takesShortcuts = true;

    const compiled::Project& project() const { return bundle.tables(); }

    /// For a world that takes the place of `other`.
    void takeTapsOf(Simulation& other);
    bool isListenedTo() const;
    /// False where a tick would have to begin, and a tap holds it. The data may be other
    /// afterwards.
    bool mayGoOn() const;
    /// Calls a member of each tap that listens.
    template <class Hook, class... Arguments>
    void tell(Hook hook, const Arguments&... arguments) const {
        for (Tap* tap : taps) {
            if (tap->isListening()) {
                (tap->*hook)(arguments...);
            }
        }
    }
};

/// See World::snapshot().
std::vector<std::byte> snapshotOf(Simulation& simulation);

/// Runs the present tick on to `pause`. BeforeTick is that of the next one.
void runUntil(Simulation& simulation, Pause pause);

} // namespace waza::runtime
