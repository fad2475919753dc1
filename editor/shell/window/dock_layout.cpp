#include "editor/shell/window/dock_layout.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>

#include <algorithm>

namespace waza::editor {
namespace {

QStringList idsIn(const DockArea& area) {
    QStringList ids = area.ids();
    for (const DockArea& part : area.parts) {
        ids += idsIn(part);
    }
    return ids;
}

Qt::Orientation across(Qt::Orientation way) {
    return way == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal;
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, Docks docks, const WorkspaceSpec& workspace)
    : window_(&window), docks_(std::move(docks)), whole_{.parts = workspace.columns},
      named_(idsIn(whole_)) {}

std::vector<QDockWidget*> DockLayout::docksIn(const DockArea& area) const {
    std::vector<QDockWidget*> found;
    for (const QString& wanted : area.ids()) {
        for (const auto& [id, dock] : docks_) {
            if (id == wanted || (wanted == u"*" && !named_.contains(id))) {
                found.push_back(dock);
            }
        }
    }
    return found;
}

QDockWidget* DockLayout::firstIn(const DockArea& area) const {
    return area.parts.empty() ? docksIn(area).front() : firstIn(area.parts.front());
}

void DockLayout::arrange() const {
    for (const auto& [id, dock] : docks_) {
        dock->setFloating(false);
        window_->removeDockWidget(dock);
    }
    window_->addDockWidget(Qt::LeftDockWidgetArea, firstIn(whole_));
    // Qt cannot split a dock that has tabs.
    split(whole_, Qt::Horizontal);
    addTabs(whole_);
    shareSpace();
}

void DockLayout::split(const DockArea& area, Qt::Orientation way) const {
    for (std::size_t i = 1; i < area.parts.size(); ++i) {
        window_->splitDockWidget(firstIn(area.parts[i - 1]), firstIn(area.parts[i]), way);
    }
    for (const DockArea& part : area.parts) {
        split(part, across(way));
    }
}

void DockLayout::addTabs(const DockArea& area) const {
    for (const DockArea& part : area.parts) {
        addTabs(part);
    }
    const std::vector<QDockWidget*> docks = docksIn(area);
    for (QDockWidget* dock : docks) {
        if (dock != docks.front()) {
            window_->tabifyDockWidget(docks.front(), dock);
        }
        dock->setVisible(
            named_.contains(std::ranges::find(docks_, dock, &Docks::value_type::second)->first));
        docks.front()->raise();
    }
}

bool DockLayout::isOpen(const DockArea& area) const {
    return !area.parts.empty() || !std::ranges::all_of(docksIn(area), &QWidget::isHidden);
}

void DockLayout::resize(const DockArea& area, Qt::Orientation way, QSize size) const {
    if (area.parts.empty()) {
        window_->resizeDocks({firstIn(area)}, {size.width()}, Qt::Horizontal);
        window_->resizeDocks({firstIn(area)}, {size.height()}, Qt::Vertical);
        return;
    }
    std::vector<DockArea> parts = area.parts;
    std::erase_if(parts, [&](const DockArea& part) { return !isOpen(part); });
    int& length = way == Qt::Horizontal ? size.rwidth() : size.rheight();
    int spare = length;
    int shares = 0;
    for (const DockArea& part : parts) {
        spare -= part.pixels;
        shares += part.share;
    }
    for (const DockArea& part : parts) {
        length = std::max(1, part.pixels + spare * part.share / shares);
        resize(part, across(way), size);
    }
}

void DockLayout::shareSpace() const {
    window_->layout()->activate();
    resize(whole_, Qt::Horizontal, window_->size());
}

void DockLayout::open(QDockWidget& dock) const {
    makeRoom(whole_, Qt::Horizontal, dock);
    dock.show();
}

void DockLayout::makeRoom(const DockArea& area, Qt::Orientation way, QDockWidget& opened) const {
    for (const DockArea& part : area.parts) {
        const std::vector<QDockWidget*> docks = docksIn(part);
        const QDockWidget* neighbour = firstIn(area);
        if (part.ids() == QStringList{QStringLiteral("*")} && neighbour->isVisible() &&
            std::ranges::count(docks, &opened) > 0 && !isOpen(part)) {
            const QSize whole = neighbour->size();
            opened.show();
            resize(area, way, whole);
        }
        makeRoom(part, across(way), opened);
    }
}

} // namespace waza::editor
