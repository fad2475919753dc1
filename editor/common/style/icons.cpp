#include "editor/common/style/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

// Resources of a static library need a call from outside any namespace.
static void loadIconResources() {
    Q_INIT_RESOURCE(icons);
}

namespace waza::editor {
namespace {

/// Tints as it paints, so that icons follow a change of theme.
class StencilEngine : public QIconEngine {
public:
    StencilEngine(QString file, const QColor& color) : file_(std::move(file)), color_(color) {}

    QIconEngine* clone() const override { return new StencilEngine(file_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const qreal ratio = painter->device()->devicePixelRatioF();
        painter->drawPixmap(rect, pixmap(rect.size() * ratio, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool disabled = mode == QIcon::Disabled;
        const QColor text = QGuiApplication::palette().color(
            disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        QColor tint = color_.isValid() && !disabled ? color_ : text;
        if (mode == QIcon::Selected) {
            tint = QGuiApplication::palette().color(QPalette::HighlightedText);
        }
        const QString key = QStringLiteral("%1 %2 %3 %4")
                                .arg(file_)
                                .arg(size.width())
                                .arg(size.height())
                                .arg(tint.rgba());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file_).render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), tint);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString file_;
    QColor color_;
};

} // namespace

QIcon icon(const QString& name, const QColor& color) {
    loadIconResources();
    return QIcon(new StencilEngine(QStringLiteral(":/icons/%1.svg").arg(name), color));
}

} // namespace waza::editor
