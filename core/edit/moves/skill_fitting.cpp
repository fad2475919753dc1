#include "core/edit/moves/skill_fitting.h"

#include "core/edit/symbols/scope.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"

#include <algorithm>

namespace waza::edit {
namespace {

constexpr std::string_view stepTrack = "Step in";

void resize(Fixed& length, const Physique& physique) {
    length = physique.scaled(length);
}

void resize(Expression& length, const Physique& physique) {
    if (const std::optional<Fixed> number = Fixed::parse(length.text)) {
        length.text = physique.scaled(*number).toString();
    }
}

void resize(model::Shape& shape, const Physique& physique) {
    const auto all = [&](auto&... lengths) { (resize(lengths, physique), ...); };
    if (shape.box) {
        all(shape.box->x, shape.box->y, shape.box->width, shape.box->height);
    }
    if (shape.circle) {
        all(shape.circle->x, shape.circle->y, shape.circle->radius);
    }
}

/// From the side, y is the height. A circle becomes a ring on the ground.
void standUp(model::KeyedShape& shape) {
    if (const std::optional<Box> box = std::exchange(shape.first.box, {})) {
        shape.solid.cuboid = {.x = box->x + box->width / 2,
                              .z = -box->y - box->height / 2,
                              .length = box->width,
                              .width = box->height,
                              .height = box->height};
    } else if (shape.first.circle) {
        shape.first.circle->y = 0;
    }
}

void fitItem(model::HitBoxClip& clip, const Physique& physique) {
    resize(clip.shape.first, physique);
    // A long body, such as an animal's, would cover most of the box.
    if (const Fixed beyond = physique.body.x + physique.body.width - physique.scaled(10);
        clip.shape.first.box && beyond > 0) {
        clip.shape.first.box->x += beyond;
    }
    if (physique.is3d) {
        standUp(clip.shape);
    }
}

void fitItem(model::ProjectileKey& key, const Physique& physique) {
    const auto all = [&](auto&... lengths) { (resize(lengths, physique), ...); };
    all(key.shape, key.origin.x, key.origin.y, key.vx);
    if (!key.bounces.empty()) {
        resize(key.bounceRange, physique);
    }
    if (physique.is3d && key.shape.circle) {
        key.solid.sphere = {.radius = std::exchange(key.shape.circle, {})->radius};
        key.mount.elevation = -std::exchange(key.origin.y, 0);
    }
}

void fitItem(model::AreaKey& key, const Physique& physique) {
    resize(key.shape, physique);
    resize(key.aiming.reach, physique);
}

/// From above, a unit faces only left or right, and a dash should go any way.
void fitItem(model::MotionClip& clip, const Physique& physique) {
    if (physique.isTopDown) {
        clip.toward = model::Toward::Aim;
        clip.fixed = true;
    }
}

void fitItem(Object& /*item*/, const Physique& /*physique*/) {}

template <class AnySkill, class Visit> void forEachHitOf(AnySkill& skill, const Visit& visit) {
    forEachItemIn(skill, [&](auto& item) {
        if constexpr (requires { item.hit; }) {
            visit(item.hit);
        }
    });
}

template <class Item> void addOwnTrackOf(model::Skill& skill, Item item) {
    skill.tracks.emplace_back().items = std::vector{std::move(item)};
}

model::HitBoxClip usualHitBox(const model::Skill& skill, const Physique& physique) {
    model::HitBoxClip clip;
    clip.start = skill.length / 3;
    clip.end = std::min(clip.start + 4, skill.length);
    clip.shape.first.box = {10, -38, 36, 24};
    fitItem(clip, physique);
    return clip;
}

/// Where a skill with no hit has done what it is for.
int endOfEffects(const model::Skill& skill) {
    int end = 0;
    forEachItemIn(skill, [&]<class Item>(const Item& item) {
        if constexpr (std::is_same_v<Item, model::MotionClip>) {
            end = std::max(end, item.end);
        } else if constexpr (std::is_same_v<Item, model::EventKey> ||
                             std::is_same_v<Item, model::SpawnKey>) {
            end = std::max(end, item.frame + 1);
        }
    });
    return end > 0 ? end : skill.length / 2;
}

} // namespace

Fixed Physique::scaled(Fixed length) const {
    const Fixed usual = Physique().body.height;
    // Round numbers are worth more than a close fit.
    if (abs(body.height - usual) * 5 <= usual) {
        return length;
    }
    const Fixed exact = length * body.height / usual;
    const int steps = abs(exact) < 2 ? 100 : abs(exact) < 10 ? 10 : 1;
    const Fixed half = Fixed(exact < 0 ? -1 : 1) / 2;
    return Fixed((exact * steps + half).toInt()) / steps;
}

Physique physiqueOf(const model::Project& project, const model::Character& character) {
    Physique physique{.is3d = hasArena(project, ArenaKind::ThreeD, &character),
                      .isTopDown = hasArena(project, ArenaKind::TopDown, &character)};
    if (character.body && character.body->height > 0) {
        physique.body = *character.body;
    } else if (physique.is3d || !character.model.empty()) {
        physique.body = {-30, -180, 60, 180};
    }
    if (const Fixed gravity = Fixed::parse(character.gravity.text).value_or(0); gravity > 0) {
        physique.gravity = gravity;
    }
    return physique;
}

void fitTemplate(model::Skill& skill, const Physique& physique) {
    for (auto& [name, value] : skill.data) {
        if (name == "speed" || name == "reach") {
            resize(value, physique);
        }
    }
    forEachItemIn(skill, [&](auto& item) { fitItem(item, physique); });
    forEachHitOf(skill, [&](model::Hit& hit) {
        if (hit.push) {
            resize(hit.push->distance, physique);
        }
        if (hit.launch && physique.gravity) {
            // The templates are written for a gravity of 0.4.
            const Fixed up = Fixed::parse(hit.launch->up.text).value_or(0);
            hit.launch->up.text = (up * *physique.gravity * 5 / 2).toString();
        } else if (hit.launch) {
            resize(hit.launch->up, physique);
        }
    });
}

bool endsOwnStun(const model::Skill& skill) {
    const auto endsStun = [](const std::vector<Expression>& actions) {
        return std::ranges::count(actions, "stun = 0", &Expression::text) > 0;
    };
    bool found = std::ranges::any_of(model::itemsOf<model::EventKey>(skill),
                                     [&](const auto* key) { return endsStun(key->actions); });
    forEachHitOf(skill, [&](const model::Hit& hit) {
        found |=
            std::ranges::count(hit.affects, model::Side::Self) > 0 && endsStun(hit.victimActions);
    });
    return found;
}

bool hasHits(const model::Skill& skill) {
    bool found = false;
    forEachHitOf(skill, [&](const model::Hit&) { found = true; });
    return found;
}

bool isBareAnimation(const model::Skill& skill) {
    return !skill.loop && !skill.tracks.empty() &&
           std::ranges::all_of(skill.tracks, [](const model::Track& track) {
               return holds<model::AnimationClip>(track) || holds<model::HurtBoxClip>(track);
           });
}

void makeAttack(model::Skill& skill, const Physique& physique,
                const std::optional<model::HitBoxClip>& found) {
    constexpr int leastStun = 16;
    if (!hasHits(skill)) {
        addOwnTrackOf(skill, found.value_or(usualHitBox(skill, physique)));
    }
    // The victim recovers no sooner than the attacker.
    const std::vector<Span> active = activeSpans(skill);
    const int recovery = skill.length - (active.empty() ? 0 : active.front().start);
    forEachHitOf(skill, [&](model::Hit& hit) {
        if (!hit.damage.empty() || !hit.stun.empty() || !hit.preset.empty()) {
            return;
        }
        if (findEntry(skill.data, "damage") == nullptr) {
            skill.data.push_back({"damage", {"10"}});
        }
        hit.damage = {"skill.damage"};
        hit.stun = {std::to_string(std::max(recovery, leastStun))};
        hit.stop = {"4"};
        hit.push = model::Push{.distance = {physique.scaled(6).toString()}, .frames = {"6"}};
    });
    openCancelWindow(skill);
}

void openCancelWindow(model::Skill& skill) {
    if (std::ranges::any_of(model::itemsOf<model::WindowClip>(skill),
                            [](const auto* clip) { return clip->name == cancelWindow; })) {
        return;
    }
    constexpr int shortest = 4;
    const std::vector<Span> active = activeSpans(skill);
    model::WindowClip window;
    window.name = cancelWindow;
    window.end = skill.length;
    window.start = active.empty() ? std::min(endOfEffects(skill), skill.length - shortest)
                                  : std::max(std::min(active.back().end, skill.length - shortest),
                                             active.back().start + 1);
    window.start = std::clamp(window.start, 0, skill.length - 1);
    addOwnTrackOf(skill, window);
}

Fixed pushOf(const model::Project& project, const model::Skill& skill) {
    Fixed total;
    std::set<std::string> groups;
    forEachHitOf(skill, [&](const model::Hit& own) {
        const model::Hit hit = flattened(project, own);
        if (hit.push && (hit.group.empty() || groups.insert(hit.group).second)) {
            total += Fixed::parse(hit.push->distance.text).value_or(0);
        }
    });
    return total;
}

void addStep(model::Skill& skill, Fixed distance) {
    for (model::Track& track : skill.tracks) {
        auto* clips = std::get_if<std::vector<model::MotionClip>>(&track.items);
        if (track.name == stepTrack && clips != nullptr && !clips->empty()) {
            Expression& x = clips->front().x;
            x.text = (Fixed::parse(x.text).value_or(0) + distance).toString();
            return;
        }
    }
    const std::vector<Span> active = activeSpans(skill);
    model::MotionClip step;
    step.end = std::max(active.empty() ? 1 : active.front().start, 1);
    step.mode = model::MotionMode::Displacement;
    step.x = {distance.toString()};
    step.ease = Ease::Out;
    addOwnTrackOf(skill, step);
    skill.tracks.back().name = stepTrack;
}

void lengthenStun(const model::Project& project, model::Skill& skill, int frames) {
    forEachHitOf(skill, [&](model::Hit& hit) {
        const model::Hit whole = flattened(project, hit);
        if (!whole.flinch) {
            return;
        }
        const std::optional<Fixed> number =
            whole.stun.empty() ? Fixed() : Fixed::parse(whole.stun.text);
        hit.stun.text = number ? (*number + frames).toString()
                               : '(' + whole.stun.text + ") + " + std::to_string(frames);
    });
}

bool halvePush(const model::Project& project, model::Skill& skill) {
    bool hasChanged = false;
    forEachHitOf(skill, [&](model::Hit& hit) {
        std::optional<model::Push> push = flattened(project, hit).push;
        const Fixed distance = push ? Fixed::parse(push->distance.text).value_or(0) : 0;
        if (distance > 0) {
            push->id = hit.push ? hit.push->id : 0;
            push->distance.text = Fixed((distance / 2).toInt()).toString();
            hit.push = std::move(push);
            hasChanged = true;
        }
    });
    return hasChanged;
}

} // namespace waza::edit
