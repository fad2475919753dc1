#include "core/compile/character_scope.h"

#include <algorithm>

namespace waza::compiled {
namespace {

/// Compiles the items of one skill. There is one `compile` for each track type.
class TrackCompiler {
public:
    TrackCompiler(const model::Skill& source, Skill& skill, CharacterScope& scope)
        : source_(source), skill_(skill), scope_(scope) {}

    void add(const model::Track& track) {
        // A salt of each type's own, so that a new Sound track moves no other track's random draws.
        const std::string owner = source_.name + ' ' + std::string(typeName(track));
        scope_.site = {owner};
        if (std::holds_alternative<std::vector<model::WindowClip>>(track.items)) {
            scope_.site.forbidden = {expr::Op::Window};
        }
        Index when = none;
        if (!track.when.empty()) {
            when = static_cast<Index>(skill_.conditions.size());
            skill_.conditions.push_back(scope_.condition(track.when, track.id));
        }
        model::forEachItem(track, [&]<class Source>(const Source& item) {
            id_ = item.id;
            Item compiled{
                .source = item.id, .track = Source::tag, .when = when, .does = compile(item)};
            schedule(item, compiled);
            skill_.items.push_back(std::move(compiled));
        });
    }

private:
    Index nextItem() const { return static_cast<Index>(skill_.items.size()); }
    Place at(std::string field) const { return placeOf(id_, std::move(field)); }
    Program amount(const Expression& source, const char* field) {
        return scope_.amount(source, id_, field);
    }

    void require(bool isGiven, const char* field) {
        if (!isGiven) {
            scope_.report(messages::missing.at(at(field), {field}));
        }
    }

    void checkFits(int neededLength, const char* field) {
        if (neededLength > source_.length) {
            scope_.report(messages::pastEnd.at(
                at(field), {std::to_string(source_.length), std::to_string(neededLength)}));
        }
    }

    void schedule(const model::Clip& clip, Item& item) {
        if (clip.end <= clip.start) {
            scope_.report(messages::emptyClip.at(
                at("end"), {std::to_string(clip.start), std::to_string(clip.end)}));
        }
        checkFits(clip.end, "end");
        item.start = clip.start;
        item.end = clip.end;
        skill_.cues.push_back({clip.start, Cue::Kind::Begin, nextItem()});
        skill_.cues.push_back({clip.end, Cue::Kind::End, nextItem()});
    }

    void schedule(const model::Keyframe& key, Item& item) {
        const bool switches = std::holds_alternative<StateKey>(item.does);
        checkFits(key.frame + (switches && !source_.loop ? 0 : 1), "frame");
        if (switches && !switchFrames_.insert(key.frame).second) {
            scope_.report(messages::twoStateKeys.at(at("frame"), {std::to_string(key.frame)}));
        }
        item.start = item.end = key.frame;
        (switches ? skill_.stateKeys : skill_.cues)
            .push_back({key.frame, Cue::Kind::Fire, nextItem()});
    }

    Name frameEvent(const std::string& name) {
        if (name == "hit" || name == "end" || name == "loop") {
            scope_.report(messages::reservedName.at(at("event"), {name}));
        }
        return name;
    }

    void checkShape(const model::Shape& shape, ObjectId owner, bool hurts) {
        if (int(shape.box.has_value()) + int(shape.circle.has_value()) +
                int(shape.sector.has_value()) !=
            1) {
            scope_.report(messages::oneShape.at(placeOf(owner)));
        } else if (hurts && shape.sector) {
            scope_.report(messages::hurtSector.at(placeOf(owner, "sector")));
        }
    }

    template <class Source> void checkKeyedShape(const Source& clip, bool hurts) {
        checkShape(clip.shape.first, id_, hurts);
        for (const model::ShapeKey& key : clip.shape.keys) {
            checkShape(key.shape, key.id, hurts);
            if (key.at >= clip.end - clip.start && !clip.shape.interpolate) {
                scope_.report(messages::keyOutsideClip.at(placeOf(key.id, "at")));
            }
        }
    }

    Push push(const std::optional<model::Push>& source) {
        if (!source) {
            return {};
        }
        return {scope_.amount(source->distance, source->id, "distance"),
                scope_.amount(source->frames, source->id, "frames"), source->ease,
                source->direction};
    }

    Hit hit(const model::Hit& source, const Expression& every) {
        skill_.isOffensive = true;
        Hit hit{amount(source.damage, "damage"),
                amount(source.stun, "stun"),
                amount(source.stop, "stop"),
                amount(source.priority, "priority"),
                amount(source.juggle, "juggle"),
                amount(source.chip, "chip"),
                amount(source.guardStun, "guard_stun"),
                amount(every, "every")};
        if (source.launch) {
            hit.launches = true;
            hit.launchUp = scope_.amount(source.launch->up, source.launch->id, "up");
            hit.launchForward = scope_.amount(source.launch->forward, source.launch->id, "forward");
        }
        hit.push = push(source.push);
        hit.guardPush = push(source.guardPush);
        hit.only = source.only;
        hit.isGrouped = !source.group.empty();
        hit.group = hit.isGrouped ? groups_.try_emplace(source.group, nextItem()).first->second
                                  : nextItem();
        hit.status = scope_.status(source.status, at("status"));
        hit.reaction = source.reaction;
        hit.effect = source.effect;
        hit.sound = source.sound;
        scope_.catalog.checkEffect(source.effect, at("effect"), scope_.findings);
        scope_.catalog.checkSound(source.sound, at("sound"), scope_.findings);
        return hit;
    }

    StateKey compile(const model::StateKey& key) { return {scope_.leaf(key.state, at("state"))}; }

    FrameEvent compile(const model::EventKey& key) {
        require(!key.event.empty(), "event");
        FrameEvent event{frameEvent(key.event), {}, scope_.actions(key.actions, id_, "do")};
        const model::EventDeclaration* declared = scope_.catalog.declaration(key.event);
        for (const auto& [name, value] : key.data) {
            const std::string field = "data/" + pointerStep(name);
            const expr::ValueType type =
                declared == nullptr
                    ? expr::ValueType::Any
                    : Catalog::payloadType(*declared, name, at(field), scope_.findings)
                          .value_or(expr::ValueType::Any);
            if (type == expr::ValueType::Text) {
                const expr::Node text{.type = type, .value = expr::textValue(value.text)};
                event.data.push_back({name, {{text}, value.text, id_}});
            } else if (Program program = scope_.compile(value, type, id_, field)) {
                event.data.push_back({name, std::move(program)});
            }
        }
        return event;
    }

    Window compile(const model::WindowClip& clip) {
        require(!clip.name.empty(), "name");
        skill_.windows.push_back(nextItem());
        return {clip.name};
    }

    HeldStatus compile(const model::StatusClip& clip) {
        require(!clip.status.empty(), "status");
        return {scope_.status(clip.status, at("status"))};
    }

    HitBox compile(const model::HitBoxClip& clip) {
        checkKeyedShape(clip, false);
        return {clip.shape, hit(clip.hit, clip.every)};
    }

    HurtBox compile(const model::HurtBoxClip& clip) {
        checkKeyedShape(clip, true);
        return {clip.shape};
    }

    Strike compile(const model::StrikeKey& key) {
        require(!key.range.empty(), "range");
        return {amount(key.range, "range"), frameEvent(key.event), hit(key.hit, {})};
    }

    Animation compile(const model::AnimationClip& clip) {
        const std::string& sheet = clip.sheet.empty() ? scope_.out.source->sheet : clip.sheet;
        scope_.catalog.checkSheet(clip.sheet, at("sheet"), scope_.findings);
        scope_.catalog.checkSprite(sheet, clip.sprite, at("sprite"), scope_.findings);
        return {clip.sprite, sheet, clip.offset};
    }

    Motion compile(const model::MotionClip& clip) {
        if (clip.x.empty() && !clip.endX.empty()) {
            scope_.report(messages::needsOther.at(at("end_x"), {"end_x", "x"}));
        }
        if (clip.y.empty() && !clip.endY.empty()) {
            scope_.report(messages::needsOther.at(at("end_y"), {"end_y", "y"}));
        }
        return {clip.mode,
                amount(clip.x, "x"),
                amount(clip.y, "y"),
                amount(clip.endX, "end_x"),
                amount(clip.endY, "end_y"),
                clip.ease,
                clip.gravity};
    }

    Projectile compile(const model::ProjectileKey& key) {
        require(!key.lifetime.empty(), "lifetime");
        checkShape(key.shape, id_, false);
        scope_.catalog.checkEffect(key.look, at("look"), scope_.findings);
        return {key.origin,
                amount(key.vx, "vx"),
                amount(key.vy, "vy"),
                amount(key.gravity, "gravity"),
                amount(key.lifetime, "lifetime"),
                amount(key.pierce, "pierce"),
                key.look,
                key.shape,
                hit(key.hit, key.every)};
    }

    Effect compile(const model::EffectClip& clip) {
        scope_.catalog.checkEffect(clip.effect, at("effect"), scope_.findings);
        return {clip.effect, clip.origin, clip.attached};
    }

    Sound compile(const model::SoundKey& key) {
        Sound sound{{}, key.volume, scope_.salt(0)};
        for (const std::string& name : key.sounds) {
            scope_.catalog.checkSound(name, at("sounds/" + std::to_string(sound.sounds.size())),
                                      scope_.findings);
            sound.sounds.emplace_back(name);
        }
        return sound;
    }

    static Camera compile(const model::CameraClip& clip) { return {clip.shake, clip.flash}; }

    const model::Skill& source_;
    Skill& skill_;
    CharacterScope& scope_;
    ObjectId id_ = 0;
    ByName<Index> groups_;
    std::set<int> switchFrames_;
};

} // namespace

void compileTracks(const model::Skill& source, Skill& skill, CharacterScope& scope) {
    TrackCompiler compiler(source, skill, scope);
    for (const model::Track& track : source.tracks) {
        compiler.add(track);
    }
    std::ranges::sort(skill.cues);
    std::ranges::sort(skill.stateKeys);
}

} // namespace waza::compiled
