#include "editor/shell/commands/menus.h"

#include "editor/shell/window/panels.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>

namespace waza::editor {
namespace {

/// Panels add their commands in the order of the layout, which is not that of importance.
void putFirst(std::vector<Actions::Entry>& entries, QStringView prefix) {
    const auto rest = std::ranges::stable_partition(entries, [&](const Actions::Entry& entry) {
        return entry.action->objectName().startsWith(prefix);
    });
    if (!rest.empty()) {
        rest.front().startsSection = true;
    }
}

/// Empty for most. Without these, some menus would be taller than a small screen.
QString submenuOf(const QAction& action) {
    static const std::array<std::pair<QRegularExpression, const char*>, 7> submenus{{
        {QRegularExpression(
             QStringLiteral(R"(^timeline\.(select_|nudge_|shove_|shorten|lengthen))")),
         QT_TRANSLATE_NOOP("QMenuBar", "Select and Nudge")},
        {QRegularExpression(
             QStringLiteral(R"(^preview\.(box|circle|sector|capsule|sphere|cuboid)$)")),
         QT_TRANSLATE_NOOP("QMenuBar", "Kind of Shape")},
        {QRegularExpression(QStringLiteral(R"(^graph\.(align|distribute))")),
         QT_TRANSLATE_NOOP("QMenuBar", "Align and Distribute")},
        {QRegularExpression(QStringLiteral(R"(^graph\..*[lL]ayer)")),
         QT_TRANSLATE_NOOP("QMenuBar", "Layers")},
        {QRegularExpression(QStringLiteral(R"(^view\.workspace_)")),
         QT_TRANSLATE_NOOP("QMenuBar", "Workspace")},
        {QRegularExpression(QStringLiteral(R"(^game\.(divergence|.*_part)$)")),
         QT_TRANSLATE_NOOP("QMenuBar", "Replay")},
        {QRegularExpression(QStringLiteral(R"(^lab\.)")),
         QT_TRANSLATE_NOOP("QMenuBar", "Combo Lab")},
    }};
    for (const auto& [ids, title] : submenus) {
        if (ids.match(action.objectName()).hasMatch()) {
            return QMenuBar::tr(title);
        }
    }
    const bool showsPanel = std::ranges::any_of(panelSpecs(), [&](const PanelSpec& panel) {
        return action.objectName() == QStringLiteral("view.") + QLatin1StringView(panel.id);
    });
    return showsPanel ? QMenuBar::tr("Panels") : QString();
}

} // namespace

QString literalInMenu(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QString withoutMnemonic(QString text) {
    if (const qsizetype appended = text.indexOf(u"(&"); appended >= 0) {
        text.remove(appended, 4);
    }
    return text.remove(u'&');
}

QString menuTitle(Menu menu) {
    switch (menu) {
    case Menu::File:
        return QMenuBar::tr("&File");
    case Menu::Edit:
        return QMenuBar::tr("&Edit");
    case Menu::Project:
        return QMenuBar::tr("&Project");
    case Menu::Timeline:
        return QMenuBar::tr("&Timeline");
    case Menu::Graph:
        return QMenuBar::tr("&Graph");
    case Menu::Play:
        return QMenuBar::tr("P&lay");
    case Menu::Debug:
        return QMenuBar::tr("&Debug");
    case Menu::View:
        return QMenuBar::tr("&View");
    case Menu::Help:
        return QMenuBar::tr("&Help");
    }
    return {};
}

void buildMenus(QMenuBar& bar, const Actions& actions) {
    std::map<Menu, std::vector<Actions::Entry>> entries;
    for (const Actions::Entry& entry : actions.all()) {
        entries[entry.menu].push_back(entry);
    }
    std::ranges::stable_partition(entries[Menu::File], [](const Actions::Entry& entry) {
        return entry.action->objectName() != u"file.quit";
    });
    putFirst(entries[Menu::Play], u"play.");
    putFirst(entries[Menu::Debug], u"game.");
    putFirst(entries[Menu::Debug], u"debug.");
    for (const auto& [which, list] : entries) {
        QMenu* menu = bar.addMenu(menuTitle(which));
        std::map<QString, QMenu*> homes{{QString(), menu}};
        for (const Actions::Entry& entry : list) {
            const QString submenu = submenuOf(*entry.action);
            QMenu*& home = homes[submenu];
            home = home != nullptr ? home : menu->addMenu(submenu);
            if (entry.startsSection) {
                home->addSeparator();
            }
            home->addAction(entry.action);
        }
    }
}

} // namespace waza::editor
