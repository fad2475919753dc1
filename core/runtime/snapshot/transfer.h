#pragma once

#include "core/base/arithmetic.h"
#include "core/runtime/input/buttons_and_commands.h"
#include "core/runtime/machine/hook_collector.h"
#include "core/runtime/skills/stacking.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/snapshot/archive.h"
#include "core/runtime/snapshot/hasher.h"
#include "core/runtime/snapshot/lagging_units.h"
#include "core/runtime/world/simulation.h"
#include "core/runtime/world/unit_registry.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

// The one list of a world's members, by which it is written, read and hashed.
namespace waza::runtime {

/// By version, from 1. The last is written, and all are read.
inline constexpr std::array snapshotFormats{Name("waza snapshot 1"), Name("waza snapshot 2")};

/// The members of a world, in the order of a snapshot. Reading checks each against the tables.
template <class AnyArchive> struct Transfer {
    AnyArchive& archive;
    WorldState& world;
    const compiled::Project& project;
    std::size_t version = snapshotFormats.size();
    std::vector<Lag> lags;

    void clock() {
        archive(world.seed);
        archive.within(world.tick, 0, 2'000'000'000);
        archive.choice(world.pause, Pause::BeforeHit);
        Arena& arena = world.arena;
        archive.choice(arena.kind, ArenaKind::ThreeD);
        archive.all(arena.floor, arena.friction, arena.pushBodies, arena.findHits);
        archive.list(arena.walls, [&](Box& wall) { archive(wall); });
        archive.list(arena.platforms, [&](Platform& platform) { archive(platform); });
        if (std::optional<LevelOfDetail::View> unused; version < 2 && archive.has(unused)) {
            archive.all(unused->camera, unused->distance);
        }
        archive.list(world.reports, [&](HostReport& report) {
            archive.all(report.attacker, report.victim, report.shape);
            hitData(report.hitData, 0);
        });
    }

    void data(ListHandle& handle) {
        archive.pooled(world.data, handle, [&](Datum& datum) {
            archive.all(datum.name, datum.value);
            archive.choice(datum.kind, Datum::Kind::Text);
        });
    }

    void hitRecords(ListHandle& handle, std::size_t groups) {
        archive.pooled(world.hitRecords, handle, [&](HitRecord& each) {
            archive.index(each.group, groups);
            archive.all(each.victim, each.framesToAgain);
        });
    }

    void hitData(HitData& it, std::size_t statuses) {
        archive.all(it.damage, it.chip, it.priority, it.juggle, it.heal, it.stun, it.guardStun,
                    it.launch, it.stop, it.every, it.reaction, it.effect, it.sound);
        for (PushData* push : {&it.push, &it.guardPush}) {
            archive.all(push->isGiven, push->distance, push->frames, push->way);
            archive.choice(push->ease, Ease::InOut);
            archive.choice(push->direction, model::PushDirection::Target);
        }
        archive.choice(it.only, model::Victims::Airborne);
        archive.indexOrNone(it.status, statuses);
        if (version >= 2) {
            archive(it.mostVictims);
        }
    }

    /// `depth` counts the projectiles that have yet to start it.
    void projectile(Projectile& it, int depth = 0) {
        archive.index(it.character, project.characters.size());
        if (!archive.isSound()) {
            return;
        }
        const compiled::Character& character = *project.characters[it.character];
        archive.index(it.skill, character.skills.size());
        archive.index(it.item, archive.isSound() ? character.skills[it.skill].items.size() : 0);
        archive.require(archive.isSound() &&
                        projectileIn(character.skills[it.skill].items[it.item]) != nullptr);
        Attacker& from = it.from;
        archive.all(it.id, from.unit, from.keyHash, from.team, from.ignoresTeams, from.position,
                    it.play, it.lap, it.velocity, it.gravity, it.age, it.lifetime, it.hitsLeft,
                    it.freeze);
        archive.within(from.facing, -1, 1);
        archive.require(Fixed(it.id).toInt() == it.id);
        hitData(it.hitData, character.statuses.size());
        hitRecords(it.hitRecords, 2);
        data(it.makerValues);
        data(it.ownerValues);
        archive.all(it.turn, it.quarry, it.homing, it.arc, it.destination.x, it.destination.y);
        if (version >= 2) {
            archive.index(it.layer, character.layers.size());
            archive.all(it.destination.z, it.elevation, it.rise, it.bounces, it.flight,
                        it.bounceRange, it.bounceDamage, it.strength, it.period, it.spread);
            archive.within(it.count, 0, limits::spread);
            data(it.insideValues);
            archive.require(depth < limits::projectileChain);
            archive.pooled(world.children, it.children, [&](Projectile& child) {
                projectile(child, depth + 1);
                archive.require(child.character == it.character && child.from.unit == from.unit);
            });
        }
        if (version >= 2 && world.pause == Pause::BeforeHit) {
            archive.all(it.travel, it.climb, it.isBlocked);
        }
        archive.require(!it.quarry || it.homing > 0 || depth > 0);
        archive.require(it.lifetime <= toFrames(Fixed::max()) && it.age <= it.lifetime + 1);
    }

    void timeline(Unit& owner, Layer& it, const compiled::Character& character, const Lag& lag) {
        archive.indexOrNone(it.skill, character.skills.size());
        archive.all(it.isRunning, it.connected, it.guarded, it.plays, it.lap);
        if (&it == &owner.layer) {
            archive(owner.shots);
        }
        if (version >= 2) {
            archive.choice(it.due, Due::Skill);
        }
        archive.require(it.state != none || (!it.isRunning && it.due == Due::Nothing));
        archive.require(!it.isRunning ||
                        (it.skill != none && (it.due == Due::Nothing || it.due == Due::Loop)));
        if (!it.isRunning || !archive.isSound()) {
            return;
        }
        const compiled::Skill& skill = character.skills[it.skill];
        archive.within(it.playhead, 0, skill.length);
        archive.within(it.opened, -1, skill.length - 1);
        archive.require(world.pause != Pause::BeforePlay || it.playhead < skill.length ||
                        owner.isFrozen || lag.skipsThisTick);
        archive.pooled(world.items, it.clips, [&](Index& item) {
            archive.index(item, skill.items.size());
            if (archive.isReading() && archive.isSound()) {
                it.clipMarks |= marksOf(character, skill.items[item]);
            }
        });
        archive.pooled(world.items, it.strikes, [&](Index& item) {
            archive.index(item, skill.items.size());
            archive.require(archive.isSound() && skill.items[item].is<compiled::Strike>());
        });
        hitRecords(it.hitRecords, skill.items.size());
    }

    void waiting(Unit& it, const compiled::Character& character) {
        archive.pooled(world.pending, it.pending, [&](PendingEvent& event) {
            archive.all(event.name, event.decidesLeft, event.isFresh);
            archive.choice(event.sender, Sender::Command);
            if (character.layers.size() > 1) {
                archive.within(event.layer, 0, std::ssize(character.layers) - 1);
            }
            data(event.payload);
        });
    }

    void lateInputs(Lag& lag, const compiled::Character& character) {
        archive.list(lag.inputs, [&](LateInput& input) {
            archive.choice(input.kind, LateInput::Kind::RemoveStatus);
            archive.index(input.index, input.kind == LateInput::Kind::Set
                                           ? character.variables.size()
                                           : character.statuses.size());
            archive.all(input.tick, input.event, input.value);
            data(input.payload);
        });
    }

    void inputs(Extras& it, const compiled::Character& character) {
        archive.pooled(world.buttons, it.buttons,
                       [&](HeldButton& each) { archive.all(each.input, each.since); });
        // What is only shown of the history stays out of a hash.
        constexpr bool isHash = std::is_same_v<AnyArchive, Hasher>;
        archive.pooled(world.history, isHash ? it.recentInputs : it.history,
                       [&](InputRecord& each) {
                           archive.all(each.tick, each.button, each.isDown, each.isSampled);
                           archive.within(each.x, -1, 1);
                           archive.within(each.y, -1, 1);
                           if (version >= 2) {
                               archive.within(each.facing, -1, 1);
                               archive.all(each.ofButton.claims, each.ofButton.isUsedUp,
                                           each.ofStick.claims, each.ofStick.isUsedUp);
                           }
                       });
        if (archive.isReading()) {
            findRecentInputs(world, character, it);
            archive.require(it.historySize <= limits::inputHistory);
        }
    }

    void pendingSpawn(PendingSpawn& it, const compiled::Character& character) {
        archive.index(it.skill, character.skills.size());
        archive.index(it.item, archive.isSound() ? character.skills[it.skill].items.size() : 0);
        archive.require(archive.isSound() &&
                        character.skills[it.skill].items[it.item].is<compiled::Spawn>());
        archive.all(it.position, it.lifetime);
        archive.within(it.facing, -1, 1);
        data(it.variables);
        if (version >= 2) {
            archive(it.heading);
        }
    }

    void transforms(LayerExtras& it) {
        archive.pooled(world.transforms, it.transforms, [&](FixedTransform& each) {
            archive.all(each.item, each.transform.origin, each.transform.turn);
            archive.within(each.transform.facing, -1, 1);
        });
    }

    void pace(LayerExtras& it) {
        archive.all(it.progress, it.playedFrom, it.playedTo);
        archive.require(it.progress >= 0 && it.progress <= limits::skillSpeed);
    }

    /// What version 1 did not have.
    void clipsKept(LayerExtras& it) {
        archive.pooled(world.displacements, it.displacements, [&](Displacement& each) {
            archive.all(each.item, each.distance.x, each.distance.y, each.distance.z);
        });
        archive.pooled(world.clipValues, it.clipValues, [&](ClipValues& each) {
            archive(each.item);
            data(each.values);
        });
        archive.all(it.fade.clip, it.fade.seconds, it.fade.frames, it.fade.framesDone);
    }

    void leaf(Index& state, const compiled::Character& character, Index layer) {
        archive.indexOrNone(state, character.states.size());
        archive.require(state == none ||
                        (character.states[state].leaf == state &&
                         (layer == none || character.states[state].layer == layer)));
    }

    void otherLayer(Unit& owner, OtherLayer& it, const compiled::Character& character,
                    Index index) {
        leaf(it.layer.state, character, index);
        leaf(it.layer.last, character, index);
        archive(it.layer.stateTicks);
        timeline(owner, it.layer, character, {});
        data(it.layer.payload);
        pace(it.extras);
        transforms(it.extras);
        clipsKept(it.extras);
    }

    void extras(Extras& it, const compiled::Character& character) {
        archive.all(it.aim, it.lockedAim, it.height, it.rise);
        pace(it.firstLayer);
        archive.all(it.owner, it.victim, it.held, it.holder, it.lifetime, it.spawns);
        archive.choice(it.fate, Fate::Gone);
        inputs(it, character);
        archive.pooled(world.occurrences, it.occurrences, [&](Occurrence& each) {
            archive.all(each.event, each.other);
            data(each.payload);
            data(each.otherValues);
            if (version >= 2) {
                archive.index(each.layer, character.layers.size());
                archive(each.status);
            }
        });
        transforms(it.firstLayer);
        archive.pooled(world.pendingSpawns, it.pendingSpawns,
                       [&](PendingSpawn& each) { pendingSpawn(each, character); });
        if (version >= 2) {
            clipsKept(it.firstLayer);
            archive.index(it.victimLayer, character.layers.size());
            archive.all(it.breakOn, it.breakTicks, it.isBreaking);
            archive.pooled(world.charges, it.charges, [&](SpentCharges& each) {
                archive.all(each.timer, each.count, each.framesLeft, each.recharge);
            });
            archive.pooled(world.damages, it.damages, [&](PendingDamage& each) {
                archive.all(each.amount, each.source, each.cause);
                archive.require(bool(each.cause));
            });
            statuses(it.clipStatuses, character);
        }
    }

    /// Gives their traits, where it reads.
    StatusTraits statuses(ListHandle& handle, const compiled::Character& character) {
        archive.pooled(world.statuses, handle, [&](AddedStatus& added) {
            archive.index(added.status, character.statuses.size());
            archive.all(added.stacks, added.framesLeft);
            if (version >= 2) {
                archive.all(added.mostStacks, added.period, added.area);
                archive.require(added.period == 0 || added.period >= shortestPeriod);
            } else {
                // One source held all the stacks, and a period was a whole number.
                int period = 0;
                archive(period);
                added.period = period;
                added.mostStacks = added.stacks;
            }
            archive.all(added.age, added.maker);
            data(added.makerValues);
        });
        return archive.isReading() && archive.isSound() ? countStacks(world, character, handle) : 0;
    }

    /// Those that run, each with its frames left.
    void cooldowns(ListHandle& handle) {
        const auto now = static_cast<std::uint32_t>(world.playPhases);
        const auto framesOf = [&](const Cooldown& each) {
            return static_cast<int>(each.end - now);
        };
        if (archive.isReading()) {
            archive.pooled(world.cooldowns, handle, [&](Cooldown& each) {
                int frames = 0;
                archive.all(each.timer, frames);
                each.end = now + static_cast<std::uint32_t>(frames);
            });
            return;
        }
        std::size_t running = 0;
        for (const Cooldown& each : world.cooldowns.of(handle)) {
            running += framesOf(each) > 0 ? 1 : 0;
        }
        archive.count(running);
        for (Cooldown& each : world.cooldowns.of(handle)) {
            if (int frames = framesOf(each); frames > 0) {
                archive.all(each.timer, frames);
            }
        }
    }

    void variables(Table& table, Index row, const compiled::Character& character) {
        for (Index column = 0; column < table.columns.size(); ++column) {
            if (version >= 2 || column != character.knownMaxHp) {
                archive(table.columns[column][row]);
            }
        }
        // Version 1 did not keep a unit's starting hp. What it has now is the least that can be.
        if (const Fixed hp = table.columns[column::hp][row];
            version < 2 && character.maxHp == none &&
            hp > character.variables[column::hp].initial) {
            table.columns[character.knownMaxHp][row] = hp;
        }
    }

    void travel(UnitId unit) {
        Travel it = unit.index < world.travels.size() ? world.travels[unit.index] : Travel();
        archive.all(it.step, it.end, it.climb);
        if (archive.isReading()) {
            world.travels.resize(world.unitSlots.size());
            world.travels[unit.index] = it;
        }
    }

    void states(Unit& it, const compiled::Character& character, Lag& lag) {
        Start start = world.starts.valueOf(it.start);
        leaf(it.layer.state, character, 0);
        leaf(it.layer.last, character, 0);
        leaf(start.state, character, none);
        archive.indexOrNone(start.skill, character.skills.size());
        Combo combo = world.combos.valueOf(it.combo);
        archive.all(it.layer.stateTicks, it.freeze, it.isFrozen);
        if (version < 2) {
            archive(lag.skipsThisTick);
        }
        archive.all(combo.hits, combo.juggle, it.target, it.team);
        if (archive.isReading()) {
            world.starts.assign(it.start, start);
            world.combos.assign(it.combo, combo);
        }
    }

    void unit(Table& table, Index row, const compiled::Character& character) {
        // Writing must change nothing, so that a const world can be read from any thread.
        Unit upToDate = table.units[row];
        upToDate.countSleep(world.playPhases);
        Unit& it = archive.isReading() ? table.units[row] : upToDate;
        variables(table, row, character);
        if (version >= 2 && world.pause == Pause::BeforeHit) {
            travel(table.ids[row]);
        }
        Lag lag{table.ids[row]};
        states(it, character, lag);
        if (version < 2) {
            archive.within(lag.ticks, 0, 2);
        }
        timeline(it, it.layer, character, lag);
        const std::size_t others = character.layers.size() - 1;
        for (Index layer = 0; layer < others; ++layer) {
            otherLayer(it, table.otherLayers[row * others + layer], character, layer + 1);
        }
        waiting(it, character);
        if (version < 2) {
            lateInputs(lag, character);
            lags.push_back(std::move(lag));
        }
        data(it.layer.payload);
        it.statusTraits = statuses(it.statuses, character);
        cooldowns(it.cooldowns);
        archive.pooled(world.levels, it.levels,
                       [&](SkillLevel& each) { archive.all(each.family, each.level); });
        archive.pooled(world.knockbacks, it.knockback, [&](Knockback& knockback) {
            archive.all(knockback.distance, knockback.frames, knockback.framesDone);
            archive.choice(knockback.ease, Ease::InOut);
            if (version >= 2) {
                archive.all(knockback.attacker, knockback.cornerPush, knockback.hasMetWall);
            }
        });
        archive.pooled(world.extras, it.extras, [&](Extras& each) { extras(each, character); });
        archive.require(!archive.isReading() || world.extras.size(it.extras) <= 1);
    }

    /// Every slot is named once: by a row, or in the list of free ones.
    void unitSlots() {
        if (version >= 2) {
            archive(world.countsGenerations);
        } else {
            world.countsGenerations = true;
        }
        Index count = 0;
        archive.list(world.unitSlots, [&](UnitSlot& slot) {
            std::string name(world.keyNames[count]);
            archive.all(slot.generation, slot.keyNumber, name);
            if (archive.isReading()) {
                world.keyNames.set(count, name);
            }
            ++count;
        });
        std::vector<bool> isNamed(world.unitSlots.size());
        const auto name = [&](Index& slot) {
            archive.index(slot, isNamed.size());
            archive.require(archive.isSound() && !isNamed[slot]);
            if (archive.isSound()) {
                isNamed[slot] = true;
            }
        };
        for (Index character = 0; character < project.characters.size(); ++character) {
            const Table* table = findTable(world, character);
            CopiedVector<UnitId> ids = table == nullptr ? CopiedVector<UnitId>() : table->ids;
            archive.list(ids, [&](UnitId& id) { name(id.index); });
            if (archive.isReading() && !ids.empty()) {
                tableOf(world, project, character).ids = std::move(ids);
            }
        }
        std::vector<Index> free;
        for (Index slot = world.freeSlot; slot != none; slot = world.unitSlots[slot].next) {
            free.push_back(slot);
        }
        archive.list(free, name);
        archive.require(std::ranges::find(isNamed, false) == isNamed.end());
        if (archive.isReading() && archive.isSound()) {
            seat(free);
        }
    }

    void seat(const std::vector<Index>& free) {
        for (const Index slot : std::views::reverse(free)) {
            world.unitSlots[slot].next = std::exchange(world.freeSlot, slot);
        }
        seatUnits(world);
        for (Table& table : world.tables) {
            table.columns = Columns(table.columns.size(), table.ids.size());
            table.otherLayers.resize(table.ids.size() * table.otherLayerCount);
            for (UnitId& id : table.ids) {
                id.generation = world.unitSlots[id.index].generation;
                table.units.push_back({.keyHash = hashOf(keyOf(world, id))});
                table.wakeups.addRow();
            }
        }
        rebuildKeyBuckets(world);
    }

    void all() {
        clock();
        unitSlots();
        for (Index index = 0; index < project.characters.size() && archive.isSound(); ++index) {
            Table* table = findTable(world, index);
            bool isPinned = table != nullptr && table->isPinned;
            archive(isPinned);
            if (archive.isReading() && isPinned) {
                table = &tableOf(world, project, index);
                table->isPinned = true;
            }
            for (Index row = 0; table != nullptr && row < table->ids.size() && archive.isSound();
                 ++row) {
                unit(*table, row, *table->character);
            }
        }
        archive.list(world.projectiles, [&](Projectile& each) { projectile(each); });
        if (version >= 2) {
            transferHookQueue(archive, world);
        }
    }
};

} // namespace waza::runtime
