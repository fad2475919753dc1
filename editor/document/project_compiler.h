#pragma once

#include "core/compile/tables.h"
#include "editor/document/document.h"

namespace waza::editor {

/// Of work that follows the document. A later one is further from done.
enum class Freshness : std::uint8_t { UpToDate, Behind, Cancelled };

/// Compiles the project after each change: at once where that is short, or else on another thread.
class ProjectCompiler : public QObject {
    Q_OBJECT

public:
    explicit ProjectCompiler(Document& document);

    Freshness freshness() const { return freshness_; }
    /// What it found in the last version that it finished.
    const Diagnostics& problems() const { return problems_; }
    /// Of the last version that had no errors. Null if none had.
    const std::shared_ptr<const compiled::Project>& tables() const { return tables_; }

    void compile();
    /// Waits until problems() and tables() are of the project as it is. False if the user cancels.
    bool finish();

Q_SIGNALS:
    /// The work has gone to another thread.
    void deferred();
    void finished();
    void cancelled();
    void problemsChanged();

private:
    void take(const Result<std::shared_ptr<const compiled::Project>>& result);
    void checkGraphs();

    Document* document_;
    Freshness freshness_ = Freshness::UpToDate;
    Diagnostics problems_;
    Diagnostics graphWarnings_; ///< The end of problems_. They stay until newer ones are found.
    std::shared_ptr<const compiled::Project> tables_;
    Job compiling_{document_->jobs(), tr("Checking the project")};
    Job checkingGraphs_{document_->jobs(), tr("Checking the state graphs")};
};

} // namespace waza::editor
