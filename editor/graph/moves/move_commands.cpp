#include "editor/graph/moves/move_commands.h"

#include "core/debug/cancels/combo_fitting.h"
#include "core/edit/objects.h"
#include "core/edit/symbols/scope.h"
#include "editor/document/text.h"
#include "editor/graph/graph_panel.h"
#include "editor/graph/layout/placement.h"
#include "editor/graph/moves/move_dialog.h"
#include "editor/graph/scene/graph_scene.h"

namespace waza::editor::graph {
namespace {

int selectedStateIn(const edit::MoveGraph& graph, const Selection& selection) {
    return selection.objects.size() == 1 ? graph.stateWithId(selection.objects.front())
                                         : edit::MoveGraph::none;
}

/// That of the window which has `part`, even if it floats. Null for none.
const GraphPanel* graphPanelNear(const QObject* part) {
    const auto* found = qobject_cast<const GraphPanel*>(part);
    for (; found == nullptr && part != nullptr; part = part->parent()) {
        found = part->findChild<const GraphPanel*>();
    }
    return found;
}

} // namespace

void MoveCommands::addActions() const {
    QAction* move = workspace_->actions.add({.id = "graph.addMove",
                                             .menu = Menu::Graph,
                                             .text = tr("Add Move…"),
                                             .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                                             .icon = "add"},
                                            [self = *this] { self.addMove(); });
    QAction* followUp = workspace_->actions.add({.id = "graph.addFollowUp",
                                                 .menu = Menu::Graph,
                                                 .text = tr("Add Follow-up…"),
                                                 .shortcut = Qt::CTRL | Qt::Key_J,
                                                 .icon = "graph-follow-up"},
                                                [self = *this] { self.addFollowUp(); });
    const Document* document = &workspace_->document;
    const auto enable = [=] {
        move->setEnabled(document->character() != nullptr);
        followUp->setEnabled(document->character() != nullptr && document->skill() != nullptr);
    };
    QObject::connect(document, &Document::changed, move, enable);
    QObject::connect(document, &Document::selectionChanged, move, enable);
    enable();
}

void MoveCommands::addMove() const {
    const Document& document = workspace_->document;
    const edit::MoveGraph graph(document.project(), *document.character());
    edit::MoveRequest request{.character = document.selection().character,
                              .source = edit::proposeSource(graph, 0)};
    const int state = selectedStateIn(graph, document.selection());
    for (const model::Skill* skill : edit::skillsOnOffer(graph, 0)) {
        if (document.selection().contains(skill->id) ||
            (state != edit::MoveGraph::none && graph.skillOf(state) == skill)) {
            request.source = skill->id;
        }
    }
    askAndAdd(graph, request);
}

void MoveCommands::addFollowUp() const {
    const Document& document = workspace_->document;
    const edit::MoveGraph graph(document.project(), *document.character());
    if (const int state = selectedStateIn(graph, document.selection());
        state != edit::MoveGraph::none) {
        followState(graph, state, 0);
    } else {
        addFollowUp(document.selection().skill, 0);
    }
}

void MoveCommands::addFollowUp(ObjectId first, ObjectId second) const {
    const Document& document = workspace_->document;
    const auto* skill = edit::find<model::Skill>(document.project(), first);
    const model::Character* player =
        skill == nullptr ? nullptr
                         : edit::playerOf(document.project(), *skill, document.character());
    if (player == nullptr) {
        return;
    }
    const edit::MoveGraph graph(document.project(), *player);
    if (const int state = graph.statePlaying(*skill); state != edit::MoveGraph::none) {
        followState(graph, state, second);
    } else {
        Q_EMIT panel_->noticed(tr("No state plays %1 yet. Add Move gives it a state and a key.")
                                   .arg(fromUtf8(skill->name)));
    }
}

void MoveCommands::followState(const edit::MoveGraph& graph, int state, ObjectId second) const {
    const ObjectId after = graph.states()[state].id;
    if (const Diagnostics refusals = edit::checkFollowUp(graph, after); !refusals.empty()) {
        refuse(refusals);
        return;
    }
    askAndAdd(graph, {.character = graph.character().id,
                      .after = after,
                      .source = second != 0 ? edit::MoveSource(second)
                                            : edit::proposeSource(graph, after)});
}

void MoveCommands::askAndAdd(const edit::MoveGraph& graph,
                             const edit::MoveRequest& proposed) const {
    Document& document = workspace_->document;
    const std::optional<edit::MoveRequest> request =
        askForMove(*panel_, document.jobs(), graph, proposed);
    if (!request) {
        return;
    }
    // A reload may have changed the project while the dialog was open.
    model::Project changed = document.project();
    const QString step = request->after == 0 ? tr("Add Move") : tr("Add Follow-up");
    const auto added = document.jobs().await(
        step, [&, previous = workspace_->compiler.tables()](ProgressToken& progress) {
            return debug::addComboMove(changed, *request, progress, previous.get());
        });
    if (!added) {
        return;
    }
    if (!*added) {
        refuse(added->diagnostics);
        return;
    }
    const edit::AddedMove& move = (*added)->move;
    if (const GraphPanel* graphPanel = graphPanelNear(panel_)) {
        placeAdded(graphPanel->scene().diagram(), changed, move.state);
    }
    document.edit(step, [&](model::Project& project, Selection& selection) {
        project = changed;
        selection = {move.skill,
                     request->character,
                     edit::scenarioToPlay(project,
                                          *edit::findIn(project.characters, request->character),
                                          selection.scenario),
                     {move.state}};
    });
    Q_EMIT document.revealRequested({.object = move.state});
    Q_EMIT panel_->noticed(reportOn(**added, request->key));
}

QString MoveCommands::reportOn(const debug::ComboMove& added, const std::string& key) const {
    const auto nameOf = [&](ObjectId skill) {
        return fromUtf8(edit::find<model::Skill>(workspace_->document.project(), skill)->name);
    };
    const QString input = fromUtf8(key.empty() ? added.move.event : key);
    const QString skill = nameOf(added.move.skill);
    if (added.move.firstSkill == 0) {
        return (workspace_->runSource.mode() == PreviewMode::Play
                    ? tr("%1 starts %2. Click the preview to try it.")
                    : tr("%1 starts %2. Press F7 and click the preview to try it."))
            .arg(input, skill);
    }
    const QString first = nameOf(added.move.firstSkill);
    QStringList sentences{tr("%1 cancels %2 into %3.").arg(input, first, skill)};
    using enum debug::FollowUpVerdict::Outcome;
    if (!added.verdict) {
        sentences += tr("The combo was not measured, since the project has errors.");
    } else if (added.verdict->outcome == Combos) {
        sentences += tr("It combos. Frames to spare: %1.").arg(added.verdict->frames);
    } else if (added.verdict->outcome != Starts) {
        sentences += tr("It does not combo yet, and the Cancels tab says why.");
    }
    // Long names would push these out of the status bar.
    if (added.move.step > 0) {
        sentences += tr("Added a step of %1 px.").arg(fromUtf8(added.move.step.toString()));
    }
    if (added.stunAdded > 0) {
        sentences += tr("First hit: hitstun +%1.").arg(added.stunAdded);
    }
    if (added.isPushShorter) {
        sentences += tr("First hit: less knockback.");
    }
    return sentences.join(u' ');
}

void MoveCommands::refuse(const Diagnostics& refusals) const {
    Q_EMIT panel_->noticed(tr("Nothing was added: %1.").arg(fromUtf8(refusals.front().message())));
}

} // namespace waza::editor::graph
