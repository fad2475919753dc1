#include "editor/document/lab_results.h"

#include <utility>

namespace waza::editor {

void LabResults::setProblems(Diagnostics problems) {
    if (problems != problems_) {
        problems_ = std::move(problems);
        Q_EMIT problemsChanged();
    }
}

void LabResults::setCoverage(std::optional<Coverage> coverage) {
    if (coverage != coverage_) {
        coverage_ = std::move(coverage);
        Q_EMIT coverageChanged();
    }
}

void LabResults::setCoverageShown(bool shown) {
    if (std::exchange(isCoverageShown_, shown) != shown) {
        Q_EMIT coverageChanged();
    }
}

} // namespace waza::editor
