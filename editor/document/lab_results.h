#pragma once

#include "waza/diagnostic.h"

#include <QObject>

#include <optional>
#include <set>

namespace waza::editor {

/// What the playtester never came to.
struct Coverage {
    std::set<ObjectId> unreached;
    bool isStale = false; ///< An edit has changed the fights since.
    friend bool operator==(const Coverage&, const Coverage&) = default;
};

/// What the Combo Lab has found, as far as other panels show it.
class LabResults : public QObject {
    Q_OBJECT

public:
    /// One for each infinite.
    const Diagnostics& problems() const { return problems_; }
    void setProblems(Diagnostics problems);

    /// None until the playtester has run on this project.
    const std::optional<Coverage>& coverage() const { return coverage_; }
    void setCoverage(std::optional<Coverage> coverage);
    /// Whether the graph is to mark it.
    bool isCoverageShown() const { return isCoverageShown_ && coverage_; }
    void setCoverageShown(bool shown);

Q_SIGNALS:
    void problemsChanged();
    void coverageChanged();
    /// The user chose a problem. If it is one of problems(), the lab plays it.
    void problemChosen(const waza::Diagnostic& problem);

private:
    Diagnostics problems_;
    std::optional<Coverage> coverage_;
    bool isCoverageShown_ = false;
};

} // namespace waza::editor
