#include "editor/shell/window/docks.h"

#include "editor/common/style/flat_style.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"

#include <QActionGroup>
#include <QApplication>
#include <QChildEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLayout>
#include <QMainWindow>
#include <QMouseEvent>
#include <QPainter>
#include <QPointer>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

int millisecondsToRead(const QString& text) {
    return static_cast<int>(std::clamp<qsizetype>(100 * text.size(), 8000, 20'000));
}

constexpr int tabPadding = 10;
constexpr int closeWidth = 22;

/// A dock's title bar, which is also the row of tabs of the docks that share its place. Qt's own
/// title and tab bar would take two rows.
class DockTitle : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::DockTitle)

public:
    /// Tabs stand in the order of `docks`, which are all that the window has.
    DockTitle(QMainWindow& window, QDockWidget& dock, QList<QDockWidget*> docks,
              std::function<void(QDockWidget*)> choose)
        : window_(&window), dock_(&dock), docks_(std::move(docks)), choose_(std::move(choose)) {
        auto* close = new QToolButton;
        close->setIcon(icon(QStringLiteral("dock-close")));
        close->setToolTip(tr("Close this panel. The View menu brings it back."));
        close->setAutoRaise(true);
        close->setFocusPolicy(Qt::NoFocus);
        close->setFixedSize(closeWidth, closeWidth - 2);
        connect(close, &QToolButton::clicked, &dock, &QWidget::close);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(close, 0, Qt::AlignRight);
        connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
        dock.installEventFilter(this);
    }

    QSize sizeHint() const override { return {4 * closeWidth, fontMetrics().height() + 9}; }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // Qt leaves room for a frame around a floating dock with a title of its own, and draws
        // none.
        if (event->type() == QEvent::Paint && dock_->isFloating()) {
            QPainter painter(dock_);
            painter.setPen(QPen(colors().dimText, 2));
            painter.drawRect(dock_->rect());
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), gutterColor());
        for (const Tab& tab : tabs()) {
            if (tab.dock == dock_) {
                painter.fillRect(tab.rect, colors().surface);
                if (dock_->isAncestorOf(QApplication::focusWidget())) {
                    painter.fillRect(tab.rect.x(), 0, tab.rect.width(), 2, colors().accent);
                }
            }
            painter.setPen(tab.dock == dock_ ? colors().text : colors().dimText);
            painter.drawText(tab.rect, Qt::AlignCenter,
                             fontMetrics().elidedText(tab.dock->windowTitle(), Qt::ElideRight,
                                                      tab.rect.width() - 4));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        for (const Tab& tab : tabs()) {
            if (tab.rect.contains(event->position().toPoint())) {
                choose_(tab.dock);
                if (tab.dock != dock_) {
                    return;
                }
            }
        }
        // The dock drags itself with what is left alone here.
        event->ignore();
    }

private:
    struct Tab {
        QDockWidget* dock;
        QRect rect;
    };

    std::vector<Tab> tabs() const {
        const QList<QDockWidget*> beside = window_->tabifiedDockWidgets(dock_);
        std::vector<Tab> tabs;
        int right = 0;
        for (QDockWidget* dock : docks_) {
            if (dock == dock_ ||
                (beside.contains(dock) && !dock->isHidden() && !dock->isFloating())) {
                const int width =
                    fontMetrics().horizontalAdvance(dock->windowTitle()) + 2 * tabPadding;
                tabs.push_back({dock, QRect(right, 0, width, height())});
                right += width;
            }
        }
        if (const int room = width() - closeWidth; right > room) {
            for (Tab& tab : tabs) {
                tab.rect = QRect(tab.rect.x() * room / right, 0, tab.rect.width() * room / right,
                                 height());
            }
        }
        return tabs;
    }

    QMainWindow* window_;
    QDockWidget* dock_;
    QList<QDockWidget*> docks_;
    std::function<void(QDockWidget*)> choose_;
};

void takeKeyboard(QWidget& panel) {
    QWidget* target = panel.focusWidget();
    if (target == nullptr && (panel.focusProxy() != nullptr || panel.focusPolicy() != 0)) {
        target = &panel;
    }
    // Otherwise the largest control is the panel's main one.
    if (target == nullptr) {
        const auto area = [](const QWidget* it) { return it ? it->width() * it->height() : 0; };
        for (QWidget* child : panel.findChildren<QWidget*>()) {
            if ((child->focusPolicy() & Qt::TabFocus) != 0 && child->isVisibleTo(&panel) &&
                area(child) > area(target)) {
                target = child;
            }
        }
    }
    (target != nullptr ? target : &panel)->setFocus(Qt::ShortcutFocusReason);
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace) : window_(&window) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    for (const PanelSpec& spec : panelSpecs()) {
        add(spec, workspace);
    }
    addTitles();
    window.installEventFilter(this);
    connect(&workspace.document, &Document::changed, this, [this] { lastNotice_.clear(); });
    addWorkspaceActions(workspace.actions);
    workspace.actions.add(
        {.id = "view.reset_layout", .menu = Menu::View, .text = tr("Reset Layout")},
        [this] { resetLayout(); });
    maximize_ = workspace.actions.addToggle(
        {"view.maximize", Menu::View, tr("Maximize Panel"), Qt::CTRL | Qt::Key_M}, false,
        [this](bool maximized) { setMaximized(maximized); });
    for (const Docked& each : docked_) {
        const std::string id = std::string("view.") + each.spec.id;
        workspace.actions.add({id.c_str(), Menu::View, each.spec.title, each.spec.key},
                              [this, panel = each.spec.id] { focus(panel); });
    }
}

Docks::~Docks() {
    for (const Docked& each : docked_) {
        delete each.dock;
    }
}

void Docks::add(const PanelSpec& spec, Workspace& workspace) {
    auto* dock = new QDockWidget(spec.title, window_);
    dock->setObjectName(QString::fromLatin1(spec.id) + QStringLiteral("Dock"));
    Panel* panel = spec.create(workspace);
    dock->setWidget(panel);
    // To Qt, a dock behind another's tab is visible, and its panel would go on working.
    QSizePolicy policy = panel->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    panel->setSizePolicy(policy);
    connect(dock, &QDockWidget::visibilityChanged, panel, [dock, panel](bool isInFront) {
        if (const bool hides = !isInFront && dock->isVisible(); hides != panel->isHidden()) {
            panel->setHidden(hides);
        }
    });
    connect(panel, &Panel::attentionWanted, dock, [this, dock, panel] {
        if (awaitsFullSize_) {
            std::erase(raisedMeanwhile_, panel);
            raisedMeanwhile_.push_back(panel);
        }
        if (dock->isHidden()) {
            setMaximized(false);
        }
        if (dock->isHidden()) {
            defaultLayout().open(*dock);
        }
        dock->raise();
    });
    connect(panel, &Panel::noticed, this,
            std::string_view(spec.id) == "lab" ? &Docks::addNews : &Docks::notice);
    docked_.push_back({spec, dock, panel});
}

void Docks::addTitles() {
    QList<QDockWidget*> docks;
    for (const Docked& each : docked_) {
        docks.append(each.dock);
    }
    for (QDockWidget* dock : std::as_const(docks)) {
        auto* title = new DockTitle(*window_, *dock, docks, [this](const QDockWidget* chosen) {
            focus(std::ranges::find(docked_, chosen, &Docked::dock)->spec.id);
        });
        dock->setTitleBarWidget(title);
        for (const QDockWidget* other : std::as_const(docks)) {
            connect(other, &QDockWidget::visibilityChanged, title, qOverload<>(&QWidget::update));
            connect(other, &QDockWidget::dockLocationChanged, title, qOverload<>(&QWidget::update));
        }
    }
}

bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool fillsScreen = window_->isMaximized() || window_->isFullScreen();
    if (event->type() == QEvent::Show && !std::exchange(hasBeenShown_, true)) {
        fitToShownWindow();
        awaitsFullSize_ = fillsScreen;
    } else if (event->type() == QEvent::Resize && std::exchange(awaitsFullSize_, false) &&
               fillsScreen) {
        fitToShownWindow();
    } else if (event->type() == QEvent::MouseButtonPress) {
        // The user may be dragging a border, so the saved layout no longer counts.
        awaitsFullSize_ = false;
    }
    // The titles show the tabs. Qt cannot be told to leave out its tab bars, so they get no height.
    if (event->type() == QEvent::ChildPolished) {
        auto* bar = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child());
        if (bar != nullptr && bar->styleSheet().isEmpty()) {
            bar->setStyleSheet(QStringLiteral("QTabBar::tab { height: 0; border: none; }"));
            bar->setFocusPolicy(Qt::NoFocus);
            bar->setUsesScrollButtons(false);
        }
    }
    return false;
}

void Docks::setMaximized(bool maximized) {
    maximize_->setChecked(maximized);
    if (!maximized) {
        if (!beforeMaximizing_.isEmpty()) {
            QWidget* focus = window_->focusWidget();
            window_->restoreState(std::exchange(beforeMaximizing_, {}), layoutVersion());
            if (focus != nullptr) {
                focus->setFocus();
            }
        }
        return;
    }
    const auto kept = std::ranges::find_if(docked_, [](const Docked& each) {
        return each.dock->isAncestorOf(QApplication::focusWidget()) && !each.dock->isFloating();
    });
    if (kept == docked_.end()) {
        setMaximized(false);
        notice(tr("Click a docked panel first."));
        return;
    }
    beforeMaximizing_ = window_->saveState(layoutVersion());
    for (const Docked& each : docked_) {
        if (each.dock != kept->dock && !each.dock->isFloating()) {
            each.dock->hide();
        }
    }
}

QString Docks::pageInFocus() const {
    for (const Docked& each : docked_) {
        if (each.dock->isAncestorOf(QApplication::focusWidget())) {
            return QString::fromLatin1(each.spec.page);
        }
    }
    return QStringLiteral("editor.md");
}

void Docks::addWorkspaceActions(Actions& actions) {
    auto* group = new QActionGroup(this);
    for (std::size_t index = 0; index < workspaces_.size(); ++index) {
        const std::string id = std::string("view.workspace_") + workspaces_[index].id;
        QAction* action =
            actions.addToggle({.id = id.c_str(),
                               .menu = Menu::View,
                               .text = tr("%1 Workspace").arg(workspaces_[index].title),
                               .shortcut = QStringLiteral("Alt+%1").arg(index + 1)},
                              index == 0, [this, index](bool) { openWorkspace(index); });
        action->setIconText(workspaces_[index].title);
        workspaceActions_.push_back(group->addAction(action));
    }
}

QWidget* Docks::newWorkspaceBar() const {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(2);
    for (QAction* action : workspaceActions_) {
        QToolButton* button = toolButton(action);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedHeight(button->fontMetrics().height() + 4);
        row->addWidget(button);
    }
    return bar;
}

void Docks::openWorkspace(std::size_t index) {
    setMaximized(false);
    if (index == open_) {
        return;
    }
    const QPointer<QWidget> focused = window_->focusWidget();
    layouts_ = layouts();
    open_ = index;
    restoreLayout();
    if (focused != nullptr && focused->isVisible()) {
        focused->setFocus();
        return;
    }
    const auto largest = std::ranges::max_element(docked_, {}, [](const Docked& each) {
        return each.panel->isVisible() ? each.dock->width() * each.dock->height() : 0;
    });
    takeKeyboard(*largest->panel);
}

QVariantMap Docks::layouts() const {
    if (!hasBeenShown_) {
        return layouts_;
    }
    QVariantMap all = layouts_;
    all[workspaceId()] =
        beforeMaximizing_.isEmpty() ? window_->saveState(layoutVersion()) : beforeMaximizing_;
    return all;
}

void Docks::restore(const QString& workspace, const QVariantMap& layouts) {
    layouts_ = layouts;
    for (std::size_t index = 0; index < workspaces_.size(); ++index) {
        open_ = workspace == QLatin1StringView(workspaces_[index].id) ? index : open_;
    }
    workspaceActions_[open_]->setChecked(true);
    restoreLayout();
}

void Docks::restoreLayout() {
    if (!window_->restoreState(layouts_.value(workspaceId()).toByteArray(), layoutVersion())) {
        resetLayout();
    }
    window_->layout()->activate();
}

DockLayout Docks::defaultLayout() const {
    DockLayout::Docks docks;
    for (const Docked& each : docked_) {
        docks.emplace_back(QString::fromLatin1(each.spec.id), each.dock);
    }
    return {*window_, std::move(docks), workspaces_[open_]};
}

void Docks::resetLayout() {
    setMaximized(false);
    defaultLayout().arrange();
}

void Docks::fitToShownWindow() {
    const QPointer<QWidget> focused = window_->focusWidget();
    window_->layout()->activate();
    if (!window_->restoreState(layouts_.value(workspaceId()).toByteArray(), layoutVersion())) {
        defaultLayout().shareSpace();
    }
    for (Panel* panel : std::exchange(raisedMeanwhile_, {})) {
        Q_EMIT panel->attentionWanted();
    }
    if (focused != nullptr) {
        focused->setFocus();
    }
}

void Docks::focus(std::string_view id) {
    for (const Docked& each : docked_) {
        if (each.spec.id == id) {
            Q_EMIT each.panel->attentionWanted();
            each.dock->activateWindow();
            takeKeyboard(*each.panel);
        }
    }
}

int Docks::layoutVersion() const {
    std::string ids;
    for (const Docked& each : docked_) {
        ids += each.spec.id;
    }
    return static_cast<int>(Name(ids).hash() % std::numeric_limits<int>::max());
}

void Docks::notice(const QString& text) {
    lastNotice_ = text;
    window_->statusBar()->showMessage(text, millisecondsToRead(text));
}

void Docks::addNews(const QString& text) {
    const bool follows =
        !lastNotice_.isEmpty() && window_->statusBar()->currentMessage().startsWith(lastNotice_);
    const QString line = follows ? lastNotice_ + u' ' + text : text;
    window_->statusBar()->showMessage(line, millisecondsToRead(line));
}

} // namespace waza::editor
