#pragma once

#include "core/import/merge/merge.h"
#include "editor/document/jobs.h"

#include <QDialog>
#include <QTimer>

#include <set>

class QTreeWidget;
class QTreeWidgetItem;

namespace waza::editor {

class AnimationPlayer;
class CellView;
class NoteList;
class SettingsForm;

/// Plays a source's animations, and asks what to make of them. It changes nothing itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `folder` is the project's.
    ImportDialog(QWidget& window, Jobs& jobs, model::Project project, std::filesystem::path folder,
                 imports::Source source);

    /// With the user's choices.
    const imports::Source& source() const { return source_; }
    const Map<bool>& loops() const { return loops_; }

    void accept() override;

private:
    QLayout* animationColumn();
    void reload();
    void listAnimations();
    bool loopsNow(const imports::Animation& animation) const;
    void readRow(const QTreeWidgetItem* row, int column);
    void tickAll(bool becomesSkill);
    void playCurrent();
    void showOutcome();
    void locateImages();

    Jobs* jobs_;
    model::Project project_;
    std::filesystem::path folder_;
    imports::Source source_;
    Diagnostics problems_;
    bool isKnown_; ///< The project has imported it before.
    std::set<std::string> skipped_;
    Map<bool> loops_;
    QTimer reloadTimer_;

    QTreeWidget* animations_;
    AnimationPlayer* player_;
    CellView* cells_ = nullptr;
    SettingsForm* form_;
    NoteList* notes_;
    QPushButton* locate_;
    QPushButton* import_;
};

} // namespace waza::editor
