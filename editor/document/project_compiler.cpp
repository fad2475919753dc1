#include "editor/document/project_compiler.h"

#include "core/compile/checks/graph_checks.h"
#include "core/compile/compile.h"
#include "core/edit/objects.h"

#include <algorithm>

namespace waza::editor {
namespace {

// Long work that the next step of a drag, or the next of a run of edits, would only stop again.
constexpr std::chrono::milliseconds calmInDrag(40);
constexpr std::chrono::milliseconds calmBeforeWarnings(120);

/// The warnings stay until the graphs are checked again, but not those of what was deleted.
Diagnostics ofObjectsIn(const model::Project& project, Diagnostics warnings) {
    std::vector<ObjectId> ids(warnings.size());
    std::ranges::transform(warnings, ids.begin(),
                           [](const Diagnostic& each) { return each.place.object; });
    const std::map<ObjectId, edit::Path> paths = edit::pathsOf(project, ids);
    std::erase_if(warnings, [&](const Diagnostic& each) {
        return each.place.object != 0 && !paths.contains(each.place.object);
    });
    return warnings;
}

} // namespace

ProjectCompiler::ProjectCompiler(Document& document) : document_(&document) {
    connect(&document, &Document::replaced, this, [this] {
        tables_.reset();
        problems_.clear();
        graphWarnings_.clear();
    });
    connect(&document, &Document::changed, this, &ProjectCompiler::compile);
    connect(&compiling_, &Job::cancelled, this, [this] {
        freshness_ = Freshness::Cancelled;
        Q_EMIT cancelled();
    });
}

void ProjectCompiler::compile() {
    freshness_ = Freshness::Behind;
    checkingGraphs_.drop();
    compiling_.start(
        [this, project = document_->project(), previous = tables_,
         warnings = graphWarnings_](ProgressToken& progress) {
            const auto result = compiled::compileProject(project, previous.get(), progress);
            return [this, result,
                    kept = progress.isStopped() ? Diagnostics() : ofObjectsIn(project, warnings)] {
                graphWarnings_ = kept;
                take(result);
            };
        },
        document_->isDragging() ? calmInDrag : std::chrono::milliseconds());
    if (freshness_ == Freshness::Behind) {
        Q_EMIT deferred();
        // The problems of the project that was open before are gone.
        if (!tables_) {
            Q_EMIT problemsChanged();
        }
    }
}

bool ProjectCompiler::finish() {
    if (freshness_ == Freshness::Cancelled) {
        compile();
    }
    compiling_.wait();
    return freshness_ != Freshness::Cancelled;
}

void ProjectCompiler::take(const Result<std::shared_ptr<const compiled::Project>>& result) {
    problems_ = result.diagnostics;
    if (result) {
        tables_ = *result;
        checkGraphs();
    }
    freshness_ = Freshness::UpToDate;
    Q_EMIT finished();
    Q_EMIT problemsChanged();
}

void ProjectCompiler::checkGraphs() {
    const auto ofCompiler = std::ssize(problems_);
    std::ranges::copy(graphWarnings_, std::back_inserter(problems_));
    checkingGraphs_.start(
        [this, ofCompiler, tables = tables_](ProgressToken& progress) {
            return [this, ofCompiler, found = compiled::checkGraphs(tables->source, progress)] {
                if (std::exchange(graphWarnings_, found) != found) {
                    problems_.resize(ofCompiler);
                    std::ranges::copy(found, std::back_inserter(problems_));
                    if (freshness_ == Freshness::UpToDate) {
                        Q_EMIT problemsChanged();
                    }
                }
            };
        },
        calmBeforeWarnings);
}

} // namespace waza::editor
