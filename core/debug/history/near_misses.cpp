#include "core/debug/history/near_misses.h"

#include "core/debug/explain/hit_gaps.h"
#include "core/debug/explain/wordings.h"
#include "core/runtime/combat/hit_data.h"
#include "core/runtime/skills/statuses.h"

#include <algorithm>

namespace waza::debug {
namespace {

/// A miss by more than this was not near.
int mostFramesOff(const recording::Run& run) {
    return std::max(run.bundle().fps() / 10, 1);
}

/// Likewise: a third of the victim's size, so that it suits pixel art and centimetres alike.
int mostPixelsOff(const compiled::Character& victim) {
    constexpr int least = 8;
    const Box body = victim.body.value_or(Box());
    return std::max(static_cast<int>((std::max(body.width, body.height) / 3).toInt()), least);
}

/// A play that lasts longer is judged by its beginning.
int longestPlayOf(const recording::Run& run) {
    constexpr int seconds = 10;
    return seconds * run.bundle().fps();
}

bool isCrowded(const recording::Run& run) {
    // The cost of a tick is half the number of units.
    return run.costOf(2) > NearMissFinder::mostUnits;
}

/// What a run's events tell of one play of a skill.
struct PlayExtent {
    int lastTick = 0;
    bool hasHit = false;
    std::optional<int> end; ///< Of the skill itself.
    std::set<std::int64_t> projectiles;
};

/// It goes by the ticks before `end`, and is decided if its `lastTick` is one of them.
PlayExtent extentOfPlay(const recording::Run& run, std::size_t index, int end) {
    const std::span<const Event> events = run.history().events;
    const Event& start = events[index];
    const int limit = start.tick + longestPlayOf(run);
    PlayExtent play{limit};
    std::set<std::int64_t> flying;
    bool isPlayedAgain = false;
    for (const Event& event : events.subspan(index + 1)) {
        if (event.tick >= end || event.tick > play.lastTick) {
            break;
        }
        if (event.unit != start.unit) {
            continue;
        }
        const bool isOwn =
            !isPlayedAgain && (event.name == start.name || event.detail == start.name);
        const auto id = [&] { return run.history().field(event, "id").toInt(); };
        const bool lands = event.type == EventType::Hit || event.type == EventType::HitCancelled ||
                           event.type == EventType::Clash;
        if (isOwn && lands && event.other != event.unit) {
            return {event.tick, true};
        }
        if (isOwn && event.type == EventType::SkillStart) {
            isPlayedAgain = true;
        } else if (isOwn && event.type == EventType::ProjectileStart) {
            play.projectiles.insert(id());
            flying.insert(id());
            play.lastTick = limit;
        } else if (isOwn && event.type == EventType::SkillEnd) {
            play.end = event.tick;
        } else if (event.type != EventType::ProjectileEnd || flying.erase(id()) == 0) {
            continue;
        }
        if (play.end && flying.empty() && play.lastTick == limit) {
            play.lastTick = std::min(event.tick + mostFramesOff(run), limit);
        }
    }
    return play;
}

/// The shapes of one tick.
struct ShapeFrame {
    struct Victim {
        HurtShapes shapes;
        bool isInvulnerable = false;
    };

    int tick = 0;
    Vector3 place; ///< The attacker's.
    std::vector<HitShape> hits;
    std::map<UnitId, Victim> victims;
};

struct ReplayedPlay {
    std::vector<ShapeFrame> frames;
    std::set<UnitId> targets; ///< Those whom its hits are meant for.
};

ReplayedPlay replayShapes(const recording::Run& run, const Event& start, const PlayExtent& extent) {
    ReplayedPlay play;
    World world = run.copyBefore(start.tick - mostFramesOff(run));
    for (; world.tick() <= extent.lastTick; run.script().stepFromHit(world)) {
        run.script().stepToHit(world);
        const std::optional<runtime::UnitRef> self = refOf(world.internals(), start.unit);
        ShapeFrame& frame = play.frames.emplace_back(ShapeFrame{world.tick()});
        if (!self) {
            continue;
        }
        frame.place =
            raised(self->position(),
                   world.arena().kind == ArenaKind::ThreeD ? world.height(start.unit) : 0);
        frame.hits = hitShapesOf(world, start.unit, start.name);
        // The boxes of an earlier or a later play are not its own.
        const bool isRunning =
            frame.tick >= start.tick && (!extent.end || frame.tick <= extent.end);
        std::erase_if(frame.hits, [&](const HitShape& hit) {
            return hit.projectile == 0 ? !isRunning : !extent.projectiles.contains(hit.projectile);
        });
        for (const UnitId unit : world.units()) {
            const runtime::UnitRef victim = *refOf(world.internals(), unit);
            if (unit == start.unit || world.get(unit, "hp") <= 0) {
                continue;
            }
            frame.victims[unit] = {hurtShapesOf(world, unit),
                                   hasFlag(victim, model::StatusFlag::Invulnerable)};
            if (std::ranges::any_of(frame.hits, [&](const HitShape& hit) {
                    return isMeantFor(attackerOf(*self), hit.rules, victim);
                })) {
                play.targets.insert(unit);
            }
        }
    }
    return play;
}

/// How near one play came to one unit.
struct Approach {
    struct Best {
        int amount = 0;
        int tick = 0;
        ObjectId source = 0;
    };

    std::optional<Best> pixels;
    std::optional<Best> frames;
    bool isEarly = false;
    bool hasTouched = false; ///< Then it has another reason than its place or its time.

    std::pair<int, int> rank() const {
        constexpr int far = std::numeric_limits<int>::max();
        return {pixels ? pixels->amount : far, frames ? frames->amount : far};
    }
};

/// If the box ends or begins on that frame, as `step` is 1 or -1: the fewest frames by which it
/// would have to stay out longer, or come out sooner, to hit.
std::optional<int> framesOff(std::span<const ShapeFrame> frames, int index, const HitShape& hit,
                             UnitId unit, int step, int most) {
    for (int off = 1; off <= most; ++off) {
        const int at = index + step * off;
        if (at < 0 || at >= std::ssize(frames) ||
            std::ranges::count(frames[at].hits, hit.source, &HitShape::source) > 0) {
            break;
        }
        const runtime::Hull moved = shifted(
            hit.sweep.back(), hit.followsUnit ? frames[at].place - frames[index].place : Vector3());
        const auto victim = frames[at].victims.find(unit);
        if (victim != frames[at].victims.end() && !victim->second.isInvulnerable &&
            gapOf({.isNew = true, .sweep = {moved, moved}}, victim->second.shapes, 0)) {
            return off;
        }
    }
    return std::nullopt;
}

Approach approachTo(UnitId unit, std::span<const ShapeFrame> frames, int mostPixels,
                    int mostFrames) {
    Approach approach;
    for (int index = 0; index < std::ssize(frames); ++index) {
        const ShapeFrame& frame = frames[index];
        const auto victim = frame.victims.find(unit);
        for (const HitShape& hit : frame.hits) {
            const int toBeat = approach.pixels ? approach.pixels->amount - 1 : mostPixels;
            if (const auto gap = victim == frame.victims.end() || victim->second.isInvulnerable
                                     ? std::nullopt
                                     : gapOf(hit, victim->second.shapes, toBeat)) {
                approach.pixels = {*gap, frame.tick, hit.source};
            }
            if (approach.pixels && approach.pixels->amount == 0) {
                return {.hasTouched = true};
            }
            for (const int step : {1, -1}) {
                const int most = approach.frames ? approach.frames->amount - 1 : mostFrames;
                const bool isBox = hit.projectile == 0 && !hit.sweep.empty();
                if (const auto off = framesOff(frames, index, hit, unit, step, isBox ? most : 0)) {
                    approach.frames = {*off, frame.tick, hit.source};
                    approach.isEarly = step > 0;
                }
            }
        }
    }
    return approach;
}

std::optional<NearMiss> nearMissOf(const EventFormatter& formatter, std::size_t index,
                                   const PlayExtent& extent) {
    const recording::Run& run = formatter.run();
    const Event& start = run.history().events[index];
    const ReplayedPlay play = replayShapes(run, start, extent);
    Approach best;
    UnitId victim;
    for (const UnitId unit : play.targets) {
        const Approach approach = approachTo(
            unit, play.frames, mostPixelsOff(formatter.characterOf(unit)), mostFramesOff(run));
        if (!approach.hasTouched && approach.rank() < best.rank()) {
            best = approach;
            victim = unit;
        }
    }
    if (!victim) {
        return std::nullopt;
    }
    const Approach::Best& nearest = best.pixels ? *best.pixels : *best.frames;
    NearMiss miss{.event = {.type = EventType::Miss,
                            .tick = nearest.tick,
                            .unit = start.unit,
                            .other = victim,
                            .name = start.name,
                            .source = nearest.source},
                  .what = words::nearlyHits(formatter.nameOf(victim)),
                  .start = index,
                  .lastTick = extent.lastTick};
    if (best.pixels) {
        miss.cause.push_back(words::missedBy(std::to_string(best.pixels->amount)));
    }
    if (best.frames) {
        miss.cause.push_back(
            (best.isEarly ? words::earlyBy : words::lateBy)(framesText(best.frames->amount)));
    }
    miss.cause.push_back(words::with(formatter.text(start.name)));
    return miss;
}

} // namespace

bool NearMissFinder::isLookedAt(const EventFormatter& formatter, const Event& event, bool isCrowd) {
    if (event.type != EventType::SkillStart ||
        (isCrowd && (unit_.empty() || formatter.nameOf(event.unit) != unit_))) {
        return false;
    }
    const auto [known, isNew] = attacks_.try_emplace(event.source);
    if (isNew) {
        const auto& skills = formatter.characterOf(event.unit).skills;
        const compiled::Index skill = compiled::indexOf(skills, event.name);
        known->second = skill != compiled::none && skills[skill].isOffensive;
    }
    return known->second;
}

std::vector<NearMiss> NearMissFinder::findMore(const EventFormatter& formatter, int end,
                                               const std::string& unit,
                                               ProgressToken::Cost allowance) {
    // To reach the skill from a checkpoint, and for listing every unit's shapes.
    constexpr int ticksToReach = 60;
    constexpr int timesDearer = 4;
    const recording::Run& run = formatter.run();
    const std::span<const Event> events = run.events(0, end);
    unit_ = unit;
    isBehind_ = false;
    if (scanned_ >= events.size() && undecided_.empty()) {
        return {};
    }
    const bool isCrowd = isCrowded(run);
    for (; scanned_ < events.size(); ++scanned_) {
        if (isLookedAt(formatter, events[scanned_], isCrowd)) {
            undecided_.insert(undecided_.end(), scanned_);
        }
    }
    std::vector<NearMiss> found;
    for (auto index = undecided_.begin(); index != undecided_.end() && *index < events.size();) {
        if (allowance <= 0) {
            isBehind_ = true;
            break;
        }
        const PlayExtent extent = extentOfPlay(run, *index, end);
        if (extent.lastTick >= std::min(end, run.length())) {
            ++index;
            continue;
        }
        if (!extent.hasHit) {
            allowance -=
                timesDearer * run.costOf(ticksToReach + extent.lastTick - events[*index].tick);
            if (std::optional<NearMiss> miss = nearMissOf(formatter, *index, extent)) {
                found.push_back(std::move(*miss));
            }
        }
        index = undecided_.erase(index);
    }
    return found;
}

void NearMissFinder::forgetFrom(const EventFormatter& formatter, int tick) {
    const recording::Run& run = formatter.run();
    scanned_ = std::min(scanned_, run.events(0, tick).size());
    undecided_.erase(undecided_.lower_bound(scanned_), undecided_.end());
    const bool isCrowd = isCrowded(run);
    for (std::size_t index = run.events(0, tick - longestPlayOf(run)).size(); index < scanned_;
         ++index) {
        if (isLookedAt(formatter, run.history().events[index], isCrowd) &&
            extentOfPlay(run, index, tick).lastTick >= tick) {
            undecided_.insert(index);
        }
    }
}

} // namespace waza::debug
