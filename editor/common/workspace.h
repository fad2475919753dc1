#pragma once

#include "editor/common/actions.h"
#include "editor/common/assets.h"
#include "editor/common/pose_thumbnails.h"
#include "editor/document/breakpoints.h"
#include "editor/document/lab_results.h"
#include "editor/document/run_source.h"

namespace waza::editor {

/// All that the panels of one window share. It outlives them. Its parts hear of a change to the
/// document in this order, and before any panel.
struct Workspace {
    explicit Workspace(QWidget& window) : actions(window) {}

    Document document;
    Models models{document};
    BranchStore branches{document};
    Transport transport{document, branches};
    WatchedUnit watchedUnit{document, transport};
    ProjectCompiler compiler{document};
    RunSource runSource{document, models, compiler, branches, transport, watchedUnit};
    Breakpoints breakpoints{document, transport};
    LabResults labResults;
    Assets assets{document, runSource};
    PoseThumbnails poses{document, models};
    Actions actions;
};

/// A base for what works with several parts of the workspace.
class WorkspaceUser {
protected:
    explicit WorkspaceUser(Workspace& workspace) : workspace_(&workspace) {}

    Workspace& workspace() const { return *workspace_; }
    Document& document() const { return workspace_->document; }
    BranchStore& branches() const { return workspace_->branches; }
    Transport& transport() const { return workspace_->transport; }
    WatchedUnit& watchedUnit() const { return workspace_->watchedUnit; }
    ProjectCompiler& compiler() const { return workspace_->compiler; }
    RunSource& runSource() const { return workspace_->runSource; }
    Breakpoints& breakpoints() const { return workspace_->breakpoints; }
    LabResults& labResults() const { return workspace_->labResults; }

private:
    Workspace* workspace_;
};

} // namespace waza::editor
