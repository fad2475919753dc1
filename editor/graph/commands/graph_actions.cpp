#include "editor/common/context_menu.h"
#include "editor/common/edit_entries.h"
#include "editor/common/widgets/tool_row.h"
#include "editor/document/text.h"
#include "editor/graph/commands/graph_commands.h"
#include "editor/graph/graph_panel.h"
#include "editor/graph/order_list.h"
#include "editor/graph/scene/graph_style.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

// GraphPanel's commands, and the tool bar and menu that offer them.
namespace waza::editor {

using graph::Alignment;

QAction* GraphPanel::action(const char* id) const {
    return workspace().actions.find(QString::fromLatin1(id));
}

QAction* GraphPanel::addCommand(ActionSpec spec, Needs needs, const std::function<void()>& run) {
    spec.menu = Menu::Graph;
    spec.scope = this;
    return needs_.emplace_back(workspace().actions.add(spec, run), needs).first;
}

void GraphPanel::addEditActions() {
    graph::GraphCommands* commands = commands_.get();
    addCommand({.id = "graph.addState",
                .text = tr("Add State"),
                .shortcut = Qt::Key_S,
                .icon = "graph-state",
                .startsSection = true},
               Needs::Character, [=] { commands->addState(commands->spot()); });
    addCommand({.id = "graph.connect",
                .text = tr("Connect Selected States"),
                .shortcut = Qt::Key_T,
                .icon = "graph-connect"},
               Needs::Node, [=] { commands->connectSelected(); });
    addCommand({.id = "graph.addComment",
                .text = tr("Add Comment"),
                .shortcut = Qt::Key_C,
                .icon = "graph-comment"},
               Needs::Character, [=] { commands->addComment(commands->spot()); });
    addCommand({.id = "graph.openSkill",
                .text = tr("Open the State's Skill"),
                .shortcut = Qt::Key_O,
                .startsSection = true},
               Needs::Leaf, [=, this] {
                   if (!commands->openSkill(commands->selectedNodes().front())) {
                       Q_EMIT noticed(
                           tr("This state plays no skill. Drop one on it from the browser."));
                   }
               });
    addCommand({.id = "graph.setEntry", .text = tr("Set as Entry"), .shortcut = Qt::Key_E},
               Needs::State, [=] { commands->setEntry(false); });
    addCommand({.id = "graph.setGroupEntry",
                .text = tr("Set as Its Group's Entry"),
                .shortcut = Qt::SHIFT | Qt::Key_E},
               Needs::Child, [=] { commands->setEntry(true); });
    addCommand({.id = "graph.seal", .text = tr("Seal or Unseal"), .shortcut = Qt::Key_X},
               Needs::Leaf, [=] { commands->toggleSealed(); });
    addCommand({.id = "graph.revert",
                .text = tr("Revert to Inherited"),
                .shortcut = Qt::SHIFT | Qt::Key_R},
               Needs::Override, [=] { commands->revertSelected(); });
    addCommand({.id = "graph.color", .text = tr("State Colour…")}, Needs::Node, [=, this] {
        const graph::Node& first = scene_->diagram().nodes[commands->selectedNodes().front()];
        if (const QColor color =
                QColorDialog::getColor(colorOf(first), this, tr("Choose a Colour"));
            color.isValid()) {
            commands->setColor(color.name());
        }
    });
    addCommand({.id = "graph.group",
                .text = tr("Group States"),
                .shortcut = Qt::CTRL | Qt::Key_G,
                .icon = "graph-group",
                .startsSection = true},
               Needs::State, [=] { commands->groupSelected(); });
    addCommand({.id = "graph.ungroup",
                .text = tr("Ungroup"),
                .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_G},
               Needs::Group, [=] { commands->ungroupSelected(); });
    addCommand(
        {.id = "graph.takeOut", .text = tr("Take out of Group"), .shortcut = Qt::SHIFT | Qt::Key_G},
        Needs::Child, [=] { commands->takeOutOfGroup(); });
    addCommand(
        {.id = "graph.collapse", .text = tr("Collapse or Expand Group"), .shortcut = Qt::Key_G},
        Needs::Group, [=] { commands->toggleCollapsed(commands->selectedNodes()); });
}

void GraphPanel::addLayoutActions() {
    addCommand({.id = "graph.arrange",
                .text = tr("Arrange"),
                .shortcut = Qt::Key_A,
                .icon = "graph-arrange",
                .startsSection = true},
               Needs::Character, [this] { commands_->arrangeAll(); });
    const auto addAlign = [&](const char* id, const QString& text, Alignment alignment) {
        addCommand({.id = id, .text = text}, Needs::Two,
                   [=, this] { commands_->alignSelected(alignment); });
    };
    addAlign("graph.alignLeft", tr("Align Left"), Alignment::Left);
    addAlign("graph.alignCentre", tr("Align Centres in a Column"), Alignment::Centre);
    addAlign("graph.alignRight", tr("Align Right"), Alignment::Right);
    addAlign("graph.alignTop", tr("Align Top"), Alignment::Top);
    addAlign("graph.alignMiddle", tr("Align Centres in a Row"), Alignment::Middle);
    addAlign("graph.alignBottom", tr("Align Bottom"), Alignment::Bottom);
    addCommand({.id = "graph.distributeAcross", .text = tr("Distribute Horizontally")},
               Needs::Three, [this] { commands_->distributeSelected(Qt::Horizontal); });
    addCommand({.id = "graph.distributeDown", .text = tr("Distribute Vertically")}, Needs::Three,
               [this] { commands_->distributeSelected(Qt::Vertical); });
}

void GraphPanel::addViewActions() {
    addCommand({.id = "graph.fit",
                .text = tr("Fit Graph"),
                .shortcut = Qt::Key_F,
                .icon = "fit",
                .startsSection = true},
               Needs::Nothing, [this] { view_->fitAll(); });
    addCommand({.id = "graph.fitSelection",
                .text = tr("Fit Selection"),
                .shortcut = Qt::SHIFT | Qt::Key_F},
               Needs::Nothing, [this] {
                   QRectF area;
                   for (const ObjectId id : commands_->selectedObjects()) {
                       area |= scene_->boxOf(id);
                   }
                   area.isNull() ? view_->fitAll() : view_->fit(area);
               });
    const auto zoomBy = [this](double factor) {
        return [=, this] { view_->zoomBy(factor, view_->viewport()->rect().center()); };
    };
    addCommand({.id = "graph.zoomIn", .text = tr("Zoom Graph In"), .shortcut = Qt::Key_Plus},
               Needs::Nothing, zoomBy(1.25))
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    addCommand({.id = "graph.zoomOut", .text = tr("Zoom Graph Out"), .shortcut = Qt::Key_Minus},
               Needs::Nothing, zoomBy(0.8));
    addCommand({.id = "graph.find", .text = tr("Find in Graph"), .shortcut = QKeySequence::Find},
               Needs::Nothing, [this] {
                   Q_EMIT attentionWanted();
                   search_->setFocus();
                   search_->selectAll();
               });
    Actions& actions = workspace().actions;
    actions.addToggle(
        {"graph.order", Menu::Graph, tr("Show Transition Order"), Qt::Key_R, "graph-order", this},
        false, [this](bool shown) { order_->setVisible(shown); });
    actions.addToggle(
        {"graph.counts", Menu::Graph, tr("Show Times Taken"), {}, "graph-counts", this}, false,
        [this](bool) { followPlayhead(); });
    actions
        .addToggle({"graph.coverage",
                    Menu::Graph,
                    tr("Show Playtest Coverage"),
                    {},
                    "graph-coverage",
                    this},
                   false, [this](bool shown) { labResults().setCoverageShown(shown); })
        ->setEnabled(false);
    actions.addToggle({"graph.minimap", Menu::Graph, tr("Show Minimap"), {}, "", this}, true,
                      [this](bool shown) { view_->setMinimapWanted(shown); });
    addCommand(
        {.id = "graph.export", .text = tr("Export Graph as SVG or PNG…"), .startsSection = true},
        Needs::Nothing, [this] { exportPicture(); });
}

void GraphPanel::fillToolBar(ToolRow& bar) {
    const auto addButtons = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            bar.addButton(action(id));
        }
    };
    // A new user must find these two without the manual.
    for (const char* id : {"graph.addMove", "graph.addFollowUp"}) {
        bar.addButton(action(id))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar.addSeparator();
    addButtons({"graph.addState", "graph.connect", "graph.group", "graph.addComment"});
    bar.addSeparator();
    addButtons({"graph.arrange", "graph.fit"});
    bar.addSeparator();
    addButtons({"graph.order", "graph.counts", "graph.coverage"});
    bar.addWidget(search_);
}

bool GraphPanel::has(Needs needs) const {
    const graph::Diagram& diagram = scene_->diagram();
    const std::vector<int> nodes = commands_->selectedNodes();
    const graph::Node* first = nodes.empty() ? nullptr : &diagram.nodes[nodes.front()];
    const int layers = scene_->layerCount();
    if (needs == Needs::Layers) {
        return layers > 1;
    }
    if (needs == Needs::Nothing || !scene_->isEditable()) {
        return needs == Needs::Nothing;
    }
    const auto isComment = [&](ObjectId id) { return scene_->isComment(id); };
    switch (needs) {
    case Needs::Node:
        return first != nullptr;
    case Needs::State:
        return !commands_->selectedStates().empty();
    case Needs::Leaf:
        return first != nullptr && first->shape == graph::Node::Shape::Leaf;
    case Needs::Child:
        return first != nullptr && first->parent != graph::noNode;
    case Needs::Group:
        return std::ranges::any_of(nodes, [&](int node) { return diagram.nodes[node].isGroup(); });
    case Needs::Override:
        return !commands_->selectedOf(model::Origin::Overridden).empty();
    case Needs::Two:
        return nodes.size() >= 2;
    case Needs::Three:
        return nodes.size() >= 3;
    case Needs::RoomForLayer:
        return layers < static_cast<int>(limits::layers);
    case Needs::LaterLayer:
        return scene_->layer() > 0;
    case Needs::LayerBefore:
        return scene_->layer() > 1;
    case Needs::LayerAfter:
        return scene_->layer() > 0 && scene_->layer() + 1 < layers;
    case Needs::Movable:
        return layers > 1 && (has(Needs::State) ||
                              std::ranges::any_of(document().selection().objects, isComment));
    default:
        return true;
    }
}

void GraphPanel::enableActions() {
    for (const auto& [command, needs] : needs_) {
        command->setEnabled(has(needs));
    }
}

void GraphPanel::addColorMenu(QMenu& menu) {
    QMenu* colors = menu.addMenu(tr("Colour"));
    const std::initializer_list<std::pair<QString, QRgb>> choices{
        {tr("Red"), 0xe06060},    {tr("Orange"), 0xe09048}, {tr("Yellow"), 0xd0b840},
        {tr("Green"), 0x58b870},  {tr("Teal"), 0x48b8b8},   {tr("Blue"), 0x5890e0},
        {tr("Purple"), 0xa078e0}, {tr("Grey"), 0x8890a0}};
    for (const auto& [name, rgb] : choices) {
        QPixmap swatch(12, 12);
        swatch.fill(rgb);
        colors->addAction(swatch, name, this,
                          [this, color = QColor(rgb)] { commands_->setColor(color.name()); });
    }
    colors->addSeparator();
    colors->addAction(tr("Automatic"), this, [this] { commands_->setColor({}); });
    colors->addAction(action("graph.color"));
}

void GraphPanel::addBreakpointEntries(QMenu& menu) {
    using enum debug::Breakpoint::Kind;
    const std::initializer_list<
        std::tuple<QString, debug::Breakpoint::Kind, debug::Breakpoint::Kind>>
        entries{{tr("Break on Entering"), Enter, Enter},
                {tr("Break on Leaving"), Leave, Enter},
                {tr("Break When Taken"), Transition, Transition},
                {tr("Break at This Keyframe"), Frame, Frame}};
    Breakpoints* breakpoints = &workspace().breakpoints;
    for (const auto& [text, kind, usualKind] : entries) {
        std::vector<ObjectId> ids = commands_->selectedObjects();
        std::erase_if(ids, [this, usual = usualKind](ObjectId id) {
            const auto breakpoint = debug::breakpointOn(document().project(), id);
            return !breakpoint || breakpoint->kind != usual;
        });
        if (ids.empty()) {
            continue;
        }
        const auto isSet = [=, of = kind](ObjectId id) { return breakpoints->has(id, of); };
        QAction* entry = menu.addAction(text, this, [=, of = kind](bool isWanted) {
            for (const ObjectId id : ids) {
                if (isSet(id) != isWanted) {
                    breakpoints->toggle(id, of);
                }
            }
        });
        entry->setCheckable(true);
        entry->setChecked(std::ranges::all_of(ids, isSet));
    }
    menu.addSeparator();
}

void GraphPanel::showMenu(QPoint position, const graph::Hit& hit) {
    QMenu* menu = newContextMenu(*this);
    // A menu hides before its command runs.
    connect(
        menu, &QMenu::aboutToHide, commands_.get(), [this] { commands_->setSpot({}); },
        Qt::QueuedConnection);
    const auto offer = [&](QMenu* in, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            if (action(id)->isEnabled()) {
                in->addAction(action(id));
            }
        }
        in->addSeparator();
    };
    if (commands_->selectedObjects().empty()) {
        offer(menu, {"graph.addMove", "graph.addState", "graph.addComment", "graph.addLayer"});
        offer(menu, {"graph.arrange", "graph.fit", "graph.minimap", "graph.export"});
    }
    if (has(Needs::Leaf) && commands_->selectedObjects().size() == 1) {
        offer(menu, {"graph.addFollowUp", "graph.addMove"});
    }
    offer(menu, {"graph.openSkill", "graph.connect", "graph.setEntry", "graph.setGroupEntry",
                 "graph.seal", "graph.revert"});
    if (scene_->isEditable() && !commands_->selectedBesideInherited().empty()) {
        menu->addAction(tr("Replace the Inherited Transition"), this,
                        [this] { commands_->replaceInherited(); });
    }
    offer(menu, {"graph.group", "graph.ungroup", "graph.takeOut", "graph.collapse"});
    addLayerMenus(*menu);
    addBreakpointEntries(*menu);
    if (has(Needs::Node)) {
        addColorMenu(*menu);
    }
    if (has(Needs::Two)) {
        offer(menu->addMenu(tr("Align")),
              {"graph.alignLeft", "graph.alignCentre", "graph.alignRight", "graph.alignTop",
               "graph.alignMiddle", "graph.alignBottom", "graph.distributeAcross",
               "graph.distributeDown"});
    }
    const graph::Diagram& diagram = scene_->diagram();
    if (hit.part == graph::Hit::Part::Edge && scene_->isEditable() &&
        diagram.edges[hit.index].kind == graph::Edge::Kind::Transition &&
        std::ranges::count(diagram.edges, hit.id, &graph::Edge::id) > 1) {
        QString source = diagram.nodes[diagram.edges[hit.index].source].title;
        menu->addAction(
            tr("Remove Source %1").arg(source.replace(u'&', QStringLiteral("&&"))), this,
            [this, id = hit.id, name = diagram.nodes[diagram.edges[hit.index].source].name] {
                // The diagram may be drawn again while the menu is open.
                const graph::Diagram& now = scene_->diagram();
                const auto edge = std::ranges::find_if(now.edges, [&](const graph::Edge& each) {
                    return each.id == id && now.nodes[each.source].name == name;
                });
                if (edge != now.edges.end()) {
                    commands_->reconnect(static_cast<int>(edge - now.edges.begin()), false,
                                         graph::noNode);
                }
            });
    }
    menu->addSeparator();
    using enum EditCommand;
    for (const EditCommand command : {Cut, Copy, Paste, Duplicate, Delete, Rename}) {
        if (canDo(command)) {
            addEditEntry(*menu, *this, command,
                         command == Rename && hit.part == graph::Hit::Part::Edge
                             ? tr("Edit Trigger")
                             : QString());
        }
    }
    menu->popup(position);
}

void GraphPanel::exportPicture() {
    const model::Character* character = document().character();
    if (character == nullptr) {
        return;
    }
    QFileDialog dialog(this, tr("Export Graph"), fromPath(document().path().parent_path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setMimeTypeFilters({QStringLiteral("image/svg+xml"), QStringLiteral("image/png")});
    dialog.setDefaultSuffix(QStringLiteral("svg"));
    dialog.selectFile(fromUtf8(scene_->layer() == 0 ? character->name
                                                    : character->name + '-' + scene_->layerName()));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains(u"png") ? QStringLiteral("png")
                                                        : QStringLiteral("svg"));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().front();
    if (const QString failure = view_->exportTo(path); failure.isEmpty()) {
        Q_EMIT noticed(tr("Exported %1").arg(path));
    } else {
        QMessageBox box(QMessageBox::Warning, tr("Export Graph"), failure, QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace waza::editor
