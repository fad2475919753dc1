#pragma once

#include "editor/common/style/theme.h"

#include <QByteArray>
#include <QStringList>

class QSettings;

namespace waza::editor {

/// What the editor remembers from one launch to the next.
struct Preferences {
    Theme theme = Theme::Dark;
    QByteArray geometry;
    QByteArray layout;
    QStringList recentFiles; ///< The latest first.
    /// A window with no settings, as for a screenshot, searches only when it is asked to.
    bool searchesAfterEdits = false;

    static Preferences read(const QSettings& settings);
    void write(QSettings& settings) const;
};

} // namespace waza::editor
