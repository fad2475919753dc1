#include "editor/common/assets.h"

#include "editor/common/sprite_cutter.h"
#include "editor/document/text.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace waza::editor {

namespace {

Effort::Cost costOfCutting(const model::Sheet& sheet) {
    constexpr double pixelsPerCost = 200;
    double pixels = 0;
    for (const model::Sprite& sprite : sheet.sprites) {
        pixels += sprite.rect.width.toDouble() * sprite.rect.height.toDouble();
    }
    return static_cast<Effort::Cost>(std::clamp(pixels / pixelsPerCost, 1.0, 1e9));
}

/// In the order of its sprites.
std::vector<QImage> cutSheet(const model::Sheet& sheet, const QDir& folder, const Effort& effort) {
    SpriteCutter cutter;
    std::vector<QImage> images;
    for (const model::Sprite& each : sheet.sprites) {
        if (effort.isStopped()) {
            break;
        }
        const std::string& file = each.image.empty() ? sheet.image : each.image;
        // In this format it becomes a pixmap with no more work.
        images.push_back(cutter.cut(folder.absoluteFilePath(fromUtf8(file)), each)
                             .convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
    return images;
}

} // namespace

Assets::Assets(Document& document)
    : document_(&document), loading_(document.jobs(), tr("Loading the pictures")) {
    connect(&document, &Document::pathChanged, this, &Assets::forget);
    connect(&document, &Document::changed, this, &Assets::loadWanted);
}

void Assets::forget() {
    loading_.drop();
    sheets_.clear();
}

void Assets::loadWanted() {
    const auto wanted =
        std::ranges::find_if(sheets_, [](const auto& each) { return each.second.isWanted; });
    if (wanted == sheets_.end() || loading_.isRunning()) {
        return;
    }
    const bool isLong = costOfCutting(*wanted->second.source) > Job::allowance;
    loading_.start(
        [this, isLong, name = wanted->first, sheet = wanted->second.source,
         folder = QFileInfo(fromPath(document_->path())).absolutePath()](Effort& effort) {
            effort.expect(costOfCutting(*sheet));
            return [this, isLong, name, sheet, images = cutSheet(*sheet, folder, effort)] {
                // It may have been edited meanwhile.
                if (LoadedSheet& now = sheets_[name]; now.source.get() == sheet.get()) {
                    now = {sheet, {}};
                    for (std::size_t i = 0; i < images.size(); ++i) {
                        const Point origin = sheet->sprites[i].origin;
                        if (!images[i].isNull()) {
                            now.pictures[sheet->sprites[i].name] = {
                                QPixmap::fromImage(images[i]),
                                {origin.x.toDouble(), origin.y.toDouble()}};
                        }
                    }
                }
                loadWanted();
                if (isLong) {
                    Q_EMIT loaded();
                }
            };
        });
}

const Assets::Picture* Assets::sprite(Name sheet, Name sprite) {
    const auto& sheets = document_->project().sheets;
    const auto source =
        std::ranges::find_if(sheets, [&](const auto& each) { return Name(each->name) == sheet; });
    if (source == sheets.end()) {
        return nullptr;
    }
    LoadedSheet& known = sheets_[sheet];
    if (known.source.get() != source->get()) {
        // The pictures from before an edit stay until then.
        known.source = *source;
        known.isWanted = true;
        loadWanted();
    }
    const auto found = known.pictures.find(sprite);
    return found == known.pictures.end() ? nullptr : &found->second;
}

QString Assets::soundFile(Name sound) const {
    for (const model::Sound& each : document_->project().sounds) {
        if (Name(each.name) == sound && !each.file.empty()) {
            return absolutePath(each.file);
        }
    }
    return {};
}

QString Assets::absolutePath(const std::string& relative) const {
    return QFileInfo(fromPath(document_->path())).dir().absoluteFilePath(fromUtf8(relative));
}

} // namespace waza::editor
