#include "tests/editor/shell/shown_text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QHelpEvent>
#include <QImage>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>
#include <QTabBar>
#include <QToolTip>

namespace waza::test {
namespace {

/// Draws nothing, and keeps the text.
class TextEngine : public QPaintEngine {
public:
    explicit TextEngine(std::set<QString>& texts) : QPaintEngine(AllFeatures), texts_(&texts) {}

    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
        texts_->insert(item.text());
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

private:
    std::set<QString>* texts_;
};

class TextCanvas : public QImage {
public:
    TextCanvas(QSize size, QPaintEngine& engine) : QImage(size, Format_Mono), engine_(&engine) {}

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine* paintEngine() const override { return engine_; }

private:
    QPaintEngine* engine_;
};

} // namespace

void ShownText::read(const QWidget& widget) {
    readOne(widget);
    // A file dialog's rows and fields show the disk.
    const bool showsFiles = qobject_cast<const QFileDialog*>(&widget) != nullptr;
    for (const QWidget* each : widget.findChildren<QWidget*>()) {
        if (!showsFiles || each->inherits("QLabel") || each->inherits("QAbstractButton")) {
            readOne(*each);
        }
    }
}

void ShownText::readOne(const QWidget& widget) {
    for (const char* name : {"text", "title", "windowTitle", "toolTip", "placeholderText",
                             "accessibleName", "prefix", "suffix"}) {
        texts.insert(widget.property(name).toString());
    }
    for (const QAction* action : widget.actions()) {
        texts.insert({action->text(), action->toolTip()});
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int i = 0; i < tabs->count(); ++i) {
            texts.insert({tabs->tabText(i), tabs->tabToolTip(i)});
        }
    } else if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        readRows(*box->model(), {});
    } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
               view != nullptr && view->model() != nullptr) {
        readRows(*view->model(), {});
    }
}

void ShownText::readRows(const QAbstractItemModel& model, const QModelIndex& parent) {
    for (int column = 0; column < model.columnCount(parent); ++column) {
        for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
            texts.insert(model.headerData(column, Qt::Horizontal, role).toString());
            for (int row = 0; row < model.rowCount(parent); ++row) {
                texts.insert(model.index(row, column, parent).data(role).toString());
            }
        }
    }
    for (int row = 0; row < model.rowCount(parent); ++row) {
        if (const QModelIndex child = model.index(row, 0, parent); model.hasChildren(child)) {
            readRows(model, child);
        }
    }
}

void ShownText::look(QWidget& widget) {
    TextEngine engine(texts);
    TextCanvas canvas(widget.size(), engine);
    QPainter painter(&canvas);
    widget.render(&painter);
}

void ShownText::hover(QWidget& widget) {
    for (const QAbstractScrollArea* area : widget.findChildren<QAbstractScrollArea*>()) {
        QWidget* view = area->viewport();
        for (int y = 4; view->isVisible() && y < view->height(); y += 31) {
            for (int x = 4; x < view->width(); x += 97) {
                QHelpEvent help(QEvent::ToolTip, {x, y}, view->mapToGlobal(QPoint(x, y)));
                QApplication::sendEvent(view, &help);
                texts.insert(QToolTip::text());
            }
        }
    }
}

} // namespace waza::test
