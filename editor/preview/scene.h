#pragma once

#include "core/recording/run.h"
#include "editor/common/qt_geometry.h"
#include "editor/preview/input_history.h"
#include "editor/preview/space/posed_model.h"
#include "editor/preview/space/volume.h"

#include <QPolygonF>
#include <QRectF>
#include <QTransform>

#include <map>
#include <set>

namespace waza::editor::preview {

/// One picture of an effect, a projectile or an area.
struct Spark {
    Name sheet;
    Name sprite;
    QPointF at;
    int facing = 1;
    double age = 0; ///< Seconds.
    bool isProjectile = false;
    double turn = 0; ///< Degrees clockwise, before it is mirrored.
    double height = 0;
    bool isArea = false; ///< It lies under the units.
};

/// A status that has an icon, an effect or a timer.
struct StatusBadge {
    QString name;
    int stacks = 1;
    std::optional<double> secondsLeft;
    Spark icon;
};

/// A unit on one tick.
struct Figure {
    UnitId unit;
    ObjectId source = 0; ///< The scenario's entry for it.
    int player = 0;
    bool isLead = false; ///< Player 1 controls it, or else nobody and it is listed first.
    QString name;
    QString state;
    Name skill;
    int frame = 0;
    QPointF at;
    double height = 0; ///< Above the ground of a top-down or 3D arena.
    std::optional<QPointF> aim;
    UnitId target;
    UnitId holder;
    bool isSummoned = false;
    int facing = 1;
    double turn = 0; ///< Its heading in a 3D arena, unless it is mirrored there.
    std::string modelName;
    /// Null where that is absent, and in SceneReader::figuresAt().
    std::shared_ptr<const PosedModel> model;
    std::vector<ObjectId> hitBoxes; ///< The active ones with depth, if it has a model.
    std::vector<LiveLayer> layers;  ///< At least one.
    std::vector<StatusBadge> statuses;
    QRectF body; ///< From its origin, facing right.
    double hp = 0;
    double fullHp = 0;
    double lostLately = 0; ///< What its health bar still shows draining away.
    int combo = 0;
    std::optional<Fixed> comboDamage;
    bool isAirborne = false;
    bool isWalking = false;
    bool isStunned = false;
    bool isJustHit = false;
    bool lacksSprite = false; ///< The data gives it none now, so it shows its rest pose, if any.

    /// Where it is drawn.
    QPointF lifted() const { return at - QPointF(0, height); }
    /// Its body in the arena, as it is drawn.
    QRectF bounds() const;
    Footing footing() const { return {at, facing, turn, height}; }
    Vec3 placeIn(ArenaKind kind) const { return placeOf(kind, at, height); }
    /// Its body in a 3D arena, in its own axes.
    Volume capsule() const;
    /// What its body covers of the widget.
    QRectF pixelsIn(const Lens& lens) const;
    /// Each layer has the same sprite, and the same clip at most so many seconds apart.
    bool isPosedLike(const Figure& other, double seconds) const;
};

/// Of an item of the figure's running skill, as the runtime has it now. Any other, and one that
/// cannot aim, stands where the figure does. Only a 3D arena gives it a height.
Footing footingOf(const World& world, const Figure& figure, ObjectId item);
/// The footing moved by an offset in the unit's axes, as that kind of arena sees it.
Footing mounted(Footing footing, ArenaKind kind, const Vec3& offset);

/// What rises from a hit, a heal, or another thing that would be over too soon to see.
struct DamageNumber {
    QPointF at;
    Fixed damage;
    Reason result = Reason::Hit;
    double progress = 0;             ///< From 0 as it appears to 1 as it is gone.
    EventType type = EventType::Hit; ///< Of the event.
    QString word;                    ///< What cancelled a hit, or the status that was resisted.
    UnitId unit;                     ///< Over whom it shows. With none, it shows at `at`.
    double height = 0;
};

struct OnionPose {
    Figure figure;
    int distance = 0; ///< In poses from the playhead's: from -2 to 2.
};

/// The way that a hit shape on a bone takes during one tick.
struct Sweep {
    int fromPlayhead = 0; ///< In ticks.
    bool isActive = false;
    std::vector<std::pair<Vec3, Vec3>> strokes; ///< Its two ends, at even moments.
};

/// All that shows on one tick, as plain data for a Renderer. It follows from the run alone, however
/// the playhead got there.
struct Scene {
    Arena arena;
    std::vector<Figure> figures;   ///< Back to front.
    std::vector<LiveShape> shapes; ///< The flat ones.
    std::vector<LiveSolid> solids;
    std::vector<Sweep> sweeps;
    std::vector<LiveProjectile> projectiles;
    std::map<std::int64_t, ObjectId> keyframes; ///< What fired each, by its id.
    std::set<std::int64_t> areas;               ///< The ids of those that are areas.
    std::vector<Spark> sparks;
    std::vector<DamageNumber> numbers;
    std::vector<std::vector<Vec3>> arcs; ///< The rest of the way of each lobbed projectile.
    std::vector<InputRow> inputs;
    QPointF shake;
    double flash = 0;
    UnitId watched;
    std::vector<OnionPose> onionSkin; ///< Of the watched unit.
    std::vector<Vec3> trail; ///< Its middle or in 3D its root, on each tick around the playhead.
    int trailAtPlayhead = 0;

    const Figure* figureOf(UnitId unit) const;
    /// Whether OpenGL has anything to draw.
    bool hasMeshes() const;
};

/// Turns the ticks of one run into scenes. It must not outlive the run, or a change to its inputs.
class SceneReader {
public:
    SceneReader(recording::Run& run, Poser& poser);

    Scene sceneAt(int tick);
    /// Of the watched unit around `tick`, with nothing from after `lastTick`.
    void addOnionSkinAndTrail(Scene& scene, int tick, int lastTick);
    /// Of the units that have a model: from `first` to `last` for the watched one, and of the last
    /// few ticks for the others.
    void addSweeps(Scene& scene, int tick, int first, int last);
    /// The figures alone, remembered, for what looks at many ticks. Good until the next call.
    const std::vector<Figure>& figuresAt(int tick);
    bool isArea(ObjectId item) const { return areas_.contains(item); }

private:
    /// Reads the skills of the characters that have come since it was last called.
    void meetUnits();
    void readSkills(const std::vector<Shared<model::Skill>>& skills);
    std::vector<Figure> readFigures(const World& world) const;
    void pose(Figure& figure, ArenaKind kind) const;
    /// The unit on each of those ticks on which it is there, and how many of them precede `tick`.
    std::pair<std::vector<Figure>, int> follow(UnitId unit, int tick, int first, int last);
    void addArcs(Scene& scene, const World& world, const std::set<std::int64_t>& lobbed) const;
    void addProjectiles(Scene& scene, const World& world) const;
    /// `ages` has the ticks since each was last added, where that is known.
    void addStatuses(Scene& scene, const World& world,
                     const std::map<std::pair<UnitId, Name>, int>& ages, int tick) const;
    void addEffect(Scene& scene, const World& world, const Event& event, int age) const;
    void addHit(Scene& scene, const Event& event, int age) const;
    void addNotice(Scene& scene, const Event& event, int age) const;
    void addCamera(Scene& scene, const Event& event, int age) const;
    /// Nothing once an effect that does not loop is over, unless `holdsLast`.
    std::optional<Spark> sparkOf(Name effect, int age, int frames, bool holdsLast) const;

    recording::Run* run_;
    Poser* poser_;
    const model::Project* project_;
    std::map<Name, const model::Skill*> skills_;
    std::map<std::string_view, const model::Unit*> staged_; ///< The scenario's units, by name.
    std::size_t unitsMet_ = 0;
    std::set<Name> charactersMet_;
    std::set<ObjectId> lobs_;
    std::set<ObjectId> areas_;
    std::map<ObjectId, const model::EffectClip*> effectClips_;
    int longestSkill_ = 0;
    std::map<int, std::vector<Figure>> remembered_;
};

} // namespace waza::editor::preview
