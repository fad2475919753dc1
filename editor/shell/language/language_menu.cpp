#include "editor/shell/language/language_menu.h"

#include "editor/shell/language/language.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace waza::editor {

LanguageMenu::LanguageMenu(QWidget& window, Actions& actions, QSettings& settings)
    : QObject(&window), window_(&window), settings_(&settings) {
    auto* menu = new QMenu(&window);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& locale, const QString& text) {
        QAction* action = menu->addAction(text, this, [this, locale] { choose(locale); });
        action->setObjectName(QStringLiteral("view.language.") + locale);
        action->setCheckable(true);
        action->setChecked(locale == setting(settings));
        group->addAction(action);
    };
    add({}, tr("System Default"));
    // Each in its own words, for whoever cannot read the present one.
    add(QStringLiteral("en"), QStringLiteral("English"));
    add(QStringLiteral("zh_CN"), QStringLiteral("简体中文"));
    actions.add({"view.language", Menu::View, tr("Language")}, [] {})->setMenu(menu);
}

QString LanguageMenu::setting(const QSettings& settings) {
    return settings.value("language").toString();
}

void LanguageMenu::choose(const QString& locale) {
    settings_->setValue("language", locale);
    if (languageOf(locale) == currentLanguage()) {
        return;
    }
    QMessageBox box(
        QMessageBox::Question, tr("Language"),
        tr("Reopen the window in that language now?\n\nThe project stays open, with your "
           "unsaved edits and their undo history. The run starts afresh."),
        QMessageBox::NoButton, window_);
    QPushButton* now = box.addButton(tr("&Reopen"), QMessageBox::AcceptRole);
    box.addButton(tr("At the &Next Start"), QMessageBox::RejectRole);
    box.setDefaultButton(now);
    box.exec();
    if (box.clickedButton() == now) {
        Q_EMIT reopenWanted();
    }
}

} // namespace waza::editor
