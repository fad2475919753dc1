#include "core/base/overloaded.h"
#include "core/compile/character_scope.h"
#include "core/expr/built_ins.h"
#include "core/expr/syntax.h"
#include "core/model/built_in_events.h"

#include <algorithm>

namespace waza::compiled {
namespace {

template <class Source>
constexpr bool isOneOfTeams =
    std::is_same_v<Source, model::CustomClip> || std::is_same_v<Source, model::CustomKeyframe>;

bool hasEffect(const Hit& hit) {
    return hit.damage || hit.heal || hit.stun || hit.push.distance || hit.launches ||
           hit.status != none || hit.reaction || !hit.attackerActions.empty() ||
           !hit.victimActions.empty();
}

/// Compiles the items of one skill. A track type with a form of its own has its own `compile`.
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
        trackType_ = trackTypeOf(track);
        model::forEachItem(track, [&]<class Source>(const Source& item) {
            id_ = item.id;
            const bool isCustom = isOneOfTeams<Source>;
            Item compiled;
            compiled.track = isCustom ? Name(track.customType) : Name(Source::tag);
            compiled.source = item.id;
            compiled.when = when;
            compiled.hold(compile(item));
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
        const bool switches = item.is<StateKey>();
        checkFits(key.frame + (switches && !source_.loop ? 0 : 1), "frame");
        if (switches && !switchFrames_.insert(key.frame).second) {
            scope_.report(messages::twoStateKeys.at(at("frame"), {std::to_string(key.frame)}));
        }
        item.start = item.end = key.frame;
        (switches ? skill_.stateKeys : skill_.cues)
            .push_back({key.frame, Cue::Kind::Fire, nextItem()});
    }

    Name frameEvent(const std::string& name) {
        if (model::isReservedEvent(name)) {
            scope_.report(messages::reservedName.at(at("event"), {name}));
        }
        return name;
    }

    void checkShape(const model::Shape& shape, const model::Solid& solid, ObjectId owner,
                    bool hurts) {
        int forms = 0;
        forEachForm(shape, [&](const auto&) { ++forms; });
        forEachSolidForm(solid, [&](const auto&) { ++forms; });
        if (forms != 1) {
            scope_.report(messages::oneShape.at(placeOf(owner)));
        } else if (hurts && shape.sector) {
            scope_.report(messages::hurtSector.at(placeOf(owner, "sector")));
        }
    }

    template <class Source> ClipShape clipShape(const Source& clip, bool hurts) {
        const model::KeyedShape& written = clip.shape;
        ClipShape shape{.first = written.first,
                        .interpolate = written.interpolate,
                        .isSolid = written.solid.hasForm(),
                        .boneIndex = bone(written.bone, "bone"),
                        .endBoneIndex = bone(written.endBone, "end_bone")};
        if (!written.keys.empty() || shape.isSolid || written.solid.heights) {
            shape.keyed = std::make_shared<const model::KeyedShape>(written);
        }
        bool isEverFlat = !shape.isSolid;
        checkShape(written.first, written.solid, id_, hurts);
        for (const model::ShapeKey& key : written.keys) {
            checkShape(key.shape, key.solid, key.id, hurts);
            (key.solid.hasForm() ? shape.isSolid : isEverFlat) = true;
            if (key.at >= clip.end - clip.start && !written.interpolate) {
                scope_.report(messages::keyOutsideClip.at(placeOf(key.id, "at")));
            }
        }
        if (isEverFlat && !written.bone.empty()) {
            scope_.report(messages::flatOnBone.at(at("bone")));
        }
        require(!written.bone.empty() || written.endBone.empty(), "bone");
        return shape;
    }

    Index bone(const std::string& name, const char* field) {
        return bindBone(name, at(field), skill_, scope_);
    }
    Mount mount(const model::Mount& source) {
        return {source.elevation, bone(source.bone, "bone")};
    }

    /// Null for a track of a built-in type, and for a faulty one.
    const model::TrackType* trackTypeOf(const model::Track& track) {
        const bool hasClips = std::holds_alternative<std::vector<model::CustomClip>>(track.items);
        if (!hasClips && !std::holds_alternative<std::vector<model::CustomKeyframe>>(track.items)) {
            return nullptr;
        }
        const Catalog& catalog = scope_.catalog;
        const Place place = placeOf(track.id, "custom_type");
        const auto found = catalog.trackTypes.find(track.customType);
        if (found == catalog.trackTypes.end()) {
            scope_.findings.unknown(catalog.unknown(messages::unknownTrackType), place,
                                    track.customType, catalog.trackTypes);
            return nullptr;
        }
        const model::TrackType& type = catalog.project.trackTypes[found->second];
        if (hasClips != (type.kind == model::ItemKind::Clips)) {
            scope_.report(messages::otherItemKind.at(
                place, {type.name, std::string(hasClips ? model::CustomKeyframe::tag
                                                        : model::CustomClip::tag)}));
        }
        return &type;
    }

    PayloadField textField(Name name, const Expression& value) const {
        const expr::Node text{.type = expr::ValueType::Text, .value = expr::textValue(value.text)};
        return {name, Program({text}, value.text, id_, scope_.codePool())};
    }

    /// `declared` is an event's declaration or a track type, or null where any field will do.
    template <class Declaration>
    std::vector<PayloadField> payload(const Map<Expression>& data, const Declaration* declared,
                                      const Message& lack) {
        std::vector<PayloadField> fields;
        for (const auto& [name, value] : data) {
            const std::string field = "data/" + pointerStep(name);
            const expr::ValueType type =
                declared == nullptr ? expr::ValueType::Any
                                    : Catalog::fieldType(declared->fields, declared->name, lack,
                                                         name, at(field), scope_.findings)
                                          .value_or(expr::ValueType::Any);
            if (type == expr::ValueType::Text) {
                fields.push_back(textField(name, value));
            } else if (Program program = scope_.compile(value, type, id_, field)) {
                fields.push_back({name, std::move(program)});
            }
        }
        return fields;
    }

    /// A skill that was exported alone has no track types to say which fields are texts.
    CustomClip undeclaredFields(const Map<Expression>& data) {
        CustomClip item;
        for (const auto& [name, value] : data) {
            const Result<expr::Syntax> parsed = expr::parseExpression(value.text);
            if (!parsed || (parsed->isPlainName() && !scope_.hasVariable(value.text) &&
                            expr::findBuiltIn(value.text, false) == nullptr)) {
                item.data.push_back(textField(name, value));
            } else if (Program program = scope_.compile(value, expr::ValueType::Any, id_,
                                                        "data/" + pointerStep(name))) {
                item.data.push_back({name, std::move(program)});
            }
        }
        return item;
    }

    /// Every field of the track type, in its order.
    CustomClip customFields(const Map<Expression>& data) {
        if (trackType_ == nullptr) {
            return undeclaredFields(data);
        }
        const std::vector<PayloadField> given =
            payload(data, trackType_, messages::unknownTrackField);
        CustomClip item;
        for (const auto& [name, value] : trackType_->fields) {
            const Index written = indexOf(given, name);
            const Program own = written != none ? given[written].value : Program();
            std::vector<expr::Node> nodes(own.nodes().begin(), own.nodes().end());
            if (!own) {
                nodes.push_back({.value = datumOf(name, value).value});
            }
            nodes.back().type = typeOfScalar(value);
            item.data.push_back(
                {name, Program(std::move(nodes), own.text(), own.source(), scope_.codePool())});
        }
        return item;
    }

    CustomClip compile(const model::CustomClip& clip) { return customFields(clip.data); }
    CustomKeyframe compile(const model::CustomKeyframe& key) { return {customFields(key.data)}; }

    Hit hit(const model::Hit& source, const Expression& every, bool knowsVictim = true) {
        Hit hit = compileHit(source, id_, knowsVictim, scope_);
        skill_.isOffensive |= (hit.affects & sideBit(model::Side::Enemies)) != 0;
        hit.every = amount(every, "every");
        hit.group = hit.groupName ? groups_.try_emplace(hit.groupName, nextItem()).first->second
                                  : nextItem();
        return hit;
    }

    Aiming aiming(const model::Aiming& source, bool isFixed = false) {
        if (source.toward == model::Toward::Target || source.anchor == model::Anchor::Target) {
            scope_.readTargetPosition();
        }
        return {source.toward, source.anchor, amount(source.reach, "reach"), isFixed};
    }

    StateKey compile(const model::StateKey& key) { return {scope_.leaf(key.state, at("state"))}; }

    FrameEvent compile(const model::EventKey& key) {
        require(!key.event.empty(), "event");
        FrameEvent event{frameEvent(key.event), {}, scope_.actions(key.actions, id_, "do")};
        event.data =
            payload(key.data, scope_.catalog.declaration(key.event), messages::unknownPayloadField);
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
        return {clipShape(clip, false), hit(clip.hit, clip.every), aiming(clip.aiming, clip.fixed)};
    }

    HurtBox compile(const model::HurtBoxClip& clip) { return {clipShape(clip, true)}; }

    Strike compile(const model::StrikeKey& key) {
        require(!key.range.empty(), "range");
        return {amount(key.range, "range"), frameEvent(key.event), hit(key.hit, {})};
    }

    Animation compile(const model::AnimationClip& clip) {
        const std::string& sheet = clip.sheet.empty() ? scope_.out.source->sheet : clip.sheet;
        scope_.catalog.checkSheet(clip.sheet, at("sheet"), scope_.findings);
        scope_.catalog.checkSprite(sheet, clip.sprite, at("sprite"), scope_.findings);
        Animation animation{clip.sprite, sheet, clip.offset};
        bindModelClip(clip, animation, scope_);
        skill_.hasRootMotion = skill_.hasRootMotion || animation.root != nullptr;
        return animation;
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
                clip.gravity,
                aiming({clip.toward}, clip.fixed),
                amount(clip.up, "up")};
    }

    Projectile compile(const model::ProjectileKey& key) {
        require(!key.lifetime.empty(), "lifetime");
        checkShape(key.shape, key.solid, id_, false);
        scope_.out.clashes |= !key.strength.empty();
        scope_.catalog.checkEffect(key.look, at("look"), scope_.findings);
        return {key.origin,
                amount(key.vx, "vx"),
                amount(key.vy, "vy"),
                amount(key.gravity, "gravity"),
                amount(key.lifetime, "lifetime"),
                amount(key.pierce, "pierce"),
                key.look,
                key.shape,
                hit(key.hit, key.every, false),
                aiming(key.aiming),
                amount(key.homing, "homing"),
                amount(key.arc, "arc"),
                key.solid,
                mount(key.mount),
                amount(key.up, "up"),
                amount(key.count, "count"),
                amount(key.spread, "spread"),
                amount(key.bounces, "bounces"),
                key.bounces.empty() ? Program() : amount(key.bounceRange, "bounce_range"),
                amount(key.bounceDamage, "bounce_damage"),
                amount(key.strength, "strength"),
                key.chain.startedOn};
    }

    Area compile(const model::AreaKey& key) {
        Area area{compile(model::ProjectileKey{.origin = key.origin,
                                               .lifetime = key.lifetime,
                                               .look = key.look,
                                               .shape = key.shape,
                                               .hit = key.hit,
                                               .aiming = key.aiming,
                                               .solid = key.solid,
                                               .chain = key.chain,
                                               .strength = key.strength})};
        area.isArea = true;
        area.follows = key.follows;
        area.hits = hasEffect(area.hit);
        area.period = amount(key.period, "period");
        area.insideStatus = scope_.status(key.insideStatus, at("inside_status"));
        return area;
    }

    Warp compile(const model::WarpClip& clip) {
        skill_.hasRootMotion = true;
        scope_.readTargetPosition();
        return compile<model::WarpClip>(clip);
    }

    Effect compile(const model::EffectClip& clip) {
        scope_.catalog.checkEffect(clip.effect, at("effect"), scope_.findings);
        return {clip.effect, clip.origin,
                clip.attached && clip.aiming.anchor == model::Anchor::Unit, aiming(clip.aiming),
                mount(clip.mount)};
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

    template <class Source> AsWritten<Source> compile(const Source& item) {
        AsWritten<Source> compiled{item};
        const View fields = viewOf(item);
        for (const Field& field : fields.type().fields) {
            if (field.type->kind == Kind::Expression) {
                const std::string key(field.key);
                const auto& source = fields[field].template as<Expression>();
                require(!field.isRequired || !source.empty(), key.c_str());
                const expr::ValueType type = field.role == Role::Condition
                                                 ? expr::ValueType::Truth
                                                 : expr::ValueType::Number;
                compiled.programs.emplace_back(field.offset,
                                               scope_.compile(source, type, id_, key));
            }
        }
        return compiled;
    }

    Repeat compile(const model::RepeatClip& clip) {
        skill_.repeats = true;
        return compile<model::RepeatClip>(clip);
    }

    /// The names that belong to the new unit's character are checked once all are compiled.
    Spawn compile(const model::SpawnKey& key) {
        skill_.isOffensive = true;
        Spawn spawn{key.character, key.team,           key.state,
                    key.origin,    aiming(key.aiming), amount(key.lifetime, "lifetime")};
        for (const auto& [name, value] : key.variables) {
            const auto known = scope_.catalog.variables.find(name);
            const expr::ValueType type =
                known == scope_.catalog.variables.end() ? expr::ValueType::Any : known->second;
            if (Program program =
                    scope_.compile(value, type, id_, "variables/" + pointerStep(name))) {
                spawn.variables.push_back({name, std::move(program)});
            }
        }
        return spawn;
    }

    Attach compile(const model::AttachClip& clip) {
        skill_.isOffensive = scope_.out.attaches = true;
        return compile<model::AttachClip>(clip);
    }

    const model::Skill& source_;
    Skill& skill_;
    CharacterScope& scope_;
    ObjectId id_ = 0;
    const model::TrackType* trackType_ = nullptr;
    std::map<Name, Index> groups_;
    std::set<int> switchFrames_;
};

bool isCarried(const Skill& skill, const Item& clip) {
    return skill.hasRootMotion || !skill.bones.empty() ||
           std::ranges::any_of(skill.items, [&](const Item& other) {
               return other.is<Motion>() && other.start < clip.end && other.end > clip.start;
           });
}

/// A tick ends after it has opened the first frame of whatever acts in Move or Hit, or the last of
/// a hit box that sweeps, and before a frame that Decide must see.
std::vector<int> haltsOf(const Skill& skill) {
    std::set<int> halts{skill.length};
    for (const Item& item : skill.items) {
        const auto afterKeys = [&](const auto& keys) {
            halts.insert(item.start + 1);
            for (const auto& key : keys) {
                halts.insert(std::min(item.start + key.at + 1, item.end));
            }
        };
        item.visit(Overloaded{[&](const HitBox& clip) {
                                  afterKeys(clip.shape.keys());
                                  if (isCarried(skill, item)) {
                                      halts.insert(item.end);
                                  }
                              },
                              [&](const HurtBox&) { halts.insert(item.start + 1); },
                              [&](const HeldStatus&) { halts.insert(item.start + 1); },
                              [&](const Attach&) { halts.insert(item.start + 1); },
                              [&](const Motion&) { halts.insert(item.end); },
                              [&](const Warp&) { halts.insert({item.start, item.end}); },
                              [&](const Animation& clip) {
                                  if (clip.root != nullptr || !clip.paths.empty()) {
                                      halts.insert(item.end);
                                  }
                              },
                              [&](const Repeat&) { halts.insert(item.end); },
                              [&](const Window&) { halts.insert(item.start); },
                              [&](const StateKey&) { halts.insert(item.start); },
                              [](const auto&) {}});
    }
    return {halts.begin(), halts.end()};
}

bool attachesBeforeItHits(const Skill& skill) {
    int firstHit = skill.length;
    int firstAttach = skill.length;
    for (const Item& item : skill.items) {
        if (item.is<Attach>()) {
            firstAttach = std::min(firstAttach, item.start);
        } else if (item.is<HitBox>() || item.is<Strike>() || projectileIn(item) != nullptr) {
            firstHit = std::min(firstHit, item.start);
        }
    }
    return firstAttach < firstHit;
}

} // namespace

void compileTracks(const model::Skill& source, Skill& skill, CharacterScope& scope) {
    TrackCompiler compiler(source, skill, scope);
    for (const model::Track& track : source.tracks) {
        compiler.add(track);
    }
    linkChains(source, skill, scope);
    bindBonePaths(source, skill, scope);
    std::ranges::sort(skill.cues);
    std::ranges::sort(skill.stateKeys);
    scope.site = {"speed " + source.name};
    skill.speed = scope.amount(source.speed, source.id, "speed");
    if (scope.mode == CharacterScope::Mode::StandIns) {
        // Alone, a skill has `length + 1` ticks, and a stand-in variable could hold it for ever.
        skill.speed = {};
        skill.repeats = false;
    }
    if (skill.speed) {
        skill.halts = haltsOf(skill);
    }
    skill.locksAim = source.lockAim;
    skill.takesVictim = attachesBeforeItHits(skill);
}

} // namespace waza::compiled
