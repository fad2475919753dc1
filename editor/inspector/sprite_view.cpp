#include "editor/inspector/sprite_view.h"

#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace waza::editor {

SpriteView::SpriteView(Workspace& workspace) : WorkspaceUser(workspace) {
    identify(*this, "spritePicture", tr("The sprite's picture"));
    setFixedHeight(200);
    hide();
}

void SpriteView::setObjects(const std::vector<ObjectId>& objects) {
    sprite_ = {};
    for (const auto& sheet : document().project().sheets) {
        const auto found = std::ranges::find(sheet->sprites, objects.front(), &model::Sprite::id);
        if (found != sheet->sprites.end() && objects.size() == 1) {
            sheet_ = sheet->name;
            sprite_ = found->name;
        }
    }
    setVisible(sprite_ != Name());
    update();
}

void SpriteView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = 10;
    QPainter painter(this);
    painter.fillRect(rect(), colors().canvas);
    const Assets::Picture* picture = workspace().assets.sprite(sheet_, sprite_);
    if (picture == nullptr) {
        paintAdvice(painter, rect(), margin, tr("Its picture is not loaded."));
        return;
    }
    const QRectF whole = picture->pixmap.rect();
    const QRectF shown = whole | QRectF(picture->origin, QSizeF(1, 1));
    const double most =
        std::min((width() - 2 * margin) / shown.width(), (height() - 2 * margin) / shown.height());
    // Pixel art grows in whole steps.
    const double zoom = most < 1 ? most : std::min(std::floor(most), 8.0);
    const QPointF corner = (QRectF(rect()).center() - shown.center() * zoom).toPoint();
    const QRectF place(corner, whole.size() * zoom);
    painter.fillRect(place, colors().raised);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    painter.drawPixmap(place, picture->pixmap, whole);
    const QPointF origin = corner + picture->origin * zoom;
    painter.setPen(colors().live);
    painter.drawLine(origin - QPointF(6, 0), origin + QPointF(6, 0));
    painter.drawLine(origin - QPointF(0, 6), origin + QPointF(0, 6));
}

} // namespace waza::editor
