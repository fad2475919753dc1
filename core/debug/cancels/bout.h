#pragma once

#include "core/debug/measure/player_inputs.h"
#include "core/debug/measure/readiness.h"
#include "core/debug/measure/skill_probe.h"

#include <functional>

// A fight of two units in which only a player's inputs start skills.
namespace waza::debug {

/// What is seen of one play of a skill. The numbers are ticks.
struct SkillPlay {
    UnitId unit;
    Name skill;
    std::optional<int> start;
    std::optional<int> shot; ///< It launched its first projectile.
    std::optional<int> hit;  ///< The first.
    std::optional<int> lastHit;
    std::optional<int> end; ///< The first on which it no longer plays.
    bool isGuarded = false; ///< Its first hit was.
};

/// A copy is a separate fight. It points to the inputs that it was given.
class Bout {
public:
    explicit Bout(ProbeFight fight) : fight_(std::move(fight)) {}

    const World& world() const { return fight_.world; }
    int tick() const { return fight_.world.tick(); }
    UnitId attacker() const { return fight_.attacker; }
    UnitId opponent() const { return fight_.dummy; }
    /// Along the ground, from origin to origin.
    Fixed distance() const;

    /// The sequence's tick 0 is to fall on `tick`.
    void give(const InputSequence& inputs, int tick) { inputs_.emplace_back(&inputs, tick); }
    /// Takes on all that another was given, to play the same fight again.
    void giveInputsOf(const Bout& other) { inputs_ = other.inputs_; }
    /// Follows the attacker's play of `skill` that starts on `tick`. Only from then on can the
    /// attacker be hit.
    void watchFirst(Name skill, int tick);
    /// Follows the unit's next play of `skill` after that. It is meant to hit the other unit.
    void watchSecond(UnitId unit, Name skill);
    /// Tells whether `victim` can act, once the first skill has hit.
    void watchVictim(UnitId victim, std::shared_ptr<const Readiness> readiness);
    /// Lets no more hits reach that unit, to see how long the earlier ones keep it.
    void shieldVictim() { fight_.world.addStatus(victim_, "Invulnerable"); }
    void report(EventType type) { fight_.world.setReported(type, true); }

    /// The world as the next tick begins, with that tick's inputs.
    World withInputs() const;
    void step();
    void stepTo(int tick);

    /// The last tick's switches and starts of skills.
    std::span<const Event> starts() const { return starts_; }
    /// Whether the play has ended, with all its projectiles.
    bool isOver(const SkillPlay& play) const;
    const SkillPlay& first() const { return first_; }
    const SkillPlay& second() const { return second_; }
    /// Another attack that started in place of the second, which then no longer counts.
    Name intruder() const { return intruder_; }
    UnitId victim() const { return victim_; }
    /// The last tick so far on which a hit would have continued a combo on the victim.
    std::optional<int> lastInCombo() const { return lastInCombo_; }
    /// The last tick so far on which the victim could not act.
    std::optional<int> lastHelpless() const { return lastHelpless_; }

private:
    void giveInputs(World& world) const;
    void noteEvents();
    void note(const Event& event);
    void noteStart(const Event& start);
    void noteHit(const Event& hit);

    ProbeFight fight_;
    std::vector<std::pair<const InputSequence*, int>> inputs_;
    std::vector<Event> starts_;
    int firstDue_ = -1;
    SkillPlay first_;
    SkillPlay second_;
    Name intruder_;
    UnitId victim_;
    std::shared_ptr<const Readiness> readiness_;
    std::optional<int> lastInCombo_;
    std::optional<int> lastHelpless_;
};

/// Inputs, and what they are meant to start.
struct Move {
    const InputSequence* inputs = nullptr;
    Name skill;
    Name state; ///< It counts where there is no skill.
};

/// Tries the move on each tick from `first` up to but not `end`, each time on a copy of `bout`.
/// Where it works, `visit` gets that copy just after the tick, and returns true to stop. Ticks that
/// leave no time for its inputs are left out.
void forEachStart(Bout bout, UnitId unit, const Move& move, int first, int end,
                  const std::function<bool(Bout&)>& visit);

} // namespace waza::debug
