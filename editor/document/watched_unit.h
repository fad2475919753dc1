#pragma once

#include "core/debug/history/watch.h"
#include "editor/document/transport.h"

namespace waza::editor {

/// The unit that the timeline, the graph and the debugger follow, at the playhead.
class WatchedUnit : public QObject {
public:
    WatchedUnit(Document& document, Transport& transport);

    /// None, and empty, without a run.
    UnitId id() const;
    std::string name() const;
    void watch(const std::string& name);

    /// `skill.NAME` reads `skill`, if given. With no unit there is neither a value nor a
    /// diagnostic.
    Result<debug::WatchValue> evaluate(const std::string& text,
                                       expr::ValueType wanted = expr::ValueType::Any,
                                       Name skill = {});

    /// The frame of the open skill, or -1 where the unit plays another.
    int frame() const;
    /// In a scenario or a game, where its present play of the open skill shows that frame.
    std::optional<int> tickOfFrame(int frame) const;

private:
    Document* document_;
    Transport* transport_;
    std::string chosen_;
    ObjectId openCharacter_ = 0; ///< Opening another ends the choice.
    debug::Watches watches_;
};

} // namespace waza::editor
