#pragma once

#include "core/model/tracks/aiming.h"
#include "core/model/tracks/chain.h"
#include "core/model/tracks/hit.h"

namespace waza::model {

struct ProjectileKey : Keyframe {
    static constexpr std::string_view tag = "Projectile";
    Point origin;
    Expression vx;
    Expression vy;
    Expression gravity;
    Expression lifetime{"60"};
    Expression pierce;
    Expression every;
    std::string look;
    Shape shape;
    Hit hit;
    Aiming aiming;
    Expression homing;
    Expression arc;
    Solid solid;
    Mount mount;
    Chain chain;
    Expression up;
    Expression count;
    Expression spread;
    Expression bounces;
    Expression bounceRange{"200"};
    Expression bounceDamage;
    Expression strength;
};

inline void describe(Fields<ProjectileKey>& fields) {
    describeItem(fields, "Fires a projectile. Its direction and values are set when it is fired, "
                         "and it flies on after the skill ends.");
    fields.add(
        "origin", &ProjectileKey::origin, "Origin",
        "Where the projectile starts, measured from its anchor (by default, the unit's origin).");
    fields
        .add("mount", &ProjectileKey::mount, "Mount", "The height or the bone at which it appears.")
        .spliced();
    fields
        .add("aiming", &ProjectileKey::aiming, "Aiming",
             "The point that it is placed from, and the direction that it points in.")
        .spliced();
    fields.add("vx", &ProjectileKey::vx, "Forward", "The projectile's forward speed.")
        .in("px/frame");
    fields
        .add("vy", &ProjectileKey::vy, "Down",
             "The projectile's downward speed. In a 3D arena, its speed to the right.")
        .in("px/frame");
    fields.add("up", &ProjectileKey::up, "Up", "In a 3D arena: the projectile's upward speed.")
        .in("px/frame")
        .needs("3d");
    fields
        .add("gravity", &ProjectileKey::gravity, "Gravity",
             "How much falling speed the projectile gains on every frame.")
        .in("px/frame²");
    fields
        .add("lifetime", &ProjectileKey::lifetime, "Lifetime",
             "How long the projectile flies, unless a wall or the floor stops it first.")
        .in("frames");
    fields
        .add("homing", &ProjectileKey::homing, "Homing",
             "How fast the projectile turns toward the target that the unit had when it fired.")
        .in("degrees/frame")
        .needs("aim");
    fields
        .add("arc", &ProjectileKey::arc, "Arc",
             "Lobs the projectile this high, so that it lands on the aim point or the target when "
             "its lifetime ends.")
        .in("px")
        .needs("aim");
    fields
        .add("pierce", &ProjectileKey::pierce, "Pierce",
             "How many hits the projectile survives. With 0, it ends on its first hit.")
        .in("hits");
    fields
        .add("every", &ProjectileKey::every, "Hit again every",
             "The time after which it can hit the same victim again, for a multi-hit attack.")
        .in("frames");
    fields
        .add("count", &ProjectileKey::count, "Count",
             "How many projectiles are fired at once, up to 64.")
        .needs("spreads");
    fields
        .add("spread", &ProjectileKey::spread, "Spread",
             "The angle between the first and the last projectile when several are fired. 360 "
             "makes an even ring.")
        .in("degrees")
        .needs("spreads");
    fields
        .add("bounces", &ProjectileKey::bounces, "Bounces",
             "How many times the projectile bounces from a victim to the nearest unit that it has "
             "not hit yet.")
        .needs("bounces");
    fields
        .add("bounce_range", &ProjectileKey::bounceRange, "Bounce range",
             "The maximum distance from one victim to the next in a bounce.")
        .in("px")
        .needs("bounces");
    fields
        .add("bounce_damage", &ProjectileKey::bounceDamage, "Bounce damage",
             "Each bounce multiplies the projectile's damage and healing by this.")
        .needs("bounces");
    fields
        .add("strength", &ProjectileKey::strength, "Strength",
             "Lets the projectile clash with enemy projectiles and areas that also have a "
             "strength. Each loses as much strength as the other has.")
        .needs("clashes");
    fields
        .add("chain", &ProjectileKey::chain, "Chain",
             "Lets another projectile or area of this skill start this one.")
        .spliced();
    fields.add("look", &ProjectileKey::look, "Look", "The effect that shows the projectile.")
        .refers(Referent::Effect);
    fields
        .add("shape", &ProjectileKey::shape, "Shape",
             "The shape that hits, relative to the projectile's position.")
        .spliced();
    fields
        .add("solid", &ProjectileKey::solid, "Solid",
             "The shape that hits, relative to the projectile's position.")
        .spliced();
    fields.add("hit", &ProjectileKey::hit, "Hit", "What the hit does to its victim.").spliced();
}

} // namespace waza::model
