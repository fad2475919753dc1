#pragma once

#include "editor/common/workspace.h"
#include "editor/preview/input/gamepads.h"

#include <map>
#include <optional>

class QKeyEvent;

namespace waza::editor::preview {

/// Turns the keys of Project::controls into inputs for the units of their player.
class GameKeys : WorkspaceUser {
public:
    /// The keys that do one thing for one player.
    struct Hint {
        int player = 1;
        QString does;
        std::vector<int> keys;
        std::set<int> spares; ///< Those of them that do just what an earlier one does.
    };

    GameKeys(Workspace& workspace, const Gamepads& pads);

    /// The key of a control that the event works now, or 0. With Ctrl, Alt or Meta, it works none.
    int boundKey(const QKeyEvent& event) const;
    /// Also takes a padKey(). One that steers nobody does nothing.
    void press(int key);
    void release(int key);
    void releaseAll();
    /// Gives a run that has just begun the keys that are still down.
    void carryOver();
    /// Turns the way that the keys move a unit, by degrees from +x toward +y.
    void setTurn(double degrees);
    bool isDown(int key) const { return down_.contains(key); }
    std::vector<Hint> hints() const;
    /// A replay with no player is shown, so the keys are those of the open scenario, and lead to
    /// it.
    bool leadsOutOfReplay() const;

private:
    /// A control, and the key and the gamepad's button that work it; 0 for none.
    struct Binding {
        const model::Control* control = nullptr;
        int key = 0;
        int pad = 0;

        bool has(int wanted) const { return wanted == key || wanted == pad; }
    };

    /// Those of the controls that steer somebody.
    std::vector<Binding> bindings() const;
    bool isDown(const Binding& binding) const { return isDown(binding.key) || isDown(binding.pad); }
    /// 0 where the control names no key.
    int keyOf(const model::Control& control) const;
    Map<Scalar> heldValues(const model::Unit& unit, const model::Character& character,
                           int changedKey) const;
    void addSteps(std::vector<model::Step>& steps, const model::Unit& unit, int changedKey,
                  bool isPress) const;
    void give(int changedKey, bool isPress);

    const Gamepads* pads_;
    std::set<int> down_;
    int turn_ = 0;
    mutable std::map<std::string, int> parsed_;
};

} // namespace waza::editor::preview
