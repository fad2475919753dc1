#include "editor/shell/window/panels.h"

#include "editor/browser/browser_panel.h"
#include "editor/browser/problems_panel.h"
#include "editor/charts/charts_panel.h"
#include "editor/charts/frame_data_panel.h"
#include "editor/debugger/debugger_panel.h"
#include "editor/graph/cancels/cancel_panel.h"
#include "editor/graph/graph_panel.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/lab/lab_panel.h"
#include "editor/preview/preview_panel.h"
#include "editor/timeline/timeline_panel.h"

namespace waza::editor {
namespace {

template <class ThePanel> Panel* make(Workspace& workspace) {
    return new ThePanel(workspace);
}

} // namespace

// A panel is a line here, and its module a word in the shell's USES in editor/CMakeLists.txt.
std::vector<PanelSpec> panelSpecs() {
    return {
        {"browser", Panel::tr("Browser"), newBrowserPanel, "editor.md#browser",
         Qt::CTRL | Qt::Key_1},
        {"preview", Panel::tr("Preview"), make<PreviewPanel>, "preview.md", Qt::CTRL | Qt::Key_2},
        {"graph", Panel::tr("Graph"), make<GraphPanel>, "graph.md", Qt::CTRL | Qt::Key_3},
        {"cancels", Panel::tr("Cancels"), make<CancelPanel>, "graph.md#cancel-table"},
        {"lab", Panel::tr("Combo Lab"), newLabPanel, "combo-lab.md#in-the-editor",
         Qt::CTRL | Qt::Key_7},
        {"inspector", Panel::tr("Inspector"), make<InspectorPanel>, "inspector.md",
         Qt::CTRL | Qt::Key_4},
        {"timeline", Panel::tr("Timeline"), make<TimelinePanel>, "timeline.md",
         Qt::CTRL | Qt::Key_5},
        {"frames", Panel::tr("Frame Data"), newFrameDataPanel, "frame-data.md"},
        {"debugger", Panel::tr("Debugger"), newDebuggerPanel, "debugger.md", Qt::CTRL | Qt::Key_6},
        {"charts", Panel::tr("Charts"), make<ChartsPanel>, "charts.md"},
        {"problems", Panel::tr("Problems"), make<ProblemsPanel>, "editor.md#problems"},
    };
}

} // namespace waza::editor
