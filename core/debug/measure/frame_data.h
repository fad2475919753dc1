#pragma once

#include "core/base/progress_token.h"
#include "core/compile/tables.h"
#include "core/debug/measure/skill_probe.h"
#include "waza/bundle.h"

#include <set>

namespace waza::debug {

/// What one skill does when one character plays it. A figure that has no meaning is left out.
struct FrameData {
    std::string character;
    std::string skill;
    int level = 1;
    std::string dummy; ///< The character that took the hits; empty for a plain dummy, or none.

    // In frames. The first three add up to `total`, so `active` includes the gaps between hits.
    std::optional<int> startup;
    std::optional<int> active;
    std::optional<int> recovery;
    std::optional<int> total; ///< None for a skill that never ends.
    std::vector<int> rhythm;  ///< `active` in parts: a hit, a gap, a hit and so on.
    std::optional<int> onHit;
    std::optional<int> onGuard;
    int cooldown = 0;
    /// From one start to the next, when it is used again and again. None for one that never ends.
    std::optional<int> interval;
    int charges = 0; ///< 0 for a skill with none.
    /// Of its hits that a guard can stop, if any lands.
    std::set<model::GuardHeight> heights;

    std::optional<Fixed> damage; ///< Of all its hits, without that of the statuses that they add.
    std::optional<int> hits;
    std::vector<LandedHit> landedHits;
    std::vector<LandedHit> guardedHits;
    std::optional<Fixed> reach; ///< In pixels ahead of where the attacker stood.
    Map<Fixed> cost;

    /// When it is used at its `interval`.
    std::optional<Fixed> damagePerSecond(int fps) const;
    /// `mp 10, hp 2`
    std::string costText() const;
    /// `high, low`
    std::string heightText() const;
};

enum class Levels : std::uint8_t { First, All };

/// Measures the skills of one character by playing them.
class FrameMeter {
public:
    /// Both must outlive it.
    FrameMeter(const compiled::Project& project, const compiled::Character& character);

    /// Those that the character plays, in the project's order.
    const std::vector<const model::Skill*>& skills() const { return skills_; }
    /// `skill` is one of those.
    FrameData measure(const model::Skill& skill, int level = 1) const;

private:
    friend std::vector<FrameData> measureFrames(const compiled::Project& project, Levels levels,
                                                ProgressToken& progress);

    struct Index;
    struct Opponent {
        std::string title;
        std::string open;
        std::string guarding;
        std::string crouching;
        Box body;
    };

    FrameMeter(const Index& index, const compiled::Character& character);

    /// Against a dummy that guards at the skill's heights. `probe` is one in which it hits.
    void measureOnGuard(SkillProbe probe, const Opponent& opponent, FrameData& data) const;

    const model::Character* character_;
    std::map<std::string, std::string> states_; ///< By skill.
    Arena arena_;
    model::Project source_; ///< Only what the character and its opponent need.
    std::vector<const model::Skill*> skills_;
    std::vector<Opponent> opponents_; ///< In the order to try.
    AttackerControls controls_;
    std::string crouchGuard_; ///< A status, if any of the skills hits low.
    std::optional<Bundle> stage_;
};

/// The length of the longest per-level list in the skill and its bases; at least 1.
int levelCount(const model::Project& project, const model::Skill& skill);

/// At level 1. None unless the project has that character, and it plays that skill.
std::optional<FrameData> measureSkill(const compiled::Project& project, std::string_view character,
                                      std::string_view skill);

/// Every skill of every character, at level 1.
std::vector<FrameData> measureFrames(const compiled::Project& project);
/// Nothing once `progress` is stopped.
std::vector<FrameData> measureFrames(const compiled::Project& project, Levels levels,
                                     ProgressToken& progress);

} // namespace waza::debug
