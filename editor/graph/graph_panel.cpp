#include "editor/graph/graph_panel.h"

#include "editor/common/style/icons.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/tool_row.h"
#include "editor/document/text.h"
#include "editor/graph/layers/layer_tabs.h"
#include "editor/graph/moves/move_commands.h"
#include "editor/graph/order_list.h"
#include "editor/graph/scene/graph_gestures.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>

namespace waza::editor {

GraphPanel::GraphPanel(Workspace& workspace)
    : Panel(workspace), scene_(new graph::GraphScene(document(), this)),
      view_(new graph::GraphView(*scene_)), tabs_(new graph::LayerTabs(true)),
      layerEditor_(new graph::InlineEditor(*this, *view_, "layerEditor")),
      order_(new graph::OrderList(document())), search_(new QLineEdit),
      commands_(std::make_unique<graph::GraphCommands>(document(), *scene_, *view_)),
      gestures_(std::make_unique<graph::GraphGestures>(document(), *scene_, *view_, *commands_)) {
    setObjectName(QStringLiteral("graphPanel"));
    setFocusProxy(view_);
    search_->setPlaceholderText(tr("Find"));
    identify(*search_, "graphSearch", tr("Find in the graph"));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon(QStringLiteral("search")), QLineEdit::LeadingPosition);
    search_->setMinimumWidth(90);
    search_->installEventFilter(this);
    graph::MoveCommands(*this, workspace).addActions();
    addEditActions();
    addLayerActions();
    addLayoutActions();
    addViewActions();

    auto* bar = new ToolRow;
    fillToolBar(*bar);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(view_);
    splitter->addWidget(order_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2000, 1000});
    order_->hide();
    stack(*this, {bar, tabs_, splitter}, splitter);

    connectTabs();
    connect(commands_.get(), &graph::GraphCommands::noticed, this, &Panel::noticed);
    connect(gestures_.get(), &graph::GraphGestures::menuWanted, this, &GraphPanel::showMenu);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        scene_->marks.search = text.trimmed();
        scene_->restyle();
        showTabs();
    });
    connect(search_, &QLineEdit::returnPressed, this, &GraphPanel::findNext);
    connect(&document(), &Document::replaced, this, [this] {
        scene_->forget();
        character_ = 0;
    });
    connect(&document(), &Document::changed, this, [this] {
        gestures_->cancel();
        followDocument();
    });
    connect(&document(), &Document::selectionChanged, this, &GraphPanel::followDocument);
    connect(&document(), &Document::revealRequested, this,
            [this](const Place& place) { reveal(place.object); });
    connect(&scene_->layoutJob(), &graph::LayoutJob::finished, this, &GraphPanel::showDrawn);
    connect(&transport(), &Transport::moved, this, &GraphPanel::followPlayhead);
    connect(&compiler(), &ProjectCompiler::problemsChanged, this, &GraphPanel::followPlayhead);
    connect(&workspace.breakpoints, &Breakpoints::changed, this, &GraphPanel::followPlayhead);
    connect(&labResults(), &LabResults::coverageChanged, this, &GraphPanel::followCoverage);
    followDocument();
}

GraphPanel::~GraphPanel() {
    // Losing the focus would accept the text, through commands that are gone by then.
    view_->closeEditor(false);
    layerEditor_->finish(false);
}

void GraphPanel::followDocument() {
    const ObjectId open = document().selection().character;
    const bool isAnother = std::exchange(character_, open) != open;
    if (isAnother) {
        layerEditor_->finish(false);
        gestures_->cancel();
        framings_.clear();
    } else {
        framings_[layer_] = view_->framing();
    }
    const std::vector<ObjectId>& selected = document().selection().objects;
    const ObjectId chosen = selected.size() == 1 ? selected.front() : 0;
    const auto isKnown = [&] {
        return scene_->diagram().find(chosen) != graph::noNode || scene_->layerOf(chosen);
    };
    const bool wasKnown = isAnother || isKnown();
    const bool isRedrawn = scene_->refresh();
    if (isRedrawn) {
        added_ = !wasKnown && isKnown() ? chosen : 0;
    }
    if (std::exchange(layer_, scene_->layerId()) != scene_->layerId() || isAnother) {
        unrevealed_ = 0;
        view_->closeEditor(false);
        gestures_->cancel();
        view_->setFraming(framings_[layer_]);
    } else if (isRedrawn) {
        view_->followEdit();
    }
    order_->setLayer(scene_->layerName());
    followPlayhead();
    enableActions();
}

void GraphPanel::showDrawn() {
    scene_->endPreview();
    view_->followScene();
    followPlayhead();
    enableActions();
    if (const ObjectId id = std::exchange(unrevealed_, 0)) {
        reveal(id);
    }
}

void GraphPanel::followPlayhead() {
    if (!isVisible()) {
        showTabs();
        return;
    }
    const model::Character* character = document().character();
    scene_->marks.problems = compiler().problems();
    scene_->marks.breakpoints = workspace().breakpoints.marked();
    scene_->marks.live =
        character == nullptr
            ? graph::LiveView()
            : graph::liveViewOf(transport(), watchedUnit().id(), character->name,
                                scene_->layerName(), action("graph.counts")->isChecked());
    scene_->restyle();
    showTabs();
    const UnitId watched = watchedUnit().id();
    const QString other =
        watched
            ? fromUtf8(transport().world()->bundle().text(transport().world()->character(watched)))
            : QString();
    QString note = character == nullptr ? QString() : fromUtf8(character->name);
    if (!note.isEmpty() && !other.isEmpty() && other != note) {
        note = tr("%1 (no highlight: watching a “%2”)").arg(note, other);
    }
    if (const QString& skill = scene_->marks.live.statelessSkill; !skill.isEmpty()) {
        note = tr("%1 (no highlight: no state plays “%2”)").arg(note, skill);
    }
    if (const auto live = scene_->marks.live.layers.find(scene_->layerName());
        live != scene_->marks.live.layers.end() && !live->second.blocker.isEmpty()) {
        note = tr("%1 (this layer is blocked by “%2”)").arg(note, live->second.blocker);
    }
    if (labResults().isCoverageShown() && character != nullptr) {
        note =
            (labResults().coverage()->isStale ? tr("%1 (hatched: not reached before the last edit)")
                                              : tr("%1 (hatched: never reached)"))
                .arg(note);
    }
    view_->setCaption(note);
}

void GraphPanel::followCoverage() {
    const bool isShown = labResults().isCoverageShown();
    action("graph.coverage")->setEnabled(labResults().coverage().has_value());
    action("graph.coverage")->setChecked(isShown);
    scene_->marks.unreached = isShown ? labResults().coverage()->unreached : std::set<ObjectId>();
    followPlayhead();
}

void GraphPanel::reveal(ObjectId id) {
    if (scene_->layoutJob().stage() == graph::LayoutJob::Stage::Arranging) {
        unrevealed_ = id;
    }
    const auto& edges = scene_->diagram().edges;
    const auto edge = std::ranges::find(edges, id, &graph::Edge::id);
    // A keyframe's home is the timeline.
    if (edge != edges.end() && edge->kind == graph::Edge::Kind::Keyframe) {
        return;
    }
    if (const QRectF box = scene_->boxOf(id); !box.isNull()) {
        Q_EMIT attentionWanted();
        // Zooming in on a new state would take the others out of view.
        id == std::exchange(added_, 0) ? view_->scrollTo(box) : view_->reveal(box);
    } else if (id != 0 && id == scene_->layerId()) {
        Q_EMIT attentionWanted();
    }
}

void GraphPanel::findNext() {
    const std::vector<ObjectId> matches = scene_->matches();
    if (matches.empty()) {
        Q_EMIT noticed(tr("Nothing in the graph matches “%1”.").arg(search_->text()));
        return;
    }
    auto next = std::ranges::find_if(
        matches, [&](ObjectId id) { return document().selection().contains(id); });
    next = matches.end() - next <= 1 ? matches.begin() : next + 1;
    document().select({*next});
    reveal(*next);
    Q_EMIT noticed(tr("Match %1 of %2").arg(next - matches.begin() + 1).arg(matches.size()));
}

bool GraphPanel::canDo(EditCommand command) const {
    const std::vector<ObjectId> selected = commands_->selectedObjects();
    const auto isCopied = [&](ObjectId id) {
        return scene_->isComment(id) || !commands_->selectedStates().empty();
    };
    switch (command) {
    case EditCommand::Copy:
        return std::ranges::any_of(selected, isCopied);
    case EditCommand::Cut:
    case EditCommand::Duplicate:
        return scene_->isEditable() && std::ranges::any_of(selected, isCopied);
    case EditCommand::Paste:
        return commands_->canPaste();
    case EditCommand::Delete:
        return scene_->isEditable() && (!selected.empty() || isLayerSelected());
    case EditCommand::Rename:
        return scene_->isEditable() && (selected.size() == 1 || isLayerSelected());
    case EditCommand::SelectAll:
        return document().character() != nullptr;
    }
    return false;
}

void GraphPanel::perform(EditCommand command) {
    if (!canDo(command)) {
        return;
    }
    switch (command) {
    case EditCommand::Copy:
        return commands_->copy();
    case EditCommand::Cut:
        commands_->copy();
        return commands_->removeSelected();
    case EditCommand::Duplicate:
        return commands_->duplicate();
    case EditCommand::Paste:
        return commands_->paste();
    case EditCommand::Delete:
        return isLayerSelected() ? commands_->removeLayer() : commands_->removeSelected();
    case EditCommand::Rename:
        return isLayerSelected() ? askForLayerName()
                                 : commands_->editInPlace(commands_->selectedObjects().front());
    case EditCommand::SelectAll:
        return commands_->selectAll();
    }
}

void GraphPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    followPlayhead();
}

void GraphPanel::changeEvent(QEvent* event) {
    Panel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        view_->viewport()->update();
    }
}

bool GraphPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        search_->clear();
        view_->setFocus();
        return true;
    }
    return Panel::eventFilter(watched, event);
}

} // namespace waza::editor
