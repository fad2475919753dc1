#include "core/debug/preview/dummy_place.h"

#include "core/compile/compile.h"
#include "core/debug/history/unit_view.h"
#include "core/debug/preview/extra_dummies.h"
#include "core/debug/preview/hit_volumes.h"
#include "core/debug/preview/skill_preview.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/recording/script.h"
#include "core/runtime/machine/eval_context.h"

#include <algorithm>
#include <set>

namespace waza::debug {
namespace {

constexpr int mostSecondsTried = 10;

/// Whether the written shapes alone do not tell where it hits.
bool needsPlaying(const model::Skill& skill) {
    bool needs = false;
    edit::forEachItemIn(skill, [&]<class Item>([[maybe_unused]] const Item& item) {
        if constexpr (std::is_same_v<Item, model::AnimationClip>) {
            needs = needs || !item.clip.empty();
        } else if constexpr (std::is_same_v<Item, model::HitBoxClip>) {
            needs = needs || item.shape.solid.hasForm();
        } else {
            needs = needs || std::is_same_v<Item, model::WarpClip> ||
                    std::is_same_v<Item, model::ProjectileKey> ||
                    std::is_same_v<Item, model::AreaKey>;
        }
    });
    return needs;
}

/// One play of the preview's skill, and of what it fires.
class PlaceTrial {
public:
    PlaceTrial(const Bundle& bundle, const model::Scenario& scenario)
        : world_(recording::setUp(bundle, scenario)), script_(scenario.script),
          skill_(scenario.units.front().skill), performer_(world_.find(performerName)),
          dummy_(world_.find(dummyName)) {}

    /// Against a dummy that nothing touches.
    void whiff() {
        world_.addStatus(dummy_, "Invulnerable");
        const compiled::Character& character = UnitView(world_, performer_).character();
        if (std::ranges::any_of(
                character.skills[indexOf(character.skills, skill_)].items,
                [](const compiled::Item& item) { return item.is<compiled::Warp>(); })) {
            world_.setTarget(performer_, {});
        }
        play([&] {
            addHitVolumes(world_, performer_, volumes);
            noteWarp();
        });
    }

    /// The clips and keyframes that reach the dummy.
    std::size_t countHits() {
        std::set<ObjectId> landed;
        play([] {},
             [&](const Event& event) {
                 const bool hits = event.type == EventType::Hit && event.unit == performer_ &&
                                   event.other == dummy_ && event.name == skill_;
                 // An area may do no more than hold a status.
                 const bool holds = event.type == EventType::StatusAdded && event.unit == dummy_ &&
                                    event.other == performer_ && landed.empty();
                 if (hits || holds) {
                     landed.insert(hits ? event.source : 0);
                 }
             });
        return landed.size() - std::size_t{landed.size() > 1 && landed.contains(0)};
    }

    std::vector<HitVolume> volumes;
    std::optional<Point> warpGoal; ///< Far enough for a Warp clip to stretch the root motion.

private:
    void play(
        const std::function<void()>& beforeHit,
        const std::function<void(const Event&)>& hear = [](const Event&) {}) {
        std::vector<LiveProjectile> flying;
        bool isOver = false;
        do {
            script_.stepToHit(world_, nullptr);
            beforeHit();
            script_.stepFromHit(world_, nullptr);
            std::ranges::for_each(world_.events(), hear);
            const std::optional<UnitView> layer = layerPlaying(world_, performer_, skill_);
            isOver = isOver || !layer ||
                     (layer->skill()->loop && layer->nextFrame() >= layer->skill()->length);
            world_.listProjectiles(flying);
        } while (world_.tick() < mostSecondsTried * world_.bundle().fps() &&
                 (!isOver || std::ranges::count(flying, performer_, &LiveProjectile::owner) > 0));
    }

    void noteWarp() {
        constexpr Fixed mostStretch = 150;
        const std::optional<UnitView> layer = layerPlaying(world_, performer_, skill_);
        if (!layer) {
            return;
        }
        const runtime::UnitRef self = *refOf(world_.internals(), performer_, layer->layer());
        self.forEachClip<compiled::Warp>([&](const compiled::Item&, const compiled::Warp& clip) {
            const runtime::EvalContext context = quietContext(self);
            const Fixed limit = context.value(clip.program(&model::WarpClip::limit), Fixed::max());
            const Fixed ahead = context.value(clip.program(&model::WarpClip::distance)) +
                                std::clamp(limit / 2, Fixed(), mostStretch);
            warpGoal = Point{(self.position().x + ahead).toInt(), 0};
        });
    }

    World world_;
    recording::Script script_;
    Name skill_;
    UnitId performer_;
    UnitId dummy_;
};

Fixed frontOfBody(const model::Character& character) {
    const Box body = character.body.value_or(plainBody);
    return std::max(body.x + body.width, body.width / 2);
}

} // namespace

void standUnitAt(model::Unit& dummy, ArenaKind arena, Point place) {
    dummy.variables = {{"x", place.x}, {"y", place.y}};
    if (arena == ArenaKind::ThreeD) {
        dummy.variables.push_back({"facing", Fixed(1)});
        dummy.variables.push_back(
            {"heading", place.y == 0 && place.x >= 0 ? Fixed(180) : degreesOf(Point() - place)});
    } else {
        dummy.variables.push_back({"facing", Fixed(place.x < 0 ? 1 : -1)});
    }
}

void standDummyAt(model::Project& preview, Point place) {
    model::Scenario& scenario = preview.scenarios.front().edit();
    standUnitAt(scenario.units[1], scenario.arena.kind, place);
}

void placeDummyInReach(model::Project& preview, const model::Skill& skill,
                       const compiled::Project* previous) {
    model::Scenario scenario = *preview.scenarios.front();
    const ArenaKind arena = scenario.arena.kind;
    if (arena != ArenaKind::ThreeD && !needsPlaying(skill)) {
        return;
    }
    const auto tables = compiled::compileProject(preview, previous);
    if (!tables) {
        return;
    }
    const Bundle bundle(*tables);
    removeExtraDummies(scenario);
    model::Scenario open = scenario;
    open.arena.pushBodies = false;
    PlaceTrial whiff(bundle, open);
    whiff.whiff();

    model::Unit& dummy = scenario.units.back();
    const model::Character& taker = *findNamed(preview.characters, dummy.character);
    const auto placesIn = [&](std::span<const HitVolume> volumes) {
        return placesInReach(
            volumes, arena, taker.body.value_or(plainBody),
            frontOfBody(taker) +
                frontOfBody(*findNamed(preview.characters, scenario.units.front().character)));
    };
    std::vector<Point> places = placesIn(whiff.volumes);
    const Point written{std::get<Fixed>(*findEntry(dummy.variables, "x")), 0};
    places.insert(arena == ArenaKind::ThreeD ? places.end() : places.begin(), written);
    if (preview.scenarios.front()->units.size() > scenario.units.size()) {
        // The first half of a flight leaves room for the extra dummies behind.
        const std::vector<Point> early =
            placesIn(std::span(whiff.volumes).first(whiff.volumes.size() / 2));
        places.insert(places.begin(), early.begin(), early.end());
    }
    if (whiff.warpGoal) {
        places.insert(places.begin(), *whiff.warpGoal);
    }
    std::set<ObjectId> sources;
    for (const HitVolume& volume : whiff.volumes) {
        sources.insert(volume.source);
    }
    Point best = places.front();
    std::size_t mostHits = 0;
    for (auto place = places.begin(); place != places.end() && mostHits < sources.size(); ++place) {
        standUnitAt(dummy, arena, *place);
        if (const std::size_t hits = PlaceTrial(bundle, scenario).countHits(); hits > mostHits) {
            mostHits = hits;
            best = *place;
        }
    }
    standDummyAt(preview, best);
    lineUpExtraDummies(preview, skill);
}

} // namespace waza::debug
