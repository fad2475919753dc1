#pragma once

#include "core/search/combos.h"
#include "editor/document/project_compiler.h"
#include "editor/lab/fight_rules.h"
#include "editor/lab/matchup.h"

#include <map>
#include <set>

namespace waza::editor::lab {

/// As search::Combo::loop() gives it.
using Loop = std::set<std::string>;

/// What an edit is judged by.
struct ComboSummary {
    Fixed best; ///< The damage of the best combo that ends.
    std::set<Loop> infinites;
};

/// What is known of one matchup.
struct ComboResults {
    search::ComboReport report;
    std::optional<FightRules> reportedOn; ///< None before the first report.
    std::optional<FightRules> settledOn;  ///< It is not searched again on these, unless asked.
    bool isPartial = false;               ///< The search that gave `report` did not get to its end.
    std::int64_t budget = search::ComboQuery::usualBudget; ///< Of the last one that did.
    /// Where that was a deeper search: whether its list differs from the one before.
    std::optional<bool> hasDeeperFoundMore;
    /// As `report` has them, or else from before a partial report that has none yet.
    std::vector<search::Combo> infinites;
    std::map<std::int64_t, ComboSummary> summaries; ///< By budget: only equal searches compare.
    std::optional<std::pair<ComboSummary, ComboSummary>> change; ///< What the last edit did.
};

/// Keeps the combos of the shown matchup up to date, on another thread. A matchup that is no longer
/// shown is kept up to date too while it has an infinite, so that the warning stays until a fix.
class ComboSearcher : public QObject {
    Q_OBJECT

public:
    struct Infinite {
        Diagnostic warning;
        const search::Combo* combo; ///< Good until changed().
    };

    ComboSearcher(Document& document, ProjectCompiler& compiler);

    const Matchup& matchup() const { return shown_; }
    void show(const Matchup& matchup);
    /// Whether it searches without being asked.
    void setAutomatic(bool automatic);

    /// Of the shown matchup. Null before its first search.
    const ComboResults* results() const;
    /// Whether those are of the project as it is.
    bool isCurrent() const;
    /// The shown matchup is being searched, or is about to be.
    bool isSearching() const;
    bool canSearch() const { return rulesOf(shown_).has_value(); }
    bool canSearchDeeper() const;
    std::vector<Infinite> infinites() const;

    void search();
    void searchDeeper();
    void stop();

Q_SIGNALS:
    void changed();
    /// A search after an edit has ended, for the shown matchup.
    void editJudged();

private:
    struct Search {
        Matchup matchup;
        FightRules rules;
        std::int64_t budget = 0;
        int number = 0;
    };

    /// None while the project has errors, or lacks a part of the matchup.
    std::optional<FightRules> rulesOf(const Matchup& matchup) const;
    bool isDue(const Matchup& matchup) const;
    std::optional<Matchup> nextDue() const;
    void follow();
    void searchNext();
    void start(const Matchup& matchup, std::int64_t budget, Job& job);
    void drop();
    void takePartial(search::ComboReport report);
    void take(search::ComboReport report);

    Document* document_;
    ProjectCompiler* compiler_;
    Matchup shown_;
    bool isAutomatic_ = false;
    std::map<Matchup, ComboResults> results_;
    std::optional<Search> running_;
    int searches_ = 0;
    QTimer calm_;
    /// Apart from the window's, so that nothing waits for it and no progress bar shows.
    Jobs quietJobs_;
    Job afterEdit_{quietJobs_, {}};
    Job asked_{document_->jobs(), tr("Searching for combos")};
};

} // namespace waza::editor::lab
