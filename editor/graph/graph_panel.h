#pragma once

#include "editor/common/panel.h"
#include "editor/graph/scene/graph_view.h"

class QLineEdit;
class QMenu;
class QToolButton;

namespace waza::editor {

class ToolRow;

namespace graph {
class GraphCommands;
class GraphGestures;
class LayerTabs;
class OrderList;
} // namespace graph

/// The open character's states and transitions, to read, to edit and to watch.
class GraphPanel : public Panel {
    Q_OBJECT

public:
    explicit GraphPanel(Workspace& workspace);
    ~GraphPanel() override;

    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

    const graph::GraphScene& scene() const { return *scene_; }
    graph::GraphView& view() const { return *view_; }

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What must be selected for a command to be on.
    enum class Needs : std::uint8_t {
        Nothing,
        Character,
        Node,
        State,
        Leaf,
        Child,
        Group,
        Override,
        Two,
        Three,
        Layers,
        RoomForLayer,
        LaterLayer, ///< Another than the first is open.
        LayerBefore,
        LayerAfter,
        Movable
    };

    // In graph_actions.cpp.
    QAction* addCommand(ActionSpec spec, Needs needs, const std::function<void()>& run);
    void addEditActions();
    void addLayoutActions();
    void addViewActions();
    void fillToolBar(ToolRow& bar);
    QAction* action(const char* id) const;
    bool has(Needs needs) const;
    void enableActions();
    void showMenu(QPoint position, const graph::Hit& hit);
    void addColorMenu(QMenu& menu);
    void addBreakpointEntries(QMenu& menu);
    void exportPicture();

    // In layers/layer_actions.cpp.
    void addLayerActions();
    void connectTabs();
    void openLayer(int layer);
    bool isLayerSelected() const;
    void askForNewLayer();
    void askForLayerName();
    void showTabs();
    void addMoveEntries(QMenu& menu);
    void addLayerMenus(QMenu& menu);

    void followDocument();
    void showDrawn();
    void followPlayhead();
    void followCoverage();
    void reveal(ObjectId id);
    void findNext();

    graph::GraphScene* scene_;
    graph::GraphView* view_;
    graph::LayerTabs* tabs_;
    graph::InlineEditor* layerEditor_;
    QToolButton* addLayerButton_ = nullptr;
    graph::OrderList* order_;
    QLineEdit* search_;
    std::unique_ptr<graph::GraphCommands> commands_;
    std::unique_ptr<graph::GraphGestures> gestures_;
    std::vector<std::pair<QAction*, Needs>> needs_;
    ObjectId character_ = 0;
    ObjectId layer_ = 0;
    std::map<ObjectId, graph::GraphView::Framing> framings_; ///< Of the layers that were open.
    ObjectId unrevealed_ = 0; ///< It waits for the graph to be arranged.
    ObjectId added_ = 0;      ///< The state that the last edit added and selected.
};

} // namespace waza::editor
