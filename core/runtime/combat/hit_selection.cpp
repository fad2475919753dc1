#include "core/runtime/combat/hit_selection.h"

#include "core/runtime/combat/grabs.h"
#include "core/runtime/combat/hit_data.h"
#include "core/runtime/machine/layers.h"
#include "core/runtime/machine/transitions.h"
#include "core/runtime/skills/projectiles.h"

#include <tuple>

namespace waza::runtime {
namespace {

class ContactSelector {
public:
    explicit ContactSelector(Simulation& simulation)
        : simulation_(simulation), world_(simulation.world),
          contacts_(simulation.scratch.contacts) {}

    void run() {
        keepBestOfEachGroup();
        if (std::ranges::any_of(
                contacts_, [](const Contact& each) { return each.hitData.mostVictims >= 0; })) {
            keepMostVictims();
        }
        if (std::ranges::any_of(contacts_,
                                [](const Contact& each) { return each.projectile != none; })) {
            keepWhatProjectilesCanPierce();
        }
        listGroupedProjectiles();
        sort([&](const Contact& a, const Contact& b) {
            return a.victim != b.victim ? keyOf(world_, a.victim) < keyOf(world_, b.victim)
                                        : isBetter(b, a);
        });
        for (Contact& contact : contacts_) {
            const std::optional<UnitRef> attacker =
                refOf(simulation_, contact.from.unit, contact.layer);
            contact.isGrab = attacker && isGrab(*attacker, contact);
        }
    }

    void keepGrabsThatHold() {
        std::vector<Grab>& grabs = simulation_.scratch.grabs;
        grabs.clear();
        for (Index index = 0; index < contacts_.size(); ++index) {
            if (const Contact& each = contacts_[index]; each.isGrab) {
                grabs.push_back({each.from.unit, each.victim, each.hitData.priority, index,
                                 isAboutToBeStopped(each.from.unit, each.layer) ? Reason::GrabFailed
                                                                                : Reason::None});
            }
        }
        if (grabs.empty()) {
            return;
        }
        judgeGrabs(simulation_, grabs);
        for (const Grab& grab : grabs) {
            contacts_[grab.contact].miss = grab.miss;
        }
        keepIf([&](const Contact& contact, auto) {
            if (contact.miss != Reason::None) {
                simulation_.log.add(eventOf(contact, EventType::Miss, contact.miss, world_.tick));
            }
            return contact.miss != Reason::GrabFailed;
        });
    }

private:
    /// A contact is large, so each is moved once.
    template <class Less> void sort(const Less& less) {
        if (contacts_.size() < 2 || std::ranges::is_sorted(contacts_, less)) {
            return;
        }
        std::vector<const Contact*>& order = simulation_.scratch.contactOrder;
        std::vector<Contact>& sorted = simulation_.scratch.sortedContacts;
        order.clear();
        sorted.clear();
        for (const Contact& contact : contacts_) {
            order.push_back(&contact);
        }
        std::ranges::sort(order, [&](const Contact* a, const Contact* b) { return less(*a, *b); });
        for (const Contact* contact : order) {
            sorted.push_back(*contact);
        }
        contacts_.swap(sorted);
    }
    template <class KeyOf> void sortBy(const KeyOf& rankOf) {
        sort([&](const Contact& a, const Contact& b) { return rankOf(a) < rankOf(b); });
    }

    void listGroupedProjectiles() {
        std::vector<Index>& grouped = simulation_.scratch.groupedProjectiles;
        grouped.clear();
        const auto isGrouped = [](const Contact& each) {
            return each.skill != nullptr && each.rules->groupName;
        };
        if (std::ranges::none_of(contacts_, isGrouped)) {
            return;
        }
        for (Index index = 0; const Projectile& each : world_.projectiles) {
            if (each.period == 0 && rulesOf(simulation_, each).hit.groupName) {
                grouped.push_back(index);
            }
            ++index;
        }
        std::ranges::sort(grouped, {},
                          [&](Index each) { return world_.projectiles[each].from.unit; });
    }

    /// Keys decide only between hits that nothing in the fight tells apart.
    bool isBetter(const Contact& a, const Contact& b) const {
        const auto rank = [&](const Contact& contact) {
            return std::tuple(-contact.hitData.priority, -contact.hitData.damage,
                              contact.skill == nullptr ? none : contact.skill->rank, contact.item,
                              squaredRangeOf(simulation_, contact), contact.isFromFront,
                              keyOf(world_, contact.from.unit), contact.from.keyHash,
                              contact.serial, contact.layer, contact.z, contact.at.y,
                              dot(contact.at, contact.forward));
        };
        return rank(a) < rank(b);
    }

    /// Equal for the contacts of one clip, group or projectile.
    auto sourceOf(const Contact& contact) const {
        const bool standsAlone =
            contact.skill == nullptr || (contact.projectile != none && !contact.rules->groupName);
        return std::tuple(contact.from.unit, standsAlone ? contact.serial : 0,
                          standsAlone ? Lap() : lapOf(simulation_, contact),
                          standsAlone ? none : contact.rules->group);
    }

    /// Whether only one of them may land.
    bool areRivals(const Contact& a, const Contact& b) const {
        return a.victim == b.victim && sourceOf(a) == sourceOf(b);
    }

    /// Keeps the contacts for which `stays(contact, kept so far)` holds.
    template <class Test> void keepIf(const Test& stays) {
        std::size_t kept = 0;
        for (Contact& contact : contacts_) {
            if (stays(contact, std::span(contacts_).first(kept))) {
                if (&contacts_[kept++] != &contact) {
                    contacts_[kept - 1] = contact;
                }
            } else {
                discard(world_, contact);
            }
        }
        contacts_.resize(kept);
    }

    void keepBestOfEachGroup() {
        sort([&](const Contact& a, const Contact& b) {
            if (a.victim != b.victim) {
                return a.victim < b.victim;
            }
            return sourceOf(a) != sourceOf(b) ? sourceOf(a) < sourceOf(b) : isBetter(a, b);
        });
        keepIf([&](const Contact& contact, std::span<Contact> kept) {
            if (kept.empty() || !areRivals(kept.back(), contact)) {
                return true;
            }
            // A victim is met when the first of its hurt shapes is.
            kept.back().moment = std::min(kept.back().moment, contact.moment);
            return false;
        });
    }

    /// The victims that it must not hit again yet.
    int victimsSoFar(const Contact& contact) const {
        const bool isFired = contact.projectile != none;
        int count = 0;
        for (const HitRecord& record : world_.hitRecords.of(
                 isFired
                     ? world_.projectiles[contact.projectile].hitRecords
                     : refOf(simulation_, contact.from.unit, contact.layer)->layer.hitRecords)) {
            count += record.group == (isFired ? 0 : contact.rules->group) ? 1 : 0;
        }
        return count;
    }

    void keepMostVictims() {
        sortBy([&](const Contact& contact) {
            const UnitRef victim = *refOf(simulation_, contact.victim);
            const bool isByHp =
                contact.rules != nullptr && contact.rules->pick == model::Pick::Weakest;
            const Point way = victim.position() - contact.from.position;
            return std::tuple(sourceOf(contact), isByHp ? victim[column::hp] : 0,
                              squaredLength(way), -dot(way, contact.forward),
                              keyOf(world_, contact.victim));
        });
        std::optional<decltype(sourceOf(contacts_.front()))> source;
        int victims = 0;
        keepIf([&](const Contact& contact, auto) {
            if (contact.hitData.mostVictims < 0) {
                return true;
            }
            if (source != sourceOf(contact)) {
                source = sourceOf(contact);
                victims = victimsSoFar(contact);
            }
            if (victims++ >= contact.hitData.mostVictims) {
                simulation_.log.add(
                    eventOf(contact, EventType::Miss, Reason::MaxVictims, world_.tick));
            }
            return victims <= contact.hitData.mostVictims;
        });
    }

    /// Gives one moment to the victims that a projectile meets within half a pixel of its path.
    void findDeadHeats() {
        sortBy([](const Contact& each) { return std::pair(each.projectile, each.moment); });
        for (std::size_t i = 1; i < contacts_.size() && contacts_[i].projectile != none; ++i) {
            const Contact& first = contacts_[i - 1];
            Contact& next = contacts_[i];
            const Fixed path = length(world_.projectiles[next.projectile].travel);
            if (first.projectile == next.projectile &&
                share(path, next.moment - first.moment, endOfTick) * 2 < 1 && path > 0) {
                next.moment = first.moment;
            }
        }
    }

    /// A projectile meets its victims in order along its path, and in a dead heat the nearest
    /// first.
    void keepWhatProjectilesCanPierce() {
        findDeadHeats();
        const auto order = [&](const Contact& contact) {
            Point start = contact.from.position;
            if (contact.projectile != none) {
                const Projectile& fired = world_.projectiles[contact.projectile];
                start = fired.from.position - fired.velocity;
            }
            const Point offset = refOf(simulation_, contact.victim)->position() - start;
            return std::tuple(contact.projectile, contact.moment, squaredLength(offset),
                              keyOf(world_, contact.victim));
        };
        sortBy(order);
        keepIf([&](const Contact& contact, auto) {
            if (contact.projectile == none) {
                return true;
            }
            Projectile& fired = world_.projectiles[contact.projectile];
            if (fired.hitsLeft == 0) {
                return false;
            }
            if (--fired.hitsLeft == 0) {
                // It ends on this tick, or bounces from this victim.
                fired.quarry = contact.victim;
            }
            if (fired.hitsLeft == 0 && contact.isPassing) {
                fired.from.position = contact.from.position;
                fired.elevation -= share(fired.climb, endOfTick - contact.moment, endOfTick);
            }
            return true;
        });
    }

    /// Whether React would take the victim's layer out of its skill for this hit.
    bool interrupts(const Contact& hit, const UnitRef& victim) const {
        const bool flinches = hit.rules == nullptr || hit.rules->flinches;
        ListHandle payload = payloadOf(world_, hit);
        bool does = false;
        victim.forEachLayer([&](const UnitRef& each) {
            const auto leaves = [&](compiled::Candidate candidate) {
                const Name on = victim.character.transitions[candidate.transition].on;
                if (!on || !((flinches && on == "hit"_name) || on == hit.hitData.reaction)) {
                    return false;
                }
                const Judgement judgement = judgeAsIfSent(each, candidate, payload);
                return judgement.verdict == Verdict::Switches &&
                       (each.layerIndex == victim.layerIndex ||
                        (layersInterruptedBy(each, judgement.leaf) &
                         bitOfLayer(victim.layerIndex)) != 0);
            };
            does =
                does ||
                (hit.result == Reason::Hit && each.hasStarted() &&
                 std::ranges::any_of(victim.character.states[each.layer.state].candidates, leaves));
        });
        world_.data.clear(payload);
        return does;
    }

    /// Whether this tick's hits, grabs aside, will kill or interrupt the unit.
    bool isAboutToBeStopped(UnitId unit, Index layer) const {
        const UnitRef self = *refOf(simulation_, unit, layer);
        Fixed hp = self[column::hp];
        for (const Contact& hit :
             std::ranges::equal_range(contacts_, keyOf(world_, unit), {}, [&](const Contact& each) {
                 return keyOf(world_, each.victim);
             })) {
            if (!hit.isGrab && !hit.isCancelled) {
                hp -= hit.hitData.damage;
                if (hp <= 0 || interrupts(hit, self)) {
                    return true;
                }
            }
        }
        return false;
    }

    Simulation& simulation_;
    WorldState& world_;
    std::vector<Contact>& contacts_;
};

} // namespace

Lap lapOf(Simulation& simulation, const Contact& contact) {
    if (contact.projectile != none) {
        const Projectile& fired = simulation.world.projectiles[contact.projectile];
        return {fired.layer, fired.play, fired.lap};
    }
    const Layer& attacker = refOf(simulation, contact.from.unit, contact.layer)->layer;
    return {contact.layer, attacker.plays, attacker.lap};
}

bool isOfRunningPlay(const WorldState& world, const Contact& contact, const Layer& attacker) {
    return contact.projectile != none ? world.projectiles[contact.projectile].play == attacker.plays
                                      : contact.skill != nullptr;
}

Wide squaredRangeOf(Simulation& simulation, const Contact& contact) {
    return squaredLength(refOf(simulation, contact.victim)->position() - contact.from.position);
}

void selectContacts(Simulation& simulation) {
    ContactSelector(simulation).run();
}

void selectGrabs(Simulation& simulation) {
    ContactSelector(simulation).keepGrabsThatHold();
}

void rememberVictim(Simulation& simulation, const Contact& contact) {
    WorldState& world = simulation.world;
    // An area with a period keeps its own beat.
    if (contact.skill == nullptr ||
        (contact.projectile != none && world.projectiles[contact.projectile].period > 0)) {
        return;
    }
    const bool isGrouped = bool(contact.rules->groupName);
    if (contact.projectile != none && !isGrouped) {
        world.hitRecords.append(world.projectiles[contact.projectile].hitRecords,
                                {0, contact.victim, contact.hitData.every});
        return;
    }
    const Lap lap = lapOf(simulation, contact);
    if (const std::optional<UnitRef> attacker = refOf(simulation, contact.from.unit, contact.layer);
        attacker && attacker->layer.isRunning &&
        lap == Lap(contact.layer, attacker->layer.plays, attacker->layer.lap)) {
        world.hitRecords.append(attacker->layer.hitRecords,
                                {contact.rules->group, contact.victim, contact.hitData.every});
    }
    if (!isGrouped) {
        return;
    }
    const auto ownerOf = [&](Index each) { return world.projectiles[each].from.unit; };
    for (const Index index : std::ranges::equal_range(simulation.scratch.groupedProjectiles,
                                                      contact.from.unit, {}, ownerOf)) {
        if (Projectile& other = world.projectiles[index];
            Lap(other.layer, other.play, other.lap) == lap &&
            rulesOf(simulation, other).hit.group == contact.rules->group) {
            world.hitRecords.append(other.hitRecords, {0, contact.victim, contact.hitData.every});
        }
    }
}

} // namespace waza::runtime
