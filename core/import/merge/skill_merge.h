#pragma once

#include "core/import/merge/changes.h"
#include "core/model/sheet_source.h"
#include "core/model/skill.h"

#include <map>

// A three-way merge. The base is what the last import gave, so whatever the skill has that differs
// from it is the designer's, and stays. All else follows the source.
namespace waza::imports {

struct SkillMerge {
    const model::ImportedSkill& base; ///< With no items, the skill is new.
    const model::ImportedSkill& fresh;
    const std::string& sheet;
    /// What the sheet calls the source's sprites, the old ones too.
    const std::map<std::string, std::string>& spriteNames;
};

/// Returns what changed.
Diagnostics mergeSkill(model::Skill& skill, const SkillMerge& merge);

// Its parts.

struct Range {
    int start = 0;
    int end = 0;
    friend auto operator<=>(Range, Range) = default;
};

/// Carries frames from one timing of some pictures to another.
struct Retiming {
    /// In order. A picture that is gone has an empty second range.
    std::vector<std::pair<Range, Range>> pictures;

    /// Empty where its pictures are gone.
    Range operator()(Range range) const;
};

struct Retimings {
    Retiming baseToOwn;
    Retiming baseToFresh;
    Retiming freshToMerged;
    bool movesPictures = false;
};

struct Tally {
    int added = 0;
    int removed = 0;
    int changed = 0;
    int kept = 0;

    void report(const changes::Counts& texts, const model::Skill& skill, Diagnostics& out) const;
};

/// Merges the Animation clips and the length.
Retimings mergePictures(model::Skill& skill, const SkillMerge& merge, Tally& tally);

} // namespace waza::imports
