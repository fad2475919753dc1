#include "editor/browser/grid_dialog.h"

#include "editor/common/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace waza::editor {
namespace {

constexpr int mostCells = 4096;

int cellCount(const QImage& image, QSize cell) {
    return (image.width() / cell.width()) * (image.height() / cell.height());
}

bool isBlank(const QImage& image, const QRect& cell) {
    for (int y = cell.top(); y <= cell.bottom(); ++y) {
        for (int x = cell.left(); x <= cell.right(); ++x) {
            if (qAlpha(image.pixel(x, y)) != 0) {
                return false;
            }
        }
    }
    return true;
}

std::vector<QRect> filledCells(const QImage& image, QSize cell) {
    std::vector<QRect> cells;
    for (int y = 0; y + cell.height() <= image.height(); y += cell.height()) {
        for (int x = 0; x + cell.width() <= image.width(); x += cell.width()) {
            if (const QRect rect({x, y}, cell); !isBlank(image, rect)) {
                cells.push_back(rect);
            }
        }
    }
    return cells;
}

class GridView : public QWidget {
public:
    explicit GridView(QImage image) : image_(std::move(image)) {
        setMinimumSize(440, 260);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void setCells(std::vector<QRect> cells) {
        cells_ = std::move(cells);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), colors().canvas);
        const QSizeF shown =
            QSizeF(image_.size()).scaled(size() - QSize(8, 8), Qt::KeepAspectRatio);
        painter.translate((width() - shown.width()) / 2, (height() - shown.height()) / 2);
        painter.scale(shown.width() / image_.width(), shown.width() / image_.width());
        painter.drawImage(0, 0, image_);
        painter.setPen(QPen(colors().accent, 0));
        painter.drawRects(cells_.data(), static_cast<int>(cells_.size()));
    }

private:
    QImage image_;
    std::vector<QRect> cells_;
};

} // namespace

std::vector<model::Sprite> cutGrid(const QImage& image, QSize cell, const std::string& name) {
    std::vector<model::Sprite> sprites;
    for (const QRect& rect : filledCells(image, cell)) {
        model::Sprite& sprite = sprites.emplace_back();
        sprite.name = name + '_' + std::to_string(sprites.size() - 1);
        sprite.rect = {rect.x(), rect.y(), rect.width(), rect.height()};
        sprite.origin = {rect.width() / 2, rect.height()};
    }
    return sprites;
}

std::optional<QSize> askGridCell(QWidget& parent, const QImage& image) {
    QDialog dialog(&parent);
    dialog.setObjectName(QStringLiteral("gridDialog"));
    dialog.setWindowTitle(QDialog::tr("Cut into Sprites"));
    auto* form = new QFormLayout(&dialog);
    auto* view = new GridView(image);
    form->addRow(view);
    const auto addSide = [&](const QString& label, int most) {
        auto* side = new QSpinBox;
        side->setRange(1, most);
        side->setSuffix(QDialog::tr(" px"));
        // A strip of square cells is the commonest sheet.
        side->setValue(std::min(image.width(), image.height()));
        form->addRow(label, side);
        return side;
    };
    QSpinBox* width = addSide(QDialog::tr("Cell &width"), image.width());
    QSpinBox* height = addSide(QDialog::tr("Cell &height"), image.height());
    auto* summary = new QLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(summary);
    form->addRow(buttons);
    const auto cell = [=] { return QSize(width->value(), height->value()); };
    const auto follow = [&] {
        const bool isTooFine = cellCount(image, cell()) > mostCells;
        const std::vector<QRect> cells =
            isTooFine ? std::vector<QRect>() : filledCells(image, cell());
        view->setCells(cells);
        summary->setText(
            isTooFine ? QDialog::tr("That is more than %1 cells. Make them larger.").arg(mostCells)
                      : QDialog::tr("Sprites: %1. Empty cells are left out.").arg(cells.size()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!cells.empty());
    };
    for (const QSpinBox* side : {width, height}) {
        QObject::connect(side, &QSpinBox::valueChanged, &dialog, follow);
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    follow();
    width->setFocus();
    width->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(cell()) : std::nullopt;
}

} // namespace waza::editor
