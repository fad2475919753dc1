#include "core/edit/objects.h"
#include "editor/graph/graph_panel.h"
#include "editor/graph/scene/graph_view.h"
#include "editor/timeline/timeline_view.h"
#include "tests/bench/editor/desk.h"
#include "tests/bench/editor/studio.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

// How long each everyday gesture keeps the window from answering, on the large project.
namespace waza::bench {
namespace {

/// With a hit box of its last attack but one selected, and the preview on the hit.
struct Studio : Desk {
    Studio() : Desk(studioProject(50, 20)) {
        document().select({document().project().characters.back()->id});
        document().select({skillFromEnd(2).id});
        document().select({hitBox().id});
        runSource().setMode(editor::PreviewMode::Skill);
        settle();
        runSource().seekFrame(hitBox().start + 1);
        timeline.setFocus();
        settle();
    }

    const model::Skill& skillFromEnd(int place) {
        return **(document().project().skills.end() - place);
    }
    const model::HitBoxClip& hitBox() {
        return std::get<std::vector<model::HitBoxClip>>(document().skill()->tracks[1].items)[0];
    }
    QPoint placeOfState(std::size_t index) {
        const QRectF box = graph.scene().boxOf(document().character()->states[index].id);
        return graph.view().mapFromScene(box.center());
    }

    editor::TimelineView& timeline = *window().findChild<editor::TimelineView*>();
    editor::GraphPanel& graph = *window().findChild<editor::GraphPanel*>();
};

void click(QWidget& widget, QPoint at) {
    sendMouse(widget, QEvent::MouseButtonPress, at);
    sendMouse(widget, QEvent::MouseButtonRelease, at);
}

struct Gesture {
    const char* name;
    std::function<void(Studio&, int turn)> perform;
    std::function<void(Studio&, int turn)> prepare = nullptr; ///< Before each turn, untimed.
};

auto command(const char* id) {
    return [id](Studio& studio, int /*turn*/) { studio.command(id); };
}

auto commandsInTurn(const char* even, const char* odd) {
    return [=](Studio& studio, int turn) { studio.command(turn % 2 == 0 ? even : odd); };
}

void addTimelineGestures(std::vector<Gesture>& all) {
    all.push_back(
        {"select_clip", [](Studio& it, int turn) {
             const ObjectId id =
                 turn % 2 == 0 ? viewOf(it.document().skill()->tracks[0].items)[0][0].object()->id
                               : it.hitBox().id;
             click(*it.timeline.viewport(), it.timeline.places().itemRect(id).center().toPoint());
         }});
    all.push_back({"scrub", [](Studio& it, int turn) {
                       click(*it.timeline.viewport(),
                             QPoint(qRound(it.timeline.places().xOf(2.5 + turn % 12)), 8));
                   }});
    all.push_back({"nudge_clip", commandsInTurn("timeline.nudge_right", "timeline.nudge_left")});
    all.push_back({"undo", command("edit.undo"), command("timeline.nudge_right")});
    all.push_back({"duplicate_clip", command("edit.duplicate"), command("edit.undo")});
    all.push_back({"zoom_timeline", commandsInTurn("timeline.zoom_in", "timeline.zoom_out")});
}

void addGraphGestures(std::vector<Gesture>& all) {
    all.push_back({"select_state", [](Studio& it, int turn) {
                       click(*it.graph.view().viewport(), it.placeOfState(1 + turn % 4));
                   }});
    all.push_back({"pan_graph", [](Studio& it, int turn) {
                       it.graph.view().panBy({turn % 2 == 0 ? 10 : -10, 0});
                   }});
    const auto grab = [](Studio& it, int turn) {
        if (turn == 0) {
            sendMouse(*it.graph.view().viewport(), QEvent::MouseButtonPress, it.placeOfState(1));
        }
    };
    all.push_back({"drag_state",
                   [](Studio& it, int turn) {
                       sendMouse(*it.graph.view().viewport(), QEvent::MouseMove,
                                 it.placeOfState(2) + QPoint(12 * (turn % 5), 20));
                   },
                   grab});
    all.push_back({"edit_transition", [](Studio& it, int turn) {
                       const ObjectId id = it.document().character()->transitions.back().id;
                       it.document().edit(QStringLiteral("Edit"), [&](model::Project& project,
                                                                      editor::Selection&) {
                           edit::open<model::Transition>(project, id)->when.text =
                               "state_ticks > " + std::to_string(turn * turn);
                       });
                   }});
    const auto selectAttack = [](Studio& it, int /*turn*/) {
        it.command("edit.undo");
        it.document().select({it.skillFromEnd(2).id});
    };
    all.push_back({"add_follow_up",
                   [](Studio& it, int /*turn*/) {
                       QTimer::singleShot(std::chrono::milliseconds(200), [] {
                           if (auto* dialog =
                                   qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                               dialog->accept();
                           }
                       });
                       it.command("graph.addFollowUp");
                   },
                   selectAttack});
    all.push_back({"add_state", command("graph.addState"), command("edit.undo")});
    all.push_back({"undo_add_state", command("edit.undo"), command("graph.addState")});
    all.push_back({"arrange_graph", command("graph.arrange"), command("edit.undo")});
}

void addProjectGestures(std::vector<Gesture>& all) {
    all.push_back({"open_skill", [](Studio& it, int turn) {
                       it.document().select({it.skillFromEnd(3 + turn % 8).id});
                   }});
    all.push_back({"open_character", [](Studio& it, int turn) {
                       it.document().select({it.document().project().characters[turn]->id});
                   }});
    all.push_back({"new_skill", command("project.new_melee")});
    all.push_back({"switch_mode", commandsInTurn("preview.play_mode", "preview.skill_mode")});
    all.push_back(
        {"switch_workspace", commandsInTurn("view.workspace_graph", "view.workspace_authoring")});
    all.push_back({"next_tick", command("debug.next_tick"), command("preview.play_mode")});
    all.push_back({"search_palette",
                   [](Studio& it, int /*turn*/) {
                       it.command("view.palette");
                       it.window()
                           .findChild<QWidget*>(QStringLiteral("commandPalette"))
                           ->findChild<QLineEdit*>()
                           ->setText(QStringLiteral("a"));
                   },
                   [](Studio& it, int /*turn*/) { it.timeline.setFocus(); }});
    all.push_back({"save", command("file.save"),
                   commandsInTurn("timeline.nudge_right", "timeline.nudge_left")});
}

/// The time is that of the longest stall: the gesture with its paint, or any turn of the event loop
/// until all that it set off is over.
void timeGesture(benchmark::State& state, const Gesture& gesture) {
    Studio studio;
    for (int turn = 0; state.KeepRunning(); ++turn) {
        if (gesture.prepare) {
            gesture.prepare(studio, turn);
            studio.settle();
        }
        Stalls stalls;
        gesture.perform(studio, turn);
        studio.settle();
        state.SetIterationTime(stalls.longest());
    }
}

/// The inspector has no character's form yet, whose rows it could use again.
void openFirstCharacter(benchmark::State& state) {
    while (state.KeepRunning()) {
        Desk desk(studioProject(50, 20));
        Stalls stalls;
        desk.document().select({desk.document().project().characters[1]->id});
        desk.settle();
        state.SetIterationTime(stalls.longest());
    }
}

BENCHMARK(openFirstCharacter)
    ->Name("editor/gesture/open_first_character")
    ->UseManualTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

const bool areRegistered = [] {
    std::vector<Gesture> all;
    addTimelineGestures(all);
    addGraphGestures(all);
    addProjectGestures(all);
    for (const Gesture& gesture : all) {
        benchmark::RegisterBenchmark((std::string("editor/gesture/") + gesture.name).c_str(),
                                     timeGesture, gesture)
            ->UseManualTime()
            ->Iterations(10)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
} // namespace waza::bench
