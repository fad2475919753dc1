#pragma once

#include "editor/common/panel.h"

class QLineEdit;
class QMenu;

namespace waza::editor {

class ToolRow;

namespace graph {
class GraphCommands;
class GraphGestures;
class GraphScene;
class GraphView;
class OrderList;
struct Hit;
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
        Three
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

    void followDocument();
    void showDrawn();
    void followPlayhead();
    void reveal(ObjectId id);
    void findNext();

    graph::GraphScene* scene_;
    graph::GraphView* view_;
    graph::OrderList* order_;
    QLineEdit* search_;
    std::unique_ptr<graph::GraphCommands> commands_;
    std::unique_ptr<graph::GraphGestures> gestures_;
    std::vector<std::pair<QAction*, Needs>> needs_;
    ObjectId character_ = 0;
    ObjectId unrevealed_ = 0; ///< It waits for the graph to be arranged.
};

} // namespace waza::editor
