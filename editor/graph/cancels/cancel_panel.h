#pragma once

#include "core/debug/cancels/skill_pairs.h"
#include "editor/common/lazy_panel.h"

class QAbstractButton;
class QComboBox;
class QLabel;
class QTableWidget;

namespace waza::editor {

namespace graph {
class LayerTabs;
}

/// A row for each skill of one of the open character's layers, with a cell for each skill that can
/// follow it: the character's cancels and links, or the opponent's answers to it on guard.
///
/// There are as many links as the square of the attacks, so it lists only the rows in view, and
/// measures only the cells in view.
class CancelPanel : public LazyPanel {
    Q_OBJECT

public:
    struct SkillIds {
        ObjectId first = 0;
        ObjectId second = 0;
        friend bool operator==(const SkillIds&, const SkillIds&) = default;
    };

    explicit CancelPanel(Workspace& workspace);

protected:
    void seenChanged() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Measuring;

    void addControls();
    void setUpTable();
    bool showsPunishes() const;
    void outdate();
    void refresh();
    /// Reads the open character and its opponent, and fills the tabs and the list of opponents.
    void readCharacters();
    void followSelection();
    void listRow(int row);
    /// Lists and measures what is in view.
    void catchUp(bool waitsForCalm = false);
    void measure(const std::vector<std::pair<int, int>>& cells, bool waitsForCalm);
    /// Null for any other cell than a pair's.
    const debug::SkillPair* pairAt(int row, int column) const;
    void chooseCell();
    void offerOthers(const QModelIndex& cell);
    void showDetail();

    QAbstractButton* onGuard_ = nullptr;
    QComboBox* opponents_ = nullptr;
    QAbstractButton* onlyAttacks_ = nullptr;
    graph::LayerTabs* tabs_;
    QTableWidget* table_;
    QLabel* detail_;

    std::shared_ptr<Measuring> shown_;
    std::string layer_;
    std::vector<const model::Skill*> firsts_;
    std::map<int, std::vector<debug::SkillPair>> rows_; ///< Those listed so far.
    std::optional<SkillIds> chosen_;
    std::map<ObjectId, int> layers_;
    ObjectId character_ = 0;
    ObjectId opponent_ = 0; ///< 0 for the usual one.
    bool isStale_ = true;
    bool isListing_ = false;
    bool isSelecting_ = false;
    bool hasErrors_ = false;
    Job measuring_;
};

} // namespace waza::editor
