#include "editor/graph/layers/layer_tabs.h"

#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"
#include "editor/graph/scene/graph_style.h"

#include <QMouseEvent>
#include <QPainter>

namespace waza::editor::graph {
namespace {

constexpr int tabMargin = 8;
constexpr int tabSignWidth = 20;
constexpr int widestTabText = 120;

QString titleOfTab(const LayerTabs::Tab& tab) {
    return tab.matches > 0 ? QStringLiteral("%1 (%2)").arg(tab.name, QString::number(tab.matches))
                           : tab.name;
}

} // namespace

LayerTabs::LayerTabs(bool isOrderable) : isOrderable_(isOrderable) {
    identify(*this, "layerTabs", tr("Layers"));
    setDocumentMode(true);
    setExpanding(false);
    hide();
}

void LayerTabs::setTabs(std::vector<Tab> tabs, int open) {
    if (tabs == tabs_ && open == currentIndex()) {
        return;
    }
    const QSignalBlocker quiet(this);
    tabs_ = std::move(tabs);
    while (count() > std::ssize(tabs_)) {
        removeTab(count() - 1);
    }
    while (count() < std::ssize(tabs_)) {
        addTab({});
    }
    for (int index = 0; index < count(); ++index) {
        // This also measures the tabs again.
        setTabText(index, QString(tabs_[index].name).replace(u'&', QStringLiteral("&&")));
        setTabToolTip(index, plainToolTip(toolTipOf(index)));
    }
    setCurrentIndex(open);
    setVisible(count() > 1);
}

QString LayerTabs::toolTipOf(int index) const {
    const Tab& tab = tabs_[index];
    QStringList lines{
        tr("Layer %1, evaluation order: %2").arg(tab.name, QString::number(index + 1))};
    if (!tab.state.isEmpty()) {
        lines += tr("Now in %1").arg(tab.state);
    }
    if (!tab.blocker.isEmpty()) {
        lines += tr("Blocked by %1").arg(tab.blocker);
    }
    return lines.join(u'\n');
}

QSize LayerTabs::minimumTabSizeHint(int index) const {
    const Tab tab = index < std::ssize(tabs_) ? tabs_[index] : Tab();
    const int signs =
        static_cast<int>(tab.problem.has_value()) + static_cast<int>(!tab.state.isEmpty());
    return {std::min(fontMetrics().horizontalAdvance(titleOfTab(tab)) + 1, widestTabText) +
                2 * tabMargin + signs * tabSignWidth,
            fontMetrics().height() + 10};
}

QSize LayerTabs::tabSizeHint(int index) const {
    const int state = index < std::ssize(tabs_) ? tabs_[index].stateWidth : 0;
    return minimumTabSizeHint(index) + QSize(std::min(state, widestTabText), 0);
}

void LayerTabs::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(0, height() - 1, width(), 1, colors().line);
    for (int index = 0; index < count(); ++index) {
        paintTab(painter, index);
    }
    if (target_ >= 0 && target_ != pressed_) {
        const QRect tab = tabRect(target_);
        painter.fillRect(target_ < pressed_ ? tab.left() - 1 : tab.right() - 1, 0, 3, height(),
                         colors().accent);
    }
}

void LayerTabs::paintTab(QPainter& painter, int index) const {
    const Tab& tab = tabs_[index];
    const QRect whole = tabRect(index);
    const bool isOpen = index == currentIndex();
    if (isOpen) {
        painter.fillRect(whole, colors().canvas);
        const int thickness = hasFocus() ? 4 : 2;
        painter.fillRect(whole.left(), height() - thickness, whole.width(), thickness,
                         colors().accent);
    }
    painter.fillRect(whole.right(), 0, 1, height(), colors().line);
    QRect rest = whole.adjusted(tabMargin, 0, -tabMargin, 0);
    const auto write = [&](const QString& text, const QColor& color) {
        const QString shown =
            fontMetrics().elidedText(text, Qt::ElideRight, std::min(rest.width(), widestTabText));
        painter.setPen(color);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        rest.adjust(fontMetrics().horizontalAdvance(shown), 0, 0, 0);
    };
    const auto placeOfSign = [&] {
        rest.adjust(tabSignWidth, 0, 0, 0);
        return QPointF(rest.left() - tabSignWidth / 2.0, height() / 2.0);
    };
    write(titleOfTab(tab), isOpen ? colors().text : colors().dimText);
    if (tab.problem) {
        painter.save();
        painter.translate(placeOfSign() + QPointF(1, 0));
        painter.scale(0.7, 0.7);
        paintProblem(painter, {}, *tab.problem, 1);
        painter.restore();
    }
    if (!tab.blocker.isEmpty()) {
        paintBadge(painter, placeOfSign(), Badge::Blocked);
    } else if (!tab.state.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().live);
        painter.drawEllipse(placeOfSign(), 3, 3);
    }
    write(tab.state, tab.blocker.isEmpty() ? colors().text : colors().dimText);
}

void LayerTabs::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->button() == Qt::LeftButton ? tabAt(event->position().toPoint()) : -1;
    QTabBar::mousePressEvent(event);
}

void LayerTabs::mouseMoveEvent(QMouseEvent* event) {
    if (isOrderable_ && pressed_ > 0 && event->buttons() == Qt::LeftButton) {
        target_ = 1;
        while (target_ + 1 < count() && tabRect(target_).right() < event->position().x()) {
            ++target_;
        }
        update();
    }
    QTabBar::mouseMoveEvent(event);
}

void LayerTabs::mouseReleaseEvent(QMouseEvent* event) {
    QTabBar::mouseReleaseEvent(event);
    const int from = std::exchange(pressed_, -1);
    const int to = std::exchange(target_, -1);
    update();
    if (from > 0 && to > 0 && to != from && std::max(from, to) < count()) {
        Q_EMIT dragged(from, to);
    }
}

} // namespace waza::editor::graph
