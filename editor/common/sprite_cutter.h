#pragma once

#include "core/model/assets.h"

#include <QImage>

#include <map>

namespace waza::editor {

/// Cuts sprites out of image files, each of which it reads once.
class SpriteCutter {
public:
    /// The sprite as it is drawn: upright, and flipped if it says so. Null where it has no pixels.
    QImage cut(const QString& file, const model::Sprite& sprite);
    const QImage& image(const QString& file);

private:
    std::map<QString, QImage> images_;
};

} // namespace waza::editor
