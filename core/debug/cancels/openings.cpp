#include "core/debug/cancels/openings.h"

#include "core/compile/compile.h"
#include "core/debug/history/unit_view.h"
#include "core/debug/measure/bisection.h"
#include "core/debug/preview/project_slicer.h"
#include "core/debug/preview/skill_preview.h"
#include "core/edit/objects.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/runtime/skills/statuses.h"

#include <algorithm>

namespace waza::debug {
namespace {

constexpr int farthestOpening = 4096;
constexpr int mostTicksToGuard = 8;
/// A character with no player chooses its attack by the distance: in multiples of touching.
constexpr std::array routeDistances{1, 3, 6, 10};

int wholeDistance(Fixed distance) {
    return static_cast<int>((distance + Fixed(1) / 2).toInt());
}

/// Until the skill is over and its victim has recovered.
void playOutFirst(Bout& bout) {
    // A state that a hit leads to may be entered a tick or two later.
    constexpr int ticksToReact = 2;
    for (const int end = bout.tick() + patienceOf(bout); bout.tick() < end; bout.step()) {
        const int busy = std::max({bout.first().lastHit, bout.lastInCombo(), bout.lastHelpless()})
                             .value_or(-ticksToReact);
        if (bout.isOver(bout.first()) && bout.tick() > busy + ticksToReact) {
            return;
        }
    }
}

} // namespace

int patienceOf(const Bout& bout) {
    constexpr int seconds = 10;
    return seconds * bout.world().bundle().fps();
}

Ring::Ring(const compiled::Project& project, const compiled::Character& attacker,
           const std::string& opponent, Opponent habit)
    : habit_(habit) {
    if (!attacker.skills.empty()) {
        stage(project, attacker, opponent);
    }
    if (!stage_) {
        return;
    }
    const compiled::Project& tables = stage_->tables();
    const auto tablesOf = [&](const std::string& name) -> const compiled::Character& {
        return *tables.characters[tables.characterIndex(name)];
    };
    attackerMoves_.emplace(staged_, tablesOf(probe_.attacker.character), std::string(performerName),
                           Point{1, 1});
    if (isGuarding()) {
        opponentMoves_.emplace(staged_, tablesOf(probe_.dummy), std::string(dummyName),
                               Point{-1, probe_.arena.kind == ArenaKind::ThreeD ? -1 : 1});
    }
    longestLead_ = std::max({attackerMoves_->inputs().longestLead(),
                             followerMoves().inputs().longestLead(), mostTicksToGuard});
}

void Ring::stage(const compiled::Project& project, const compiled::Character& attacker,
                 const std::string& opponent) {
    const model::Project flat = withFlatCharacters(project);
    const model::Character& own = *attacker.source;
    PreviewSetting setting = PreviewSettings(flat).of(own);
    setting.opponent = opponent.empty() ? setting.opponent : opponent;
    const model::Status* crouchGuard = findCrouchGuard(flat);
    staged_ = ProjectSlicer(flat).slice(std::array{
        own.name, setting.opponent, crouchGuard == nullptr ? std::string() : crouchGuard->name});

    // Of a skill preview it takes only the dummy, so that the attacker plays as it is written.
    const model::Skill& any = *findNamed(staged_.skills, project.text(attacker.skills[0].name));
    const model::Project preview = makeSkillPreview(staged_, any, own, setting);
    const model::Character& dummy = *preview.characters.back();
    model::Character other = isGuarding() ? *findNamed(flat.characters, setting.opponent) : dummy;
    other.name = dummy.name;
    other.variables = dummy.variables;
    other.body = opponentBody_ = dummy.body.value_or(plainBody);
    staged_.characters.emplace_back(std::move(other));

    const Box body = own.body.value_or(plainBody);
    touching_ =
        std::max(wholeDistance(body.x + body.width + opponentBody_.x + opponentBody_.width), 1);
    probe_ = {.arena = setting.arena,
              .attacker = {.character = own.name},
              .dummy = dummy.name,
              .isImmortal = true,
              .attackerKey = performerName,
              .dummyKey = dummyName};
    if (const auto tables = compiled::compileProject(staged_)) {
        stage_.emplace(*tables);
    }
}

Bout Ring::boutAt(int distance, Fixed height) const {
    SkillProbe probe = probe_;
    probe.place = probe.arena.kind == ArenaKind::ThreeD ? Vector3{distance, 0, height}
                                                        : Vector3{distance, -height, 0};
    ProbeFight fight(*stage_, probe);
    // An opponent with no player would attack at once.
    if (!isGuarding()) {
        fight.world.removeStatus(fight.attacker, "Invulnerable");
    }
    return Bout(std::move(fight));
}

const Route* Ring::routeTo(Name skill) {
    for (std::size_t i = 0; i < routeDistances.size(); ++i) {
        if (i == finders_.size()) {
            finders_.emplace_back(*attackerMoves_, boutAt(touching_ * routeDistances.at(i)),
                                  longestLead_ + 1);
        }
        if (const Route* route = finders_[i].find(skill)) {
            return route;
        }
    }
    return nullptr;
}

Openings& Ring::openingsOf(const model::Skill& skill) {
    const auto [known, isNew] = openings_.try_emplace(skill.name);
    Openings& openings = known->second;
    if (!isNew) {
        return openings;
    }
    openings.route = routeTo(skill.name);
    if (openings.route == nullptr) {
        return openings;
    }
    const Fixed tall = opponentBody_.height;
    // An anti-air meets its opponent off the ground.
    for (const Fixed height : {Fixed(), Fixed(4), tall / 2, tall, tall * 2}) {
        const bool canFloat = !isGuarding() && probe_.arena.kind != ArenaKind::TopDown;
        if (!openings.hitting && (height == 0 || canFloat) && !edit::activeSpans(skill).empty()) {
            openings = {openings.route, height};
            findReach(skill, openings);
        }
    }
    if (!openings.hitting) {
        openings = {openings.route};
        for (const int times : routeDistances) {
            openingAt(skill, openings, touching_ * times);
        }
    }
    return openings;
}

void Ring::findReach(const model::Skill& skill, Openings& openings) {
    const auto hitsFrom = [&](int distance) { return lands(openingAt(skill, openings, distance)); };
    const int leastStep = std::max(wholeDistance(opponentBody_.width / 2), 4);
    int before = touching_ - 1;
    for (int distance = touching_; distance < farthestOpening;
         before = std::exchange(distance, distance + std::max(leastStep, distance / 6))) {
        const bool hits = hitsFrom(distance);
        if (hits && !openings.hitting) {
            openings.hitting = {lastThatHolds(distance, before, hitsFrom), distance};
        } else if (hits) {
            openings.hitting->second = distance;
        } else if (openings.hitting) {
            openings.hitting->second = lastThatHolds(before, distance, hitsFrom);
            return;
        }
    }
    openings.isEndless = openings.hitting.has_value();
}

bool Ring::lands(const Opening* opening) const {
    return opening != nullptr && opening->after.first().hit &&
           opening->after.first().isGuarded == isGuarding();
}

const Opening* Ring::openingAt(const model::Skill& skill, Openings& openings, int distance) {
    const auto [known, isNew] = openings.played.try_emplace(distance);
    if (isNew) {
        known->second = play(skill, openings, distance);
    }
    return known->second ? &*known->second : nullptr;
}

std::optional<Bout> Ring::start(const Bout& rest, const Route& route) const {
    const int first = longestLead_ + 1;
    const std::optional<Bout> ready =
        playRoute(rest, std::span(route).first(route.size() - 1), first);
    std::optional<Bout> chosen = ready ? playRoute(*ready, std::span(route).last(1), first) : ready;
    const Move& move = route.back();
    if (!chosen || route.size() == 1 || move.inputs->steps.empty() ||
        (chosen->world().get(chosen->attacker(), "on_floor") != 0 && !isGuarding())) {
        return chosen;
    }
    // As late as it still hits: an air attack then has the most advantage, and a later part of a
    // chain leaves the opponent time to guard.
    forEachStart(*ready, ready->attacker(), move, chosen->tick() - 1,
                 lastChanceOf(move, *ready, ready->tick()), [&](const Bout& started) {
                     Bout trial = rest;
                     trial.giveInputsOf(started);
                     trial.watchFirst(move.skill, started.tick() - 1);
                     trial.stepTo(started.tick());
                     playOutFirst(trial);
                     if (trial.first().hit) {
                         chosen = started;
                     }
                     return false;
                 });
    return chosen;
}

std::optional<Opening> Ring::play(const model::Skill& skill, const Openings& openings,
                                  int distance) {
    Bout bout = boutAt(distance, openings.height);
    const std::optional<Bout> started = start(bout, *openings.route);
    if (!started) {
        return std::nullopt;
    }
    const int tick = started->tick() - 1;
    bout.giveInputsOf(*started);
    bout.watchFirst(skill.name, tick);
    const Guard* guard = isGuarding() ? &guardAgainst(skill) : nullptr;
    if (guard != nullptr) {
        // The moves before it are to land, as they did when the route was found.
        bout.give(guard->raise,
                  openings.route->size() > 1 ? tick : std::max(tick - guard->ticks, 0));
        const std::optional<UnitView> layer =
            layerPlaying(started->world(), bout.attacker(), skill.name);
        bout.watchVictim(bout.attacker(),
                         std::make_shared<const Readiness>(bout.world(), bout.attacker(), false,
                                                           layer ? layer->layer() : 0));
    } else {
        Bout settled = bout;
        settled.step();
        auto readiness = std::make_shared<Readiness>(bout.world(), bout.opponent(), false);
        readiness->noteUndisturbed(settled.world());
        bout.watchVictim(bout.opponent(), std::move(readiness));
    }
    bout.stepTo(tick - longestLead_);
    Opening opening{bout, bout};
    opening.after.stepTo(tick);
    opening.distance = wholeDistance(opening.after.distance());
    opening.after.step();
    if (!opening.after.first().start) {
        return std::nullopt;
    }
    playOutFirst(opening.after);
    if (const std::optional<int> last = opening.after.first().lastHit; last && guard != nullptr) {
        opening.before.give(guard->lower, *last + 1);
        bout.stepTo(*last + 1);
        const auto isStunned = [&] { return bout.world().get(bout.opponent(), "stun") > 0; };
        while (guard->isForced && isStunned() && bout.tick() < *last + patienceOf(bout)) {
            bout.step();
        }
        opening.firstFreeTick = bout.tick();
    }
    return opening;
}

const Ring::Guard& Ring::guardAgainst(const model::Skill& skill) {
    const std::set<model::GuardHeight> heights = guardHeightsOf(staged_, skill);
    const model::Status* crouching = findCrouchGuard(staged_);
    const std::vector<std::string> statuses =
        guardsAgainst(heights, crouching == nullptr ? "Guard" : crouching->name);
    if (const auto known = guards_.find(statuses); known != guards_.end()) {
        return known->second;
    }
    // A player would change guards between the hits of a mix, which no one held input does.
    std::optional<Guard> guard =
        statuses.size() > 1
            ? std::nullopt
            : guardByInputs(statuses.front() == "Guard" ? model::StatusFlag::Guard
                                                        : model::StatusFlag::CrouchGuard);
    if (!guard) {
        guard = {.isForced = true};
        for (const std::string& status : statuses) {
            guard->raise.steps.push_back({.unit = std::string(dummyName), .add = status});
            guard->lower.steps.push_back({.unit = std::string(dummyName), .remove = status});
        }
    }
    return guards_[statuses] = std::move(*guard);
}

std::optional<Ring::Guard> Ring::guardByInputs(model::StatusFlag flag) const {
    const std::vector<HeldInput>& held = opponentMoves_->inputs().heldInputs();
    std::vector<Guard> guards;
    guards.reserve(held.size());
    for (const HeldInput& one : held) {
        guards.push_back({{{one.press}}, {{one.release}}});
    }
    for (auto one = held.begin(); one != held.end(); ++one) {
        for (auto other = one + 1; other != held.end() && !one->press.set.empty(); ++other) {
            guards.push_back({{{one->press, other->press}}, {{one->release, other->release}}});
        }
    }
    const int fps = stage_->fps();
    for (Guard& guard : guards) {
        Bout bout = boutAt(touching_);
        bout.give(guard.raise, 1);
        const auto isUp = [&] {
            const auto self = refOf(bout.world().internals(), bout.opponent());
            return self && hasFlag(*self, flag);
        };
        for (bout.stepTo(2); !isUp() && guard.ticks < mostTicksToGuard; bout.step()) {
            ++guard.ticks;
        }
        // A parry guards too, but does not last.
        const bool cameUp = isUp();
        bout.stepTo(cameUp ? bout.tick() + fps : 0);
        if (cameUp && isUp()) {
            return guard;
        }
    }
    return std::nullopt;
}

} // namespace waza::debug
