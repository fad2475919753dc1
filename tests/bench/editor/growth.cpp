#include "tests/bench/growth.h"

#include "core/edit/objects.h"
#include "core/io/project_file.h"
#include "editor/graph/layout/arrange.h"
#include "editor/graph/layout/router.h"
#include "editor/graph/scene/graph_style.h"
#include "tests/bench/editor/desk.h"
#include "tests/support/files.h"

#include <QLineEdit>

// How the editor's time grows with each dimension of a project. A time includes the work on other
// threads, and the painting.
namespace waza::bench {
namespace {

void timePanels(const ProjectSize& size, const GrowthTimer& timer) {
    const test::TempFolder folder;
    if (const std::filesystem::path art = writeProject(folder.path(), size);
        !art.empty() && !runWaza(folder.path(), importArguments(art))) {
        timer.fail("the art was not imported");
    }
    startQt();
    std::optional<Desk> opened;
    timer.time("open", [&] { opened.emplace(folder / "project.json"); });
    Desk& desk = *opened;
    editor::Document& document = desk.document();
    const auto time = [&](const char* part, const std::function<void()>& gesture) {
        timer.time(part, [&] {
            gesture();
            // Some work first waits for a calm, and that pause is no work.
            document.jobs().finish();
            desk.settle();
        });
    };
    const model::Project project = document.project();
    const ObjectId skill = project.skills.front()->id;
    const ObjectId character = (size.depth + size.clips + size.bones > 0 ? project.characters.back()
                                                                         : project.characters[0])
                                   ->id;
    const ObjectId art = project.models.empty() ? project.sheets.back()->id : project.models[0]->id;
    time("inspect", [&] {
        for (const ObjectId id : {project.id, art, project.scenarios[0]->id, character, skill}) {
            document.select({id});
            desk.settle();
        }
    });
    time("edit_skill", [&] {
        document.edit(QStringLiteral("Edit"), [&](model::Project& edited, editor::Selection&) {
            edit::open<model::Skill>(edited, skill)->cooldown.text = "31";
        });
    });
    time("play", [&] {
        desk.command("preview.play_mode");
        desk.settle();
        for (int tick = 0; tick < 10; ++tick) {
            desk.command("debug.next_tick");
            desk.settle();
        }
    });
    document.select({character});
    desk.settle();
    // The first also stores where the other states are.
    for (int round = 0; round < 2; ++round) {
        time("add_state", [&] { desk.command("graph.addState"); });
    }
    time("undo", [&] { desk.command("edit.undo"); });
    time("save", [&] { desk.command("file.save"); });
    time("palette", [&] {
        desk.command("view.palette");
        QWidget* palette = desk.window().findChild<QWidget*>(QStringLiteral("commandPalette"));
        palette->findChild<QLineEdit*>()->setText(QStringLiteral("a"));
        Desk::paint();
        palette->close();
    });
    for (const char* panel : {"problems", "charts", "debugger", "cancels", "frames", "lab"}) {
        time(panel, [&] {
            desk.command((std::string("view.") + panel).c_str());
            // Some start their work in the next turn.
            Desk::paint();
        });
    }
    time("workspaces", [&] {
        for (const char* workspace : {"graph", "debugging", "balance", "authoring"}) {
            desk.command((std::string("view.workspace_") + workspace).c_str());
            Desk::paint();
        }
    });
}

void timeGraph(const ProjectSize& size, const GrowthTimer& timer) {
    namespace graph = editor::graph;
    startQt();
    const test::TempFolder folder;
    writeProject(folder.path(), size);
    const model::Project project = io::loadProject(folder / "project.json").value.value().project;
    for (int round = 0; round < 2; ++round) {
        ProgressToken unbounded;
        graph::Diagram diagram;
        timer.time("lay_out", [&] {
            diagram = graph::buildDiagram(project, *project.characters[0], graph::widthOfText);
            graph::arrange(diagram, unbounded);
            diagram.measureRoom();
        });
        timer.time("route", [&] { graph::routeEdges(diagram, unbounded); });
    }
}

[[maybe_unused]] const bool isGrowthRegistered = [] {
    for (const Dimension& dimension : dimensions()) {
        registerGrowth("editor", dimension, timePanels);
    }
    for (const Dimension& dimension : {Dimension{"moves_30", &ProjectSize::skills, 30},
                                       {"moves_100", &ProjectSize::skills, 100},
                                       {"chain", &ProjectSize::states, 100},
                                       {"groups", &ProjectSize::groups, 20}}) {
        registerGrowth("graph", dimension, timeGraph);
    }
    return true;
}();

} // namespace
} // namespace waza::bench
