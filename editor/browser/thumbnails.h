#pragma once

#include "editor/browser/skill_groups.h"
#include "editor/common/workspace.h"

#include <QTimer>

namespace waza::editor {

/// Small pictures of the browser's entries. One is made only after a paint has asked for it, and a
/// few at a time, so that neither a long list nor an edit waits for them.
class Thumbnails : public QObject, WorkspaceUser {
    Q_OBJECT

public:
    static constexpr int side = 24;

    Thumbnails(Workspace& workspace, const SkillGroups& groups, QWidget& view);

    /// Null until it is made, and for an entry that has no art.
    QPixmap of(ObjectId id, Referent kind);

Q_SIGNALS:
    void changed(ObjectId id);

private:
    /// A sprite, or else a pose of a model.
    struct Art {
        std::string sheet;
        std::string sprite;
        std::string model;
        std::string clip;
        double seconds = 0;
    };
    struct Made {
        QPixmap picture;
        qint64 source = 0; ///< The cache key of what it was made from.
        bool isFresh = false;
    };

    Art artOf(ObjectId id, Referent kind) const;
    Art artOf(const model::Skill& skill, const model::Character* player) const;
    Art artOf(const model::Character& character) const;
    void makeSome();

    const SkillGroups* groups_;
    QWidget* view_;
    std::map<ObjectId, Made> made_;
    std::map<ObjectId, Referent> wanted_;
    QTimer next_;
    QTimer afterChanges_;
};

} // namespace waza::editor
