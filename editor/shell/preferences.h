#pragma once

#include "editor/common/style/theme.h"

#include <QByteArray>
#include <QStringList>
#include <QVariantMap>

class QSettings;

namespace waza::editor {

/// What the editor remembers from one launch to the next.
struct Preferences {
    Theme theme = Theme::Dark;
    QByteArray geometry;
    QString workspace;
    QVariantMap layouts;     ///< By workspace.
    QStringList recentFiles; ///< The latest first.
    /// A window with no settings, as for a screenshot, searches only when it is asked to.
    bool searchesAfterEdits = false;

    static Preferences read(const QSettings& settings);
    void write(QSettings& settings) const;
};

} // namespace waza::editor
