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
        // Left: the browser.
        {"browser", Panel::tr("Browser"), DockPlace::Left, newBrowserPanel, "editor.md#browser"},

        // TopLeft: the preview.
        {"preview", Panel::tr("Preview"), DockPlace::TopLeft, make<PreviewPanel>, "preview.md"},

        // TopRight: the graph, and its other views.
        {"graph", Panel::tr("Graph"), DockPlace::TopRight, make<GraphPanel>, "graph.md"},
        {"cancels", Panel::tr("Cancels"), DockPlace::TopRight, make<CancelPanel>,
         "graph.md#cancel-table"},
        {"lab", Panel::tr("Combo Lab"), DockPlace::TopRight, newLabPanel,
         "combo-lab.md#in-the-editor", Qt::CTRL | Qt::Key_7},

        // Right: the inspector.
        {"inspector", Panel::tr("Inspector"), DockPlace::Right, make<InspectorPanel>,
         "inspector.md"},

        // Bottom: the timeline, and the wide table of frame data.
        {"timeline", Panel::tr("Timeline"), DockPlace::Bottom, make<TimelinePanel>, "timeline.md"},
        {"frames", Panel::tr("Frame Data"), DockPlace::Bottom, newFrameDataPanel, "frame-data.md"},

        // BottomRight: the debugger, then charts and problems.
        {"debugger", Panel::tr("Debugger"), DockPlace::BottomRight, newDebuggerPanel,
         "debugger.md"},
        {"charts", Panel::tr("Charts"), DockPlace::BottomRight, make<ChartsPanel>, "charts.md"},
        {"problems", Panel::tr("Problems"), DockPlace::BottomRight, make<ProblemsPanel>,
         "editor.md#problems"},
    };
}

} // namespace waza::editor
