#include "editor/import/settings_form.h"

#include "core/base/limits.h"
#include "editor/document/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QTreeWidget>

#include <algorithm>

namespace waza::editor {
namespace {

QSpinBox* wholeBox(const char* name, int most, std::int64_t value, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setObjectName(QString::fromLatin1(name));
    box->setRange(1, most);
    box->setValue(static_cast<int>(value));
    box->setSuffix(suffix);
    return box;
}

QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget, 1);
    }
    return row;
}

} // namespace

SettingsForm::SettingsForm(const imports::Source& source) : settings_(source.settings) {
    using imports::Format;
    const Format format = source.art.format;
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    if (format == Format::Grid) {
        addGrid(*form, source.art);
    }
    if (format != Format::Aseprite && format != Format::Air && format != Format::Spine) {
        QSpinBox* hold = wholeBox("importHold", limits::skillFrames, settings_.hold, tr(" frames"));
        form->addRow(tr("&Hold each picture"), hold);
        connect(hold, &QSpinBox::valueChanged, this, [this](int frames) {
            settings_.hold = frames;
            Q_EMIT changed();
        });
    }
    if (format != Format::Spine && format != Format::Sheet) {
        addPivot(*form);
    }
    if (format == Format::Aseprite && !source.art.slices.empty()) {
        addSlices(*form, source.art.slices);
    }
}

void SettingsForm::setImages(const QString& path) {
    settings_.images = path.toStdString();
    Q_EMIT changed();
}

void SettingsForm::addGrid(QFormLayout& form, const imports::Art& art) {
    const Box& cell = art.sprites.front().rect;
    // The guess would change once the artist adds a row.
    settings_.cell = {cell.width, cell.height};
    QSpinBox* width =
        wholeBox("importCellWidth", imports::most::gridSide, cell.width.toInt(), tr(" px wide"));
    QSpinBox* height =
        wholeBox("importCellHeight", imports::most::gridSide, cell.height.toInt(), tr(" px high"));
    auto* joins = new QCheckBox(tr("All &rows are one animation"));
    joins->setChecked(settings_.joinsRows);
    form.addRow(tr("Cell"), sideBySide({width, height}));
    form.addRow(QString(), joins);
    const auto read = [=, this] {
        settings_.cell = {width->value(), height->value()};
        settings_.joinsRows = joins->isChecked();
        Q_EMIT changed();
    };
    connect(width, &QSpinBox::valueChanged, this, read);
    connect(height, &QSpinBox::valueChanged, this, read);
    connect(joins, &QCheckBox::toggled, this, read);
    setFocusProxy(width);
    width->selectAll();
}

void SettingsForm::addPivot(QFormLayout& form) {
    auto* isSet = new QCheckBox(tr("Set &origin"));
    isSet->setToolTip(tr("The point of each picture that stands on the floor. By default it is "
                         "the source's pivot, or else the middle of the bottom edge."));
    isSet->setChecked(settings_.pivot.has_value());
    const auto percentBox = [&](Fixed fraction, const QString& suffix) {
        auto* box = new QDoubleSpinBox;
        box->setRange(-200, 300);
        box->setDecimals(1);
        box->setSuffix(suffix);
        box->setValue(fraction.toDouble() * 100);
        box->setEnabled(isSet->isChecked());
        connect(isSet, &QCheckBox::toggled, box, &QWidget::setEnabled);
        return box;
    };
    const Point pivot = settings_.pivot.value_or(Point{Fixed(1) / 2, 1});
    QDoubleSpinBox* x = percentBox(pivot.x, tr("% across"));
    QDoubleSpinBox* y = percentBox(pivot.y, tr("% down"));
    form.addRow(isSet, sideBySide({x, y}));
    const auto read = [=, this] {
        settings_.pivot.reset();
        if (isSet->isChecked()) {
            settings_.pivot = {Fixed::fromDouble(x->value() / 100),
                               Fixed::fromDouble(y->value() / 100)};
        }
        Q_EMIT changed();
    };
    connect(isSet, &QCheckBox::toggled, this, read);
    connect(x, &QDoubleSpinBox::valueChanged, this, read);
    connect(y, &QDoubleSpinBox::valueChanged, this, read);
}

void SettingsForm::addSlices(QFormLayout& form, const std::vector<imports::Slice>& slices) {
    constexpr int shownRows = 4;
    auto* table = new QTreeWidget;
    table->setObjectName(QStringLiteral("importSlices"));
    table->setHeaderLabels({tr("Slice"), tr("Becomes")});
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    int rowHeight = 0;
    for (const imports::Slice& slice : slices) {
        auto* role = new QComboBox;
        role->addItems({tr("Neither"), tr("Hit box"), tr("Hurt box")});
        role->setCurrentIndex(static_cast<int>(slice.role));
        table->setItemWidget(new QTreeWidgetItem(table, {fromUtf8(slice.name)}), 1, role);
        rowHeight = role->sizeHint().height();
        // What the user has seen is their choice, and no later guess overrules it.
        std::erase_if(settings_.slices,
                      [&](const auto& entry) { return entry.name == slice.name; });
        settings_.slices.push_back({slice.name, slice.role});
        connect(role, &QComboBox::currentIndexChanged, this, [this, name = slice.name](int index) {
            std::ranges::find(settings_.slices, name, &Entry<model::SliceRole>::name)->value =
                static_cast<model::SliceRole>(index);
            Q_EMIT changed();
        });
    }
    table->setFixedHeight(table->header()->sizeHint().height() + 2 * table->frameWidth() +
                          rowHeight * std::min(table->topLevelItemCount(), shownRows));
    form.addRow(table);
}

} // namespace waza::editor
