#include "editor/common/assets.h"

#include "editor/common/sprite_cutter.h"
#include "editor/document/text.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace waza::editor {

Assets::Assets(Document& document) : document_(&document) {
    connect(&document, &Document::pathChanged, this, [this] { sheets_.clear(); });
}

const Assets::Picture* Assets::sprite(Name sheet, Name sprite) {
    const auto& sheets = document_->project().sheets;
    const auto source =
        std::ranges::find_if(sheets, [&](const auto& each) { return Name(each->name) == sheet; });
    if (source == sheets.end()) {
        return nullptr;
    }
    LoadedSheet& loaded = sheets_[sheet];
    if (loaded.source.get() != source->get()) {
        loaded = {*source, {}};
        SpriteCutter cutter;
        for (const model::Sprite& each : loaded.source->sprites) {
            const std::string& file = each.image.empty() ? loaded.source->image : each.image;
            if (const QImage cut = cutter.cut(absolutePath(file), each); !cut.isNull()) {
                loaded.pictures[each.name] = {QPixmap::fromImage(cut),
                                              {each.origin.x.toDouble(), each.origin.y.toDouble()}};
            }
        }
    }
    const auto found = loaded.pictures.find(sprite);
    return found == loaded.pictures.end() ? nullptr : &found->second;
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
