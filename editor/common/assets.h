#pragma once

#include "editor/document/document.h"
#include "waza/name.h"

#include <QPixmap>

#include <map>

namespace waza::editor {

class RunSource;

/// The project's pictures and sound files, read once.
class Assets : public QObject {
    Q_OBJECT

public:
    struct Picture {
        QPixmap pixmap;
        QPointF origin; ///< The point that stands on the unit's origin.
    };

    Assets(Document& document, const RunSource& runSource);

    /// Null where the sheet, the sprite or the image is missing, and until it is loaded() for a
    /// large sheet, or one first asked for while the preview is behind. Good until the next edit.
    const Picture* sprite(Name sheet, Name sprite);
    /// The absolute path of a sound's file; empty where it has none.
    QString soundFile(Name sound) const;
    /// How long a sound plays; 0 where it cannot.
    double soundSeconds(Name sound);
    /// Reads the files anew when they are next asked for.
    void forget();
    /// As forget(), for files that changed on disk. A large sheet's old pictures stay until then.
    void reload();

Q_SIGNALS:
    /// A sheet has come from another thread, or the files are to be read anew.
    void loaded();

private:
    struct LoadedSheet {
        Shared<model::Sheet> source;
        std::map<Name, Picture> pictures;
        bool isWanted = false; ///< It is yet to be read.
    };

    void loadWanted();
    QString absolutePath(const std::string& relative) const;

    Document* document_;
    const RunSource* runSource_;
    std::map<Name, LoadedSheet> sheets_;
    std::map<QString, double> soundSeconds_; ///< By file.
    Job loading_;
};

} // namespace waza::editor
