#include "editor/shell/window/workspaces.h"

#include <QCoreApplication>

namespace waza::editor {
namespace {

struct Workspaces {
    Q_DECLARE_TR_FUNCTIONS(Workspaces)
};

DockArea split(int pixels, int share, std::vector<DockArea> parts) {
    return {"", pixels, share, std::move(parts)};
}

} // namespace

std::vector<WorkspaceSpec> workspaceSpecs() {
    const DockArea browser{"browser", 165, 5};
    const DockArea inspector{"inspector", 260, 12};
    return {
        {"authoring",
         Workspaces::tr("Authoring"),
         {browser,
          split(500, 83,
                {split(0, 75, {{"preview", 325, 39}, {"graph cancels lab", 190, 61}}),
                 split(190, 25, {{"timeline frames", 400, 75}, {"*", 370, 25}})}),
          inspector}},
        {"graph",
         Workspaces::tr("State Graph"),
         {split(300, 14, {{"browser", 0, 55}, {"preview", 0, 45}}),
          split(500, 74, {{"graph cancels lab", 0, 62}, {"*", 0, 38}}), inspector}},
        {"debugging",
         Workspaces::tr("Debugging"),
         {split(600, 55,
                {split(0, 60, {{"preview", 325, 45}, {"graph inspector browser *", 190, 55}}),
                 {"timeline", 0, 40}}),
          {"debugger charts problems", 320, 45}}},
        {"balance",
         Workspaces::tr("Balance"),
         {browser,
          split(500, 83,
                {{"frames cancels lab", 0, 54},
                 split(0, 46, {{"preview", 296, 30}, {"charts *", 190, 70}})}),
          inspector}},
    };
}

} // namespace waza::editor
