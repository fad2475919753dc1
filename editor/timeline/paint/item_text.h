#pragma once

#include "core/edit/timeline/timeline_items.h"

#include <QColor>
#include <QString>

// How the timeline words tracks and items.
namespace waza::editor {

/// The item at `index` of a track of a known type.
View itemAt(const model::Track& track, std::size_t index);
std::optional<View> findItem(const model::Skill& skill, ObjectId item);

/// Its name, or else its type.
QString trackTitle(const model::Track& track);
/// What tracks of the type do. Empty for an unknown one.
QString trackHelp(std::string_view type);
/// For icon(). A type with no picture of its own gets a plain one.
QString trackIconName(std::string_view type);
QString trackIconName(const model::Track& track);
QColor colorOf(const model::TrackType& type);
QColor colorOf(const model::Project& project, const model::Track& track);
QString easeIconName(Ease ease);
/// Its name, or else the first amount that it gives, as `Damage 12`. One that is only a key of
/// `skill`'s data shows that value.
QString itemLabel(View item, const model::Skill* skill = nullptr);
/// Its name, or else that amount alone.
QString shortItemLabel(View item, const model::Skill* skill);
/// ` ↑` for a hit that launches, ` ↓` for one that spikes, ` →` for one that throws along the
/// ground.
QString launchMark(const model::Project& project, View item);
/// As `Event “swing”`.
QString itemTitle(const model::Skill& skill, ObjectId item);
/// As `when shot hits`. Empty for an item that no other starts.
QString starterText(View item);
/// As `1.25× · fade 4`: how a clip of `source` is played.
QString playbackText(const model::AnimationClip& clip, const model::Model* source, int fps);
/// As `frame 6` or `start 6, end 9, length 3`.
QString spanText(edit::Span span);

} // namespace waza::editor
