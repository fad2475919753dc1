#include "editor/shell/menus.h"

#include <QMenu>
#include <QMenuBar>

#include <algorithm>
#include <map>

namespace waza::editor {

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
    for (const auto& [which, list] : entries) {
        QMenu* menu = bar.addMenu(menuTitle(which));
        for (const Actions::Entry& entry : list) {
            if (entry.startsSection) {
                menu->addSeparator();
            }
            menu->addAction(entry.action);
        }
    }
}

} // namespace waza::editor
