#include "core/model/character/graph_layout.h"

namespace waza::model {

void describe(Fields<NodeLayout>& fields) {
    fields.named("NodeLayout", "How one state is drawn in the graph.");
    fields.add("position", &NodeLayout::position, "Position",
               "The node's position in the graph. If empty, the editor places it.");
    fields.add("color", &NodeLayout::color, "Colour", "The node's colour, written as `#rrggbb`.");
    fields.add("collapsed", &NodeLayout::collapsed, "Collapsed", "Draws a group as one node.");
}

void describe(Fields<Comment>& fields) {
    fields.named("Comment", "A note in the graph.");
    fields.add("text", &Comment::text, "Text", "The comment, as plain text.");
    fields.add("box", &Comment::box, "Box", "The comment's position and size in the graph.");
    fields
        .add("layer", &Comment::layer, "Layer",
             "The layer whose graph shows this comment. By default, `main`.")
        .refers(Referent::Layer);
}

void describe(Fields<GraphLayout>& fields) {
    fields.named("GraphLayout", "How a character's graph is drawn.");
    fields
        .add("nodes", &GraphLayout::nodes, "Nodes",
             "How each state is drawn, listed by the state's name. `*` is the Any State node.")
        .keysRefer(Referent::State)
        .merged(MergeRule::ByName);
    fields.add("comments", &GraphLayout::comments, "Comments", "Notes for the team.")
        .merged(MergeRule::Own);
    fields
        .add("any_states", &GraphLayout::anyStates, "Any State nodes",
             "How the Any State node of each extra layer is drawn, listed by the layer's name.")
        .keysRefer(Referent::Layer)
        .merged(MergeRule::ByName);
}

} // namespace waza::model
