#include "editor/browser/thumbnails.h"

#include "core/edit/objects.h"
#include "core/edit/symbols/scope.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"

#include <QWidget>

#include <algorithm>
#include <cmath>

namespace waza::editor {
namespace {

/// A figure often fills little of its frame, so the clear margins go.
QPixmap thumbnailOf(QImage image, double pixelRatio) {
    const int side = qRound(Thumbnails::side * pixelRatio);
    if (std::max(image.width(), image.height()) > 4 * side) {
        image = image.scaled(4 * side, 4 * side, Qt::KeepAspectRatio);
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    QRect used;
    for (int y = 0; y < image.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        const auto isDrawn = [](QRgb pixel) { return qAlpha(pixel) > 0; };
        if (const auto first = std::ranges::find_if(line, isDrawn); first != line.end()) {
            const auto end = std::find_if(line.rbegin(), line.rend(), isDrawn).base();
            used |=
                QRect(static_cast<int>(first - line.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    if (used.isNull()) {
        return {};
    }
    QPixmap small = QPixmap::fromImage(
        image.copy(used).scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    small.setDevicePixelRatio(pixelRatio);
    return small;
}

} // namespace

Thumbnails::Thumbnails(Workspace& workspace, const SkillGroups& groups, QWidget& view)
    : QObject(&view), WorkspaceUser(workspace), groups_(&groups), view_(&view) {
    constexpr int millisecondsBetweenTurns = 16;
    constexpr int millisecondsOfQuiet = 200;
    next_.setSingleShot(true);
    next_.setInterval(millisecondsBetweenTurns);
    afterChanges_.setSingleShot(true);
    afterChanges_.setInterval(millisecondsOfQuiet);
    connect(&next_, &QTimer::timeout, this, &Thumbnails::makeSome);
    connect(&afterChanges_, &QTimer::timeout, this, [this] {
        for (auto& [id, made] : made_) {
            made.isFresh = false;
        }
        view_->update();
    });
    const auto doubt = [this] { afterChanges_.start(); };
    connect(&document(), &Document::changed, this, doubt);
    connect(&document(), &Document::pathChanged, this, doubt);
    connect(&workspace.assets, &Assets::loaded, this, doubt);
    connect(&workspace.poses, &PoseThumbnails::drawn, this, doubt);
    connect(&document(), &Document::replaced, this, [this] {
        made_.clear();
        wanted_.clear();
    });
}

QPixmap Thumbnails::of(ObjectId id, Referent kind) {
    const Made& made = made_[id];
    if (!made.isFresh && wanted_.emplace(id, kind).second && !next_.isActive()) {
        next_.start();
    }
    return made.picture;
}

void Thumbnails::makeSome() {
    constexpr int mostInATurn = 12;
    const double ratio = view_->devicePixelRatio();
    std::string sheet;
    for (int count = 0; count < mostInATurn && !wanted_.empty(); ++count) {
        const auto [id, kind] = *wanted_.begin();
        const Art art = artOf(id, kind);
        // Each sheet may have to be read.
        if (!art.sheet.empty() && !sheet.empty() && art.sheet != sheet) {
            break;
        }
        sheet = art.sheet.empty() ? sheet : art.sheet;
        wanted_.erase(id);
        const Assets::Picture* sprite = workspace().assets.sprite(art.sheet, art.sprite);
        const int posed = qRound(2 * side * ratio);
        const QImage pose = workspace().poses.at(workspace().models.find(art.model), art.clip,
                                                 art.seconds, {posed, posed});
        const qint64 source = sprite != nullptr ? sprite->pixmap.cacheKey() : pose.cacheKey();
        Made& made = made_[id];
        made.isFresh = true;
        if (std::exchange(made.source, source) != source) {
            made.picture = thumbnailOf(sprite != nullptr ? sprite->pixmap.toImage() : pose, ratio);
            Q_EMIT changed(id);
        }
    }
    if (!wanted_.empty()) {
        next_.start();
    }
}

Thumbnails::Art Thumbnails::artOf(ObjectId id, Referent kind) const {
    const model::Project& project = document().project();
    if (const auto* skill = kind == Referent::Skill ? edit::findIn(project.skills, id) : nullptr) {
        return artOf(*skill, groups_->playerOf(*skill));
    }
    if (const auto* character = edit::findIn(project.characters, id)) {
        return artOf(*character);
    }
    if (const auto* effect = edit::findIn(project.effects, id);
        effect != nullptr && !effect->sprites.empty()) {
        return {effect->sheet, effect->sprites[effect->sprites.size() / 2]};
    }
    for (const auto& sheet : project.sheets) {
        if (sheet->id == id && !sheet->sprites.empty()) {
            return {sheet->name, sheet->sprites.front().name};
        }
        if (const auto* sprite =
                kind == Referent::Sprite ? edit::findIn(sheet->sprites, id) : nullptr) {
            return {sheet->name, sprite->name};
        }
    }
    for (const auto& each : project.models) {
        if (each->id == id) {
            return {.model = each->name};
        }
        if (const auto* clip = edit::findIn(each->clips, id)) {
            return {
                .model = each->name, .clip = clip->name, .seconds = clip->seconds.toDouble() / 2};
        }
    }
    return {};
}

// The first frame that hits tells attacks apart best. Other skills show their middle.
Thumbnails::Art Thumbnails::artOf(const model::Skill& skill, const model::Character* player) const {
    const model::Project& project = document().project();
    const auto clips = model::itemsOf<model::AnimationClip>(skill);
    const auto hits = model::itemsOf<model::HitBoxClip>(skill);
    if (clips.empty()) {
        return {};
    }
    const int frame = hits.empty() ? skill.length / 2 : hits.front()->start;
    const auto found =
        std::ranges::find_if(clips, [&](const auto* each) { return each->end > frame; });
    const model::AnimationClip& clip = **(found == clips.end() ? found - 1 : found);
    const auto assetOf = [&](std::string model::Character::* asset) {
        return player == nullptr ? std::string() : edit::assetOf(project, *player, asset);
    };
    if (clip.clip.empty()) {
        return {clip.sheet.empty() ? assetOf(&model::Character::sheet) : clip.sheet, clip.sprite};
    }
    const model::Model* source = player == nullptr
                                     ? edit::importedFrom(project, skill)
                                     : findNamed(project.models, assetOf(&model::Character::model));
    const auto* played = source == nullptr ? nullptr : findNamed(source->clips, clip.clip);
    if (played == nullptr) {
        return {};
    }
    const double part = std::clamp(
        static_cast<double>(frame - clip.start) / std::max(clip.end - clip.start, 1), 0.0, 1.0);
    return {.model = source->name,
            .clip = clip.clip,
            .seconds = std::lerp(clip.from.toDouble(), clip.to.value_or(played->seconds).toDouble(),
                                 part)};
}

Thumbnails::Art Thumbnails::artOf(const model::Character& character) const {
    const model::Project& project = document().project();
    const auto assetOf = [&](std::string model::Character::* asset) {
        return edit::assetOf(project, character, asset);
    };
    if (!assetOf(&model::Character::model).empty()) {
        return {.model = assetOf(&model::Character::model)};
    }
    if (!assetOf(&model::Character::sprite).empty()) {
        return {assetOf(&model::Character::sheet), assetOf(&model::Character::sprite)};
    }
    for (const model::Character* part : lineageOf(project, character)) {
        const model::State* entry = findState(*part, assetOf(&model::Character::entry));
        const std::vector<std::string> own = skillsOf(*part);
        const bool entryPlays = entry != nullptr && !entry->play.empty();
        if (const model::Skill* skill =
                own.empty() ? nullptr
                            : findNamed(project.skills,
                                        entryPlays ? entry->play.back().skill : own.front())) {
            return artOf(*skill, &character);
        }
    }
    return {};
}

} // namespace waza::editor
