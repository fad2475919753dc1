#include "editor/shell/preferences.h"

#include <QSettings>

namespace waza::editor {

Preferences Preferences::read(const QSettings& settings) {
    return {settings.value("theme").toString() == u"light" ? Theme::Light : Theme::Dark,
            settings.value("geometry").toByteArray(),
            settings.value("workspace").toString(),
            settings.value("layouts").toMap(),
            settings.value("recentFiles").toStringList(),
            settings.value("searchesAfterEdits", true).toBool()};
}

void Preferences::write(QSettings& settings) const {
    settings.setValue("theme", theme == Theme::Light ? "light" : "dark");
    settings.setValue("geometry", geometry);
    settings.setValue("workspace", workspace);
    settings.setValue("layouts", layouts);
    settings.setValue("recentFiles", recentFiles);
    settings.setValue("searchesAfterEdits", searchesAfterEdits);
}

} // namespace waza::editor
