#pragma once

#include "editor/common/actions.h"

class QSettings;

namespace waza::editor {

/// View › Language. It keeps the choice, and offers to reopen the window in that language.
class LanguageMenu : public QObject {
    Q_OBJECT

public:
    LanguageMenu(QWidget& window, Actions& actions, QSettings& settings);

    /// A locale name, or empty for the system's language.
    static QString setting(const QSettings& settings);

Q_SIGNALS:
    void reopenWanted();

private:
    void choose(const QString& locale);

    QWidget* window_;
    QSettings* settings_;
};

} // namespace waza::editor
