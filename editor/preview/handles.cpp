#include "editor/preview/handles.h"

#include "core/debug/history/unit_view.h"
#include "core/debug/preview/skill_preview.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/model/inheritance.h"
#include "editor/common/style/theme.h"
#include "editor/document/text.h"
#include "editor/preview/space/sweeps.h"

#include <QtMath>

#include <algorithm>
#include <bit>

namespace waza::editor::preview {
namespace {

QPointF polar(double radius, double degrees) {
    return QPointF(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))) *
           radius;
}

double degreesOf(QPointF offset) {
    return qRadiansToDegrees(std::atan2(offset.y(), offset.x()));
}

Fixed radiusOf(QPointF offset) {
    return std::max(qRound64(std::hypot(offset.x(), offset.y())), qint64{1});
}

/// Moves one end of `[start, start + size]`, which may pass the other.
void moveEnd(Fixed& start, Fixed& size, int side, Fixed by) {
    const Fixed low = side < 0 ? start + by : start;
    const Fixed high = side > 0 ? start + size + by : start + size;
    start = std::min(low, high);
    size = std::max<Fixed>(std::max(low, high) - start, side == 0 ? 0 : 1);
}

/// Where the first projectile or area that is still there from this keyframe stands.
std::optional<Footing> liveFooting(const Scene& scene, UnitId owner, ObjectId key) {
    const auto live = std::ranges::find_if(scene.projectiles, [&](const LiveProjectile& each) {
        const auto fired = scene.keyframes.find(each.id);
        return each.owner == owner && fired != scene.keyframes.end() && fired->second == key;
    });
    if (live == scene.projectiles.end()) {
        return std::nullopt;
    }
    return Footing{toQt(live->position), live->facing, live->turn.toDouble(),
                   scene.arena.kind == ArenaKind::ThreeD ? live->height.toDouble() : 0};
}

/// Gathers the handles of one skill's items.
class HandleCollector {
public:
    HandleCollector(const Scene& scene, const Workspace& workspace, const PlayedSkill& played,
                    std::vector<Handle>& handles)
        : scene_(&scene), workspace_(&workspace), played_(played), handles_(&handles) {}

    template <class Item> void operator()(const Item& item) const {
        if constexpr (requires { item.chain; }) {
            addShot(item);
        } else if (isNow(item)) {
            addOwn(item, handleOf(item, footingOf(item.id)));
        }
    }

private:
    bool isNow(const auto& item) const {
        const edit::Span span = edit::spanOf(item);
        return span.start <= played_.frame && played_.frame < std::max(span.end, span.start + 1);
    }

    Footing footingOf(ObjectId item) const {
        return preview::footingOf(*workspace_->transport.world(), *played_.figure, item);
    }

    template <class Item> Handle handleOf(const Item& item, const Footing& footing) const {
        Handle handle{footing};
        handle.owner = item.id;
        handle.type = Item::tag;
        handle.frame = played_.frame;
        handle.isSelected = workspace_->document.selection().contains(item.id);
        return handle;
    }

    ArenaKind kind() const { return scene_->arena.kind; }

    /// Nothing where its model or a bone is absent.
    std::optional<BoneAxes> bonesOf(const model::KeyedShape& shape) const {
        const Figure& figure = *played_.figure;
        const auto layer =
            std::ranges::find(figure.layers, Name(played_.skill->name), &LiveLayer::skill);
        const ClipTime time =
            (layer == figure.layers.end() ? figure.layers.front() : *layer).playing;
        return playedAxes(figure.model ? figure.model->model.get() : nullptr, shape, time.clip,
                          time.seconds.toDouble());
    }

    /// Gives back where the origin is.
    Footing addOrigin(Handle handle, Point origin, const model::Mount* mount) const {
        const Fixed elevation = mount == nullptr ? 0 : mount->elevation;
        const auto bones = bonesOf({.bone = mount == nullptr ? "" : mount->bone});
        Footing& footing = handle;
        footing = mounted(footing, kind(), Vec3(bones.value_or(BoneAxes()).first[3]));
        Footing raised = mounted(footing, kind(), upward * elevation.toDouble());
        if (kind() == ArenaKind::ThreeD) {
            handle.solid.sphere = model::Sphere{origin.x, origin.y, elevation};
            handle.staysOnGround = mount == nullptr;
        } else {
            footing = raised;
        }
        handle.origin = origin;
        handles_->push_back(handle);
        raised.anchor = raised.toArena().map(toQt(origin));
        return raised;
    }

    template <class Item> void addOwn(const Item& item, Handle handle) const {
        const int offset = played_.frame - edit::spanOf(item).start;
        if constexpr (edit::HasKeys<Item>) {
            handle.isKeyed = offset == 0 ||
                             std::ranges::any_of(edit::keysOf(item),
                                                 [&](const auto& key) { return key.at == offset; });
        }
        if constexpr (edit::HasShapeKeys<Item>) {
            handle.shape = model::shapeAt(item.shape, offset);
            handle.solid = model::solidAt(item.shape, offset);
            const auto bones = handle.solid.hasForm() ? bonesOf(item.shape) : BoneAxes();
            if (bones) {
                handle.bones = *bones;
                handles_->push_back(handle);
            }
        } else if constexpr (std::is_same_v<Item, model::AttachClip>) {
            const model::Mount mount{kind() == ArenaKind::ThreeD ? placeAt(item, offset).z : 0};
            addOrigin(handle, offsetAt(item, offset), &mount);
        } else if constexpr (requires { item.origin; }) {
            addOrigin(handle, item.origin, mountOf(item));
        }
    }

    static const model::Mount* mountOf(const auto& item) {
        if constexpr (requires { item.mount; }) {
            return &item.mount;
        }
        return nullptr;
    }

    /// An area, and a projectile that another starts, has its handles wherever it is now.
    template <class Key> void addShot(const Key& key) const {
        constexpr bool isArea = std::is_same_v<Key, model::AreaKey>;
        const bool isStarted = !key.chain.startedBy.empty();
        std::optional<Footing> footing =
            isArea || isStarted ? liveFooting(*scene_, played_.figure->unit, key.id) : std::nullopt;
        if (footing) {
            footing->anchor = footing->toArena().map(-toQt(key.origin));
            const Fixed elevation = mountOf(key) == nullptr ? 0 : mountOf(key)->elevation;
            footing = mounted(*footing, kind(), upward * -elevation.toDouble());
        } else if (isStarted ? workspace_->document.selection().contains(key.id) : isNow(key)) {
            footing = footingOf(key.id);
            // Outside 3D, a projectile's origin is mirrored and never turned.
            footing->turn = isArea || kind() == ArenaKind::ThreeD ? footing->turn : 0;
        } else {
            return;
        }
        Handle handle = handleOf(key, addOrigin(handleOf(key, *footing), key.origin, mountOf(key)));
        handle.shape = key.shape;
        handle.solid = key.solid;
        handles_->push_back(handle);
    }

    const Scene* scene_;
    const Workspace* workspace_;
    PlayedSkill played_;
    std::vector<Handle>* handles_;
};

void addBody(std::vector<Handle>& handles, const Figure& figure, const Document& document,
             Name name) {
    const bool isReplaced =
        std::ranges::find(handles, model::HurtBoxClip::tag, &Handle::type) != handles.end();
    const auto& characters = document.project().characters;
    const auto character =
        std::ranges::find(characters, name, [](const auto& each) { return Name(each->name); });
    if (isReplaced || character == characters.end()) {
        return;
    }
    const model::Character& own = **character;
    const auto lineage = lineageOf(document.project(), own);
    const auto giver = std::ranges::find_if(lineage, [](const model::Character* each) {
        return isSet(viewOf(*each), *typeOf<model::Character>().field("body"));
    });
    if (const std::optional<Box> body = giver == lineage.end() ? std::nullopt : (*giver)->body) {
        Handle handle{{figure.at, figure.facing}};
        handle.owner = own.id;
        handle.shape = model::Shape{body};
        handle.isSelected = document.selection().contains(own.id);
        handles.push_back(handle);
    }
}

QString measuresOf(const Handle& handle) {
    std::vector<Fixed> numbers{handle.origin.x, handle.origin.y};
    if (handle.shape) {
        if (const auto& box = handle.shape->box) {
            numbers = {box->x, box->y, box->width, box->height};
        } else if (const auto& circle = handle.shape->circle) {
            numbers = {circle->x, circle->y, circle->radius};
        } else if (const auto& sector = handle.shape->sector) {
            numbers = {sector->x, sector->y, sector->radius, sector->direction, sector->spread};
        }
    }
    model::forEachSolidForm(handle.solid, [&]<class Form>(const Form& form) {
        // A form is nothing but numbers, and an origin has no radius.
        const auto all = std::bit_cast<std::array<Fixed, sizeof(Form) / sizeof(Fixed)>>(form);
        numbers.assign(all.begin(), all.end() - (handle.shape ? 0 : 1));
    });
    QStringList texts;
    for (const Fixed number : numbers) {
        texts.append(fromUtf8(number.toString()));
    }
    return (handle.isKeyed ? QStringLiteral("◆ [%1]") : QStringLiteral("[%1]"))
        .arg(texts.join(QStringLiteral(", ")));
}

} // namespace

QPointF Handle::pixelIn(const Lens& lens) const {
    return solid.hasForm()
               ? lens.pixelOf(placed(toSpace(lens.kind()), volumeOf(solid, bones).middle()))
               : lens.fromArena().map(toArena().map(toQt(origin)));
}

std::vector<PlayedSkill> playedSkills(const Scene& scene, const Workspace& workspace) {
    const Document& document = workspace.document;
    std::vector<PlayedSkill> played;
    for (const Figure& figure : scene.figures) {
        if (workspace.runSource.mode() == PreviewMode::Skill) {
            if (figure.name == fromUtf8(debug::performerName) && document.skill() != nullptr) {
                played.push_back({&figure, document.skill(), workspace.watchedUnit.frame()});
            }
            continue;
        }
        for (const auto& skill : document.project().skills) {
            const auto layer =
                std::ranges::find(figure.layers, Name(skill->name), &LiveLayer::skill);
            if (layer != figure.layers.end()) {
                played.push_back({&figure, skill.get(), layer->frame});
            }
        }
    }
    return played;
}

std::vector<Handle> handlesOf(const Scene& scene, const Workspace& workspace) {
    std::vector<Handle> handles;
    for (const PlayedSkill& played : playedSkills(scene, workspace)) {
        for (const model::Track& track : played.skill->tracks) {
            if (!track.locked && !workspace.runSource.mutedTracks().contains(track.id)) {
                model::forEachItem(track, HandleCollector(scene, workspace, played, handles));
            }
        }
        if (workspace.runSource.mode() == PreviewMode::Skill &&
            scene.arena.kind != ArenaKind::ThreeD) {
            addBody(handles, *played.figure, workspace.document,
                    workspace.transport.world()->character(played.figure->unit));
        }
    }
    // In a project with errors, an item may have no shape.
    std::erase_if(handles, [](const Handle& each) {
        return each.shape && !each.shape->box && !each.shape->circle && !each.shape->sector &&
               !each.solid.hasForm();
    });
    std::ranges::stable_sort(handles, {}, [](const Handle& each) {
        const bool isHurt = each.type.empty() || each.type == model::HurtBoxClip::tag;
        return std::tuple(!each.shape, each.isSelected && !each.type.empty(), !isHurt);
    });
    return handles;
}

Point wholePixels(QPointF point) {
    return {qRound64(point.x()), qRound64(point.y())};
}

std::vector<Grip> gripsOf(const model::Shape& shape) {
    const QRectF bounds = toQt(debug::liveShapeOf(shape).box);
    std::vector<Grip> grips;
    if (const auto& sector = shape.sector) {
        const auto onRim = [&](Fixed degrees) {
            return bounds.center() + polar(sector->radius.toDouble(), degrees.toDouble());
        };
        return {{Grip::Kind::Aim, {}, onRim(sector->direction)},
                {Grip::Kind::Spread, {}, onRim(sector->direction - sector->spread / 2)},
                {Grip::Kind::Spread, {}, onRim(sector->direction + sector->spread / 2)}};
    }
    for (const int x : {-1, 1, 0}) {
        for (const int y : {-1, 1, 0}) {
            if ((x != 0 || y != 0) && (shape.box || x == 0 || y == 0)) {
                grips.push_back(
                    {shape.box ? Grip::Kind::Side : Grip::Kind::Radius,
                     {x, y},
                     bounds.center() + QPointF(x * bounds.width(), y * bounds.height()) / 2});
            }
        }
    }
    return grips;
}

model::Shape dragged(model::Shape shape, const Grip& grip, QPointF by) {
    const Point step = wholePixels(by);
    const QPointF fromCentre = grip.at + by - toQt(debug::liveShapeOf(shape).box).center();
    switch (grip.kind) {
    case Grip::Kind::Whole:
        return debug::shifted(shape, step);
    case Grip::Kind::Side:
        moveEnd(shape.box->x, shape.box->width, grip.side.x(), step.x);
        moveEnd(shape.box->y, shape.box->height, grip.side.y(), step.y);
        break;
    case Grip::Kind::Radius:
        shape.circle->radius = radiusOf(fromCentre);
        break;
    case Grip::Kind::Aim:
        shape.sector->radius = radiusOf(fromCentre);
        shape.sector->direction = qRound(degreesOf(fromCentre));
        break;
    case Grip::Kind::Spread: {
        const double aside =
            std::remainder(degreesOf(fromCentre) - shape.sector->direction.toDouble(), 360);
        shape.sector->spread = std::max(qRound(2 * std::abs(aside)), 1);
        break;
    }
    }
    return shape;
}

model::Shape drawn(LiveShape::Form form, QPointF from, QPointF to) {
    const Point start = wholePixels(from);
    if (form == LiveShape::Form::Box) {
        return dragged({Box{start.x, start.y, 0, 0}}, {Grip::Kind::Side, {1, 1}, from},
                       to - toQt(start));
    }
    if (form == LiveShape::Form::Circle) {
        return {.circle = model::Circle{start.x, start.y, radiusOf(to - from)}};
    }
    return {.sector =
                model::Sector{start.x, start.y, radiusOf(to - from), qRound(degreesOf(to - from))}};
}

QPainterPath outlineOf(const model::Shape& shape) {
    return outlineOf(debug::liveShapeOf(shape));
}

void paintHandle(const Canvas& canvas, const Handle& handle, bool isHovered) {
    QPainter& painter = canvas.painter;
    const QTransform toWidget = handle.toArena() * canvas.fromArena;
    const QColor color = trackColor(handle.type.empty() ? model::HurtBoxClip::tag : handle.type);
    const bool isLit = handle.isSelected || isHovered;
    painter.setBrush(Qt::NoBrush);
    if (!handle.shape) {
        const QPointF at = handle.pixelIn(canvas.lens);
        for (const QPen& pen :
             {QPen(QColor(0x14161f), 3.5), QPen(isLit ? QColor(Qt::white) : color, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(at, 4, 4);
            for (const QPointF way :
                 {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
                painter.drawLine(at + way * 4, at + way * 7);
            }
        }
    } else if (isLit) {
        painter.setPen(QPen(color.lighter(120), 2));
        if (handle.solid.hasForm()) {
            painter.drawPolygon(handle.silhouetteIn(canvas.lens));
        } else {
            painter.drawPath(toWidget.map(outlineOf(*handle.shape)));
        }
    }
    if (handle.isSelected && handle.shape && !handle.solid.hasForm()) {
        painter.setPen(QColor(0x14161f));
        painter.setBrush(Qt::white);
        for (const Grip& grip : gripsOf(*handle.shape)) {
            painter.drawRect(
                QRectF(toWidget.map(grip.at).toPoint() - QPointF(2.5, 2.5), QSizeF(6, 6)));
        }
    }
    if (isHovered) {
        paintCaption(canvas, measuresOf(handle), Qt::AlignTop | Qt::AlignHCenter, colors().text);
    }
}

} // namespace waza::editor::preview
