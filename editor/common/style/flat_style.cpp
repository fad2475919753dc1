#include "editor/common/style/flat_style.h"

#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"

#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include <algorithm>

namespace waza::editor {
namespace {

class TypeAhead : public QObject {
public:
    explicit TypeAhead(QMenu& menu) : QObject(&menu), menu_(&menu) {
        menu.installEventFilter(this);
        menu.setAttribute(Qt::WA_InputMethodEnabled);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            typed_.clear();
        }
        if (event->type() == QEvent::InputMethod) {
            take(static_cast<QInputMethodEvent*>(event)->commitString());
            return true;
        }
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                          Qt::MetaModifier)) {
            return false;
        }
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
            return true;
        }
        return take(key->text());
    }

private:
    /// A letter that continues no entry starts afresh, so one letter cycles through its entries.
    bool take(const QString& text) {
        return !text.isEmpty() && (goTo(typed_ + text, 0) || goTo(text, 1));
    }

    /// No key gives a Chinese character, so such an entry also answers to the last word of its id.
    static bool startsWith(const QAction& entry, const QString& start) {
        const QString text = entry.text();
        const bool isChinese = !text.isEmpty() && text.front().script() == QChar::Script_Han;
        return text.startsWith(start, Qt::CaseInsensitive) ||
               (isChinese && entry.objectName()
                                 .section(u'.', -1)
                                 .replace(u'_', u' ')
                                 .startsWith(start, Qt::CaseInsensitive));
    }

    bool goTo(const QString& start, int skipped) {
        const QList<QAction*> entries = menu_->actions();
        const qsizetype active = entries.indexOf(menu_->activeAction());
        const qsizetype first = active < 0 ? 0 : active + skipped;
        for (qsizetype i = 0; i < entries.size(); ++i) {
            QAction* entry = entries[(first + i) % entries.size()];
            if (entry->isEnabled() && startsWith(*entry, start)) {
                typed_ = start;
                menu_->setActiveAction(entry);
                return true;
            }
        }
        return false;
    }

    QMenu* menu_;
    QString typed_;
};

/// Makes typing in the open menu go to the entry that starts so. The panel under a menu keeps the
/// focus, and its one-letter shortcuts would otherwise run. A second call changes nothing.
void addTypeAhead(QMenu& menu) {
    const QString name = QStringLiteral("typeAhead");
    if (menu.findChild<QObject*>(name, Qt::FindDirectChildrenOnly) == nullptr) {
        (new TypeAhead(menu))->setObjectName(name);
    }
}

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

/// Fusion, with slim scroll bars, with check boxes and menus that show on a dark ground, and with
/// menus that are searched by typing.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    using QProxyStyle::polish;

    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (auto* menu = qobject_cast<QMenu*>(widget)) {
            addTypeAhead(*menu);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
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
        // Long names often differ only at their ends.
        const bool isName = !box->currentText.contains(u' ');
        fitted.currentText = box->fontMetrics.elidedText(
            box->currentText, isName ? Qt::ElideMiddle : Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &fitted, painter, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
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

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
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

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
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

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        return control == CC_ScrollBar && bar != nullptr
                   ? scrollBarPart(*bar, part)
                   : QProxyStyle::subControlRect(control, option, part, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorDockWidgetResizeHandle) {
            painter->fillRect(option->rect, option->state.testFlag(State_MouseOver)
                                                ? colors().accent
                                                : gutterColor());
            return;
        }
        if (element == PE_FrameMenu) {
            // Qt clips this to the border.
            painter->fillRect(option->rect,
                              option->palette.color(QPalette::Disabled, QPalette::Text));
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

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override {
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
            painter->drawRoundedRect(scrollBarPart(*bar, SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                                     3, 3);
            painter->restore();
        }
    }

private:
    void drawMenuItem(QStyleOptionMenuItem item, QPainter* painter, const QWidget* widget) const {
        if (item.menuItemType == QStyleOptionMenuItem::Separator && item.text.isEmpty()) {
            painter->fillRect(item.rect.left() + 6, item.rect.center().y(), item.rect.width() - 12,
                              1, colors().line);
            return;
        }
        // Fusion would keep the icon's own colour on the highlight.
        if (!item.icon.isNull() && item.state.testFlags(State_Selected | State_Enabled)) {
            item.icon =
                item.icon.pixmap(pixelMetric(PM_SmallIconSize, &item, widget), QIcon::Selected);
        }
        QProxyStyle::drawControl(CE_MenuItem, &item, painter, widget);
    }
};

} // namespace

QColor gutterColor() {
    return colors().surface.darker(currentTheme() == Theme::Dark ? 175 : 111);
}

QStyle* newFlatStyle() {
    return new FlatStyle;
}

} // namespace waza::editor
