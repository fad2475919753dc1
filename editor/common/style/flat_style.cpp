#include "editor/common/style/flat_style.h"

#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/type_ahead.h"

#include <QMenu>
#include <QPainter>
#include <QStyleOption>

#include <algorithm>

namespace waza::editor {
namespace {

/// A bar has no arrows: its groove is all of it.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    constexpr int leastHandle = 24;
    const bool isFlat = bar.orientation == Qt::Horizontal;
    const int length = isFlat ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int handle = std::min(
        length, std::max(leastHandle, static_cast<int>(qint64{length} * bar.pageStep / whole)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto between = [&](int from, int to) {
        return isFlat ? QRect(from, 0, to - from, bar.rect.height())
                      : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return between(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return between(0, start);
    case QStyle::SC_ScrollBarSlider:
        return between(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return between(start + handle, length);
    default:
        return {};
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* menu = qobject_cast<QMenu*>(widget)) {
        addTypeAhead(*menu);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        element == CE_MenuItem && item != nullptr) {
        drawMenuItem(*item, painter, widget);
        return;
    }
    const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (element != CE_ComboBoxLabel || box == nullptr) {
        QProxyStyle::drawControl(element, option, painter, widget);
        return;
    }
    // Qt would cut a long choice off in the middle of a letter.
    QStyleOptionComboBox fitted = *box;
    const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width();
    fitted.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room);
    QProxyStyle::drawControl(element, &fitted, painter, widget);
}

void FlatStyle::drawMenuItem(QStyleOptionMenuItem item, QPainter* painter,
                             const QWidget* widget) const {
    if (item.menuItemType == QStyleOptionMenuItem::Separator && item.text.isEmpty()) {
        painter->fillRect(item.rect.left() + 6, item.rect.center().y(), item.rect.width() - 12, 1,
                          colors().line);
        return;
    }
    // Fusion would keep the icon's own colour on the highlight.
    if (!item.icon.isNull() && item.state.testFlags(State_Selected | State_Enabled)) {
        item.icon = item.icon.pixmap(pixelMetric(PM_SmallIconSize, &item, widget), QIcon::Selected);
    }
    QProxyStyle::drawControl(CE_MenuItem, &item, painter, widget);
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                              const QWidget* widget) const {
    switch (which) {
    case SP_MessageBoxInformation:
        return icon(QStringLiteral("information"), colors().accent);
    case SP_MessageBoxQuestion:
        return icon(QStringLiteral("question"), colors().accent);
    case SP_MessageBoxWarning:
        return icon(QStringLiteral("warning"), colors().warning);
    case SP_MessageBoxCritical:
        return icon(QStringLiteral("error"), colors().error);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_TabBarTabHSpace:
        return 12;
    case PM_MessageBoxIconSize:
        return 36;
    case PM_MenuPanelWidth:
        return 1;
    case PM_DockWidgetFrameWidth:
        return 2;
    case PM_ToolTipLabelFrameWidth:
    case PM_DockWidgetSeparatorExtent:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Table_GridLineColor:
        return static_cast<int>(colors().line.rgba());
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    return control == CC_ScrollBar && bar != nullptr
               ? scrollBarPart(*bar, part)
               : QProxyStyle::subControlRect(control, option, part, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    if (element == PE_IndicatorDockWidgetResizeHandle) {
        painter->fillRect(option->rect, option->state.testFlag(State_MouseOver) ? colors().accent
                                                                                : gutterColor());
        return;
    }
    if (element == PE_FrameMenu) {
        // Qt clips this to the border.
        painter->fillRect(option->rect, option->palette.color(QPalette::Disabled, QPalette::Text));
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isDefault = element == PE_PanelButtonCommand && button != nullptr &&
                           button->features.testFlag(QStyleOptionButton::DefaultButton) &&
                           button->state.testFlag(State_Enabled);
    if (element == PE_IndicatorCheckBox || isDefault) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(isDefault || option->state.testFlag(State_HasFocus)
                            ? colors().accent
                            : option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 1, 1);
        painter->restore();
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
        control == CC_ComboBox && box != nullptr && !box->editable) {
        // With the arrow that the inspector's pickers have.
        QStyleOptionComboBox bare = *box;
        bare.subControls &= ~SC_ComboBoxArrow;
        QProxyStyle::drawComplexControl(control, &bare, painter, widget);
        QRect arrow(0, 0, 16, 16);
        arrow.moveCenter(subControlRect(control, box, SC_ComboBoxArrow, widget).center());
        icon(QStringLiteral("field-open"))
            .paint(painter, arrow, Qt::AlignCenter,
                   box->state.testFlag(State_Enabled) ? QIcon::Normal : QIcon::Disabled);
        return;
    }
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(bar->rect, colors().surface);
    if (bar->maximum > bar->minimum) {
        QColor handle = colors().dimText;
        handle.setAlpha((bar->state & (State_MouseOver | State_Sunken)) != 0 ? 190 : 100);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(handle);
        painter->drawRoundedRect(scrollBarPart(*bar, SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
                                 3);
        painter->restore();
    }
}

QColor gutterColor() {
    return colors().surface.darker(currentTheme() == Theme::Dark ? 175 : 111);
}

} // namespace waza::editor
