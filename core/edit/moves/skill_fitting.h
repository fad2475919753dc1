#pragma once

#include "core/model/project.h"

// Makes a skill suit the character that gets it, and the skills around it.
namespace waza::edit {

/// The window in which one move may be cancelled into the next.
inline constexpr std::string_view cancelWindow = "cancel";

/// What sizes and shapes depend on. The default is that of the templates.
struct Physique {
    Box body{-10, -44, 20, 44};
    bool is3d = false;
    bool isTopDown = false;
    std::optional<Fixed> gravity; ///< Where it is a plain number above 0.

    /// A length or a speed of the templates, for this body.
    Fixed scaled(Fixed length) const;
};

/// `character` is flattened.
Physique physiqueOf(const model::Project& project, const model::Character& character);

/// Resizes a template's shapes, speeds and distances, and keeps its launches' time in the air.
/// In 3D, it also stands its shapes up.
void fitTemplate(model::Skill& skill, const Physique& physique);

/// Whether an action of its own ends its user's hitstun, as that of a cleanse does.
bool endsOwnStun(const model::Skill& skill);
bool hasHits(const model::Skill& skill);
/// Whether it only shows an animation once, as one that was just imported does.
bool isBareAnimation(const model::Skill& skill);

/// Makes an attack of an animation. A skill with no hit gets `found`, or else a hit box in front of
/// the body. Hit boxes that do nothing get damage, stun and a push.
void makeAttack(model::Skill& skill, const Physique& physique,
                const std::optional<model::HitBoxClip>& found = {});

/// Opens the cancel window from the skill's last hit to its end, unless it has that window.
void openCancelWindow(model::Skill& skill);

/// How far its hits push in all, as far as that is written in plain numbers.
Fixed pushOf(const model::Project& project, const model::Skill& skill);
/// Has the skill step that much farther forward before its first hit.
void addStep(model::Skill& skill, Fixed distance);
/// A formula keeps its text, and gets the number added.
void lengthenStun(const model::Project& project, model::Skill& skill, int frames);
/// Halves the pushes that are plain numbers. False if there was none.
bool halvePush(const model::Project& project, model::Skill& skill);

} // namespace waza::edit
