#include "editor/preview/scene.h"

#include "core/base/random.h"
#include "core/debug/history/unit_view.h"
#include "core/debug/measure/totals.h"
#include "core/model/skill_items.h"
#include "editor/document/run_builder.h"
#include "editor/document/text.h"

#include <algorithm>
#include <ranges>

namespace waza::editor::preview {
namespace {

constexpr double numberSeconds = 0.8;
constexpr double hitFlashSeconds = 0.05;
constexpr double plainSparkSeconds = 0.25;
// Beyond the longest skill: hit-stop stretches a clip, and a hit's effect follows no clip.
constexpr int secondsLookedBack = 6;
constexpr std::size_t mostTicksRemembered = 512;

// Working out an arc runs the whole world ahead.
constexpr int mostTicksOfArc = 120;
constexpr std::size_t mostUnitsWithArcs = 40;

QRectF usualBodyOf(const model::Character& character, ArenaKind kind) {
    const bool isLifeSize = kind == ArenaKind::ThreeD || !character.model.empty();
    return isLifeSize ? QRectF(-30, -180, 60, 180) : QRectF(-10, -44, 20, 44);
}

void addHitBoxes(std::vector<Figure>& figures, const World& world) {
    if (std::ranges::all_of(figures, [](const Figure& each) { return each.modelName.empty(); })) {
        return;
    }
    std::vector<LiveSolid> solids;
    world.listSolids(solids);
    std::map<UnitId, std::vector<ObjectId>> active;
    for (const LiveSolid& solid : solids) {
        if (solid.use == LiveShape::Use::Hit) {
            active[solid.unit].push_back(solid.source);
        }
    }
    for (Figure& figure : figures) {
        figure.hitBoxes = std::move(active[figure.unit]);
    }
}

/// From -1 to 1, and the same each time that a tick is shown.
double jolt(int tick, std::uint64_t axis) {
    const double size = 0.5 + static_cast<double>(mix(tick, axis) % 100) / 200;
    return ((tick >> axis) & 1) == 0 ? size : -size;
}

/// Moves it to where its bearer is now. On a bone of a model that is absent, it stays as it began.
void attachSpark(Spark& spark, const model::EffectClip& clip, const Figure& bearer,
                 const World& world) {
    Vec3 offset = upward * clip.mount.elevation.toDouble();
    if (!clip.mount.bone.empty()) {
        const int node =
            bearer.model ? bearer.model->model->asset->findNode(clip.mount.bone) : gltf::none;
        if (node == gltf::none) {
            return;
        }
        offset += Vec3(bearer.model->nodes[node][3]);
    }
    const ArenaKind kind = debug::arenaOf(world).kind;
    const Footing base = footingOf(world, bearer, clip.id);
    const Footing footing = mounted(base, kind, offset);
    spark.facing = footing.facing;
    spark.turn = footing.turn;
    spark.at = footing.toArena().map(toQt(clip.origin));
    spark.height =
        kind == ArenaKind::TopDown && base.anchor == bearer.at ? bearer.height : footing.height;
}

/// World::listShapes() has the solids too, in the same order.
void readShapes(Scene& scene, const World& world) {
    world.listShapes(scene.shapes);
    world.listSolids(scene.solids);
    std::vector<LiveShape> flat;
    auto solid = scene.solids.begin();
    for (const LiveShape& shape : scene.shapes) {
        if (shape.use == LiveShape::Use::Projectile) {
            scene.keyframes[shape.id] = shape.source;
        }
        if (solid != scene.solids.end() &&
            std::tie(solid->use, solid->unit, solid->id, solid->source) ==
                std::tie(shape.use, shape.unit, shape.id, shape.source)) {
            ++solid;
        } else {
            flat.push_back(shape);
        }
    }
    scene.shapes = std::move(flat);
}

/// For a character with no rest sprite: the first picture of its entry, or else of any state.
Pose restPoseOf(const compiled::Character& character) {
    const model::Character& source = *character.source;
    Pose pose;
    for (const model::State& state : source.states) {
        const model::Skill* skill =
            state.play.empty() || (pose.sprite && state.name != source.entry)
                ? nullptr
                : model::findNamed(character.sourceSkills, state.play.back().skill);
        const auto clips = skill == nullptr ? std::vector<const model::AnimationClip*>()
                                            : model::itemsOf<model::AnimationClip>(*skill);
        if (!clips.empty() && !clips.front()->sprite.empty()) {
            const model::AnimationClip& clip = *clips.front();
            pose = {clip.sheet.empty() ? source.sheet : clip.sheet, clip.sprite, clip.offset};
        }
    }
    return pose;
}

bool isNoticed(const Event& event) {
    using enum EventType;
    // Both sides report a clash.
    return event.type == Bounce || (event.type == Clash && event.unit <= event.other) ||
           event.type == StatusResisted || event.type == CornerPush ||
           event.reason == Reason::GrabBroken;
}

void markLead(std::vector<Figure>& figures) {
    const bool hasPlayer = std::ranges::count(figures, 1, &Figure::player) > 0;
    for (Figure& figure : figures) {
        figure.isLead = hasPlayer ? figure.player == 1 : &figure == &figures.front();
    }
}

} // namespace

SceneReader::SceneReader(recording::Run& run, Poser& poser)
    : run_(&run), poser_(&poser), project_(&run.bundle().tables().source) {
    for (const model::Unit& unit : project_->scenarios.front()->units) {
        staged_[unit.name] = &unit;
    }
}

void SceneReader::meetUnits() {
    const recording::UnitDirectory& units = run_->units();
    const compiled::Project& tables = run_->bundle().tables();
    for (; unitsMet_ < units.all().size(); ++unitsMet_) {
        const Name character = units[units.all()[unitsMet_]].character;
        if (character && charactersMet_.insert(character).second) {
            readSkills(tables.characters[tables.characterIndex(character)]->sourceSkills);
        }
    }
}

void SceneReader::readSkills(const std::vector<Shared<model::Skill>>& skills) {
    for (const auto& skill : skills) {
        skills_[skill->name] = skill.get();
        longestSkill_ = std::max(longestSkill_, skill->length);
        for (const auto* clip : model::itemsOf<model::EffectClip>(*skill)) {
            effectClips_[clip->id] = clip;
        }
        for (const auto* key : model::itemsOf<model::ProjectileKey>(*skill)) {
            if (!key->arc.empty()) {
                lobs_.insert(key->id);
            }
        }
        for (const auto* key : model::itemsOf<model::AreaKey>(*skill)) {
            areas_.insert(key->id);
        }
    }
}

Scene SceneReader::sceneAt(int tick) {
    const World& world = run_->worldAfter(tick);
    meetUnits();
    Scene scene{.arena = scenarioOf(*run_).arena, .figures = readFigures(world)};
    const std::map<UnitId, Fixed> comboDamages = debug::comboDamages(*run_, world);
    for (Figure& figure : scene.figures) {
        pose(figure, scene.arena.kind);
        if (const auto damage = comboDamages.find(figure.unit); damage != comboDamages.end()) {
            figure.comboDamage = damage->second;
        }
    }
    readShapes(scene, world);
    addProjectiles(scene, world);

    // Newest first, so that a clip's end is known before its beginning.
    const std::span<const Event> events =
        run_->events(tick - longestSkill_ - secondsLookedBack * project_->fps, tick + 1);
    std::set<std::pair<UnitId, ObjectId>> ended;
    std::set<std::int64_t> lobbed;
    std::map<std::pair<UnitId, Name>, int> statusAges;
    const Name effectTrack = model::EffectClip::tag;
    for (const Event& event : events | std::views::reverse) {
        const int age = tick - event.tick;
        if (event.type == EventType::ClipEnd && event.name == effectTrack) {
            ended.emplace(event.unit, event.source);
        } else if (event.type == EventType::Effect) {
            if (run_->history().field(event, "attached") == 0 ||
                !ended.contains({event.unit, event.source})) {
                addEffect(scene, world, event, age);
            }
        } else if (event.type == EventType::ProjectileStart && lobs_.contains(event.source)) {
            lobbed.insert(run_->history().field(event, "id").toInt());
        } else if (event.type == EventType::Hit || event.type == EventType::Heal ||
                   event.type == EventType::HitCancelled) {
            addHit(scene, event, age);
        } else if (event.type == EventType::Camera) {
            addCamera(scene, event, age);
        } else if (event.type == EventType::StatusAdded) {
            statusAges.try_emplace({event.unit, event.name}, age);
        } else if (isNoticed(event)) {
            addNotice(scene, event, age);
        }
    }
    std::erase_if(lobbed, [&](std::int64_t id) {
        return std::ranges::count(scene.projectiles, id, &LiveProjectile::id) == 0;
    });
    if (!lobbed.empty() && scene.figures.size() <= mostUnitsWithArcs) {
        addArcs(scene, world, lobbed);
    }
    std::ranges::reverse(scene.sparks);
    std::ranges::reverse(scene.numbers);
    addStatuses(scene, world, statusAges, tick);
    return scene;
}

const std::vector<Figure>& SceneReader::figuresAt(int tick) {
    if (const auto known = remembered_.find(tick); known != remembered_.end()) {
        return known->second;
    }
    if (remembered_.size() >= mostTicksRemembered) {
        const bool isFirstFarther =
            tick - remembered_.begin()->first > remembered_.rbegin()->first - tick;
        remembered_.erase(isFirstFarther ? remembered_.begin() : std::prev(remembered_.end()));
    }
    return remembered_[tick] = readFigures(run_->worldAfter(tick));
}

std::vector<Figure> SceneReader::readFigures(const World& world) const {
    const ArenaKind kind = scenarioOf(*run_).arena.kind;
    const bool isTopDown = hasGroundPlane(kind);
    std::vector<UnitId> units = world.units();
    // The scenario's in its order, and then those that were summoned.
    std::ranges::sort(units, {}, [&](UnitId unit) {
        return std::pair(!staged_.contains(world.key(unit).name), unit);
    });
    std::vector<Figure> figures;
    std::map<const compiled::Character*, Pose> restPoses;
    for (const UnitId unit : units) {
        Figure& figure = figures.emplace_back();
        const compiled::Character& tables = debug::UnitView(world, unit).character();
        const model::Character& character = *tables.source;
        const auto entry = staged_.find(world.key(unit).name);
        const model::Unit* staged = entry == staged_.end() ? nullptr : entry->second;
        const QRectF body = toQt(character.body.value_or(Box()));
        figure.unit = unit;
        figure.source = staged == nullptr ? 0 : staged->id;
        figure.player = staged == nullptr ? 0 : staged->player;
        figure.isSummoned = staged == nullptr && (!staged_.empty() || world.owner(unit));
        figure.name = fromUtf8(recording::nameOf(world, unit));
        figure.body = body.isEmpty() ? usualBodyOf(character, kind) : body;
        figure.modelName = character.model;
        figure.fullHp = world.maxHp(unit).toDouble();
        figure.height = world.height(unit).toDouble();
        figure.target = world.target(unit);
        figure.holder = world.holder(unit);
        if (const std::optional<Point> aim = world.aim(unit)) {
            figure.aim = toQt(*aim);
        }
        figure.state = fromUtf8(world.bundle().text(world.state(unit)));
        figure.skill = world.skill(unit);
        figure.frame = world.frame(unit);
        figure.at = toQt(Point{world.get(unit, "x"), world.get(unit, "y")});
        figure.facing = world.get(unit, "facing") < 0 ? -1 : 1;
        figure.turn = figure.facing > 0 ? world.heading(unit).toDouble() : 0;
        world.listLayers(unit, figure.layers);
        if (character.model.empty() && std::ranges::none_of(figure.layers, [](const auto& each) {
                return static_cast<bool>(each.pose.sprite);
            })) {
            const auto [rest, isNew] = restPoses.try_emplace(&tables);
            figure.layers.front().pose = isNew ? rest->second = restPoseOf(tables) : rest->second;
            figure.lacksSprite = true;
        }
        figure.hp = world.get(unit, "hp").toDouble();
        figure.combo = world.combo(unit);
        figure.isAirborne = isTopDown ? figure.height > 0 : world.get(unit, "on_floor") == 0;
        figure.isWalking = world.get(unit, "vx") != 0 || (isTopDown && world.get(unit, "vy") != 0);
        figure.isStunned = world.get(unit, "stun") > 0;
    }
    markLead(figures);
    addHitBoxes(figures, world);
    // From the side, whoever is listed first, as a rule the player, stands in front.
    std::ranges::reverse(figures);
    if (isTopDown) {
        std::ranges::stable_sort(figures, {}, [](const Figure& each) { return each.at.y(); });
    }
    return figures;
}

void SceneReader::pose(Figure& figure, ArenaKind kind) const {
    if (!figure.modelName.empty()) {
        figure.model =
            poser_->pose(figure.modelName, figure.layers, figure.footing().toSpace(kind));
    }
}

void SceneReader::addArcs(Scene& scene, const World& world,
                          const std::set<std::int64_t>& lobbed) const {
    std::map<std::int64_t, std::vector<Vec3>> ways;
    std::vector<LiveProjectile> flying;
    World ahead = world;
    for (int tick = 0; tick < mostTicksOfArc; ++tick, ahead.step()) {
        ahead.listProjectiles(flying);
        std::erase_if(flying,
                      [&](const LiveProjectile& each) { return !lobbed.contains(each.id); });
        if (flying.empty()) {
            break;
        }
        for (const LiveProjectile& each : flying) {
            ways[each.id].push_back(
                placeOf(scene.arena.kind, toQt(each.position), each.height.toDouble()));
        }
    }
    for (const auto& [id, way] : ways) {
        scene.arcs.push_back(way);
    }
}

void SceneReader::addProjectiles(Scene& scene, const World& world) const {
    for (const auto& [id, keyframe] : scene.keyframes) {
        if (areas_.contains(keyframe)) {
            scene.areas.insert(id);
        }
    }
    world.listProjectiles(scene.projectiles);
    for (const LiveProjectile& each : scene.projectiles) {
        Spark spark = sparkOf(each.look, each.age, each.age + 1, true).value_or(Spark());
        spark.at = toQt(each.position);
        spark.facing = each.facing;
        spark.isProjectile = true;
        spark.turn = each.turn.toDouble();
        spark.height = each.height.toDouble();
        spark.isArea = scene.areas.contains(each.id);
        scene.sparks.push_back(spark);
    }
}

void SceneReader::addStatuses(Scene& scene, const World& world,
                              const std::map<std::pair<UnitId, Name>, int>& ages, int tick) const {
    std::vector<LiveStatus> held;
    for (Figure& figure : scene.figures) {
        world.listStatuses(figure.unit, held);
        for (const LiveStatus& status : held) {
            const auto added = ages.find({figure.unit, status.name});
            const int age = added == ages.end() ? tick : added->second;
            const auto pictureOf = [&](Name effect) {
                return sparkOf(effect, age, age + 1, true).value_or(Spark());
            };
            if (status.effect) {
                Spark& spark = scene.sparks.emplace_back(pictureOf(status.effect));
                spark.at = figure.at;
                spark.height = figure.height;
                spark.turn = figure.turn;
                spark.facing = figure.facing;
            }
            if (status.icon || status.effect || status.framesLeft >= 0) {
                const double seconds = static_cast<double>(status.framesLeft) / project_->fps;
                figure.statuses.push_back(
                    {fromUtf8(world.bundle().text(status.name)), status.stacks,
                     seconds < 0 ? std::nullopt : std::optional(seconds), pictureOf(status.icon)});
            }
        }
    }
}

void SceneReader::addEffect(Scene& scene, const World& world, const Event& event, int age) const {
    const auto field = [&](Name name) { return run_->history().field(event, name); };
    const bool isAttached = field("attached") != 0;
    const int frames = isAttached ? age + 1 : static_cast<int>(field("frames").toInt());
    std::optional<Spark> spark = sparkOf(event.name, age, frames, false);
    if (!spark) {
        return;
    }
    spark->at = toQt(Point{field("x"), field("y")});
    spark->facing = field("facing") < 0 ? -1 : 1;
    spark->turn = field("turn").toDouble();
    spark->height = field("z").toDouble();
    const Figure* bearer = scene.figureOf(event.unit);
    const auto clip = effectClips_.find(event.source);
    if (isAttached && bearer != nullptr && clip != effectClips_.end()) {
        attachSpark(*spark, *clip->second, *bearer, world);
    }
    scene.sparks.push_back(*spark);
}

void SceneReader::addHit(Scene& scene, const Event& event, int age) const {
    const double seconds = static_cast<double>(age) / project_->fps;
    if (seconds >= numberSeconds) {
        return;
    }
    const auto field = [&](Name name) { return run_->history().field(event, name); };
    const double progress = seconds / numberSeconds;
    if (event.type == EventType::Heal) {
        if (const Figure* healed = scene.figureOf(event.unit)) {
            scene.numbers.push_back({.at = healed->bounds().center(),
                                     .damage = field("amount"),
                                     .progress = progress,
                                     .type = event.type,
                                     .unit = event.unit});
        }
        return;
    }
    // Help shows as the heal or the status that it gives.
    if (event.reason == Reason::Help) {
        return;
    }
    scene.numbers.push_back({toQt(Point{field("x"), field("y")}), field("damage"), event.reason,
                             progress, event.type, fromUtf8(run_->bundle().text(event.detail)),
                             event.other, field("z").toDouble()});
    const auto victim = std::ranges::find(scene.figures, event.other, &Figure::unit);
    if (victim != scene.figures.end() && event.type == EventType::Hit) {
        victim->lostLately += field("damage").toDouble() * std::min(1.0, 2 * (1 - progress));
        victim->isJustHit |=
            seconds < hitFlashSeconds && event.reason != Reason::Guard && !event.detail;
    }
}

void SceneReader::addNotice(Scene& scene, const Event& event, int age) const {
    const auto field = [&](Name name) { return run_->history().field(event, name); };
    DamageNumber notice{.progress = age / (numberSeconds * project_->fps),
                        .type = event.type,
                        .word = fromUtf8(run_->bundle().text(event.name))};
    if (event.type == EventType::Bounce || event.type == EventType::Clash) {
        notice.at = toQt(Point{field("x"), field("y")});
        notice.height = field("z").toDouble();
    } else {
        notice.result = event.reason;
        notice.unit = event.reason == Reason::GrabBroken ? event.other : event.unit;
    }
    if (notice.progress < 1 && (!notice.unit || scene.figureOf(notice.unit) != nullptr)) {
        scene.numbers.push_back(notice);
    }
}

void SceneReader::addCamera(Scene& scene, const Event& event, int age) const {
    const auto field = [&](Name name) { return run_->history().field(event, name).toDouble(); };
    if (const double frames = field("frames"); age < frames) {
        const double left = 1 - age / frames;
        const int tick = event.tick + age;
        scene.shake += QPointF(jolt(tick, 0), jolt(tick, 1)) * field("shake") * left;
        scene.flash = std::max(scene.flash, field("flash") * left);
    }
}

std::optional<Spark> SceneReader::sparkOf(Name effect, int age, int frames, bool holdsLast) const {
    const double seconds = static_cast<double>(age) / project_->fps;
    const auto found = std::ranges::find_if(
        project_->effects, [&](const model::Effect& each) { return Name(each.name) == effect; });
    if (found == project_->effects.end() || found->sprites.empty()) {
        return age < frames || seconds < plainSparkSeconds ? std::optional(Spark{.age = seconds})
                                                           : std::nullopt;
    }
    const auto count = static_cast<int>(found->sprites.size());
    const int step = age / std::max(found->hold, 1);
    if (step >= count && !(found->loop ? age < frames : holdsLast)) {
        return std::nullopt;
    }
    const int shown = found->loop ? step % count : std::min(step, count - 1);
    return Spark{.sheet = found->sheet, .sprite = found->sprites[shown], .age = seconds};
}

} // namespace waza::editor::preview
