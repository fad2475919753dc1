#include "editor/common/sprite_cutter.h"

#include "editor/common/image_files.h"

#include <QTransform>

namespace waza::editor {

const QImage& SpriteCutter::image(const QString& file) {
    const auto [entry, isNew] = images_.try_emplace(file);
    if (isNew) {
        entry->second = readImage(file).value.value_or(QImage());
    }
    return entry->second;
}

QImage SpriteCutter::cut(const QString& file, const model::Sprite& sprite) {
    const QImage& whole = image(file);
    const QRectF rect(sprite.rect.x.toDouble(), sprite.rect.y.toDouble(),
                      sprite.rect.width.toDouble(), sprite.rect.height.toDouble());
    const QRect inside = (rect & whole.rect()).toRect();
    if (inside.isEmpty()) {
        return {};
    }
    const QTransform upright = QTransform().rotate(sprite.rotated ? -90 : 0);
    return whole.copy(inside).transformed(
        upright * QTransform::fromScale(sprite.flipX ? -1 : 1, sprite.flipY ? -1 : 1));
}

} // namespace waza::editor
