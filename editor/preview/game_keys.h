#pragma once

#include "editor/document/playback.h"

#include <map>

class QKeyEvent;

namespace waza::editor::preview {

/// Turns the keys of Project::controls into inputs for the units of their player.
class GameKeys {
public:
    /// The keys that do one thing for one player.
    struct Hint {
        int player = 1;
        QString does;
        std::vector<int> keys;
    };

    GameKeys(const Document& document, Playback& playback);

    /// Whether the key steers a unit now. With Ctrl, Alt or Meta, none does.
    bool isBound(const QKeyEvent& event) const;
    void press(int key);
    void release(int key);
    void releaseAll();
    /// Gives a run that has just begun the keys that are still down.
    void carryOver();
    bool isDown(int key) const { return down_.contains(key); }
    std::vector<Hint> hints() const;

private:
    /// 0 where the control names no key, or steers nobody.
    int keyOf(const model::Control& control) const;
    Map<Scalar> heldValues(const model::Unit& unit, int changedKey) const;
    void give(int changedKey, bool isPress);

    const Document* document_;
    Playback* playback_;
    std::set<int> down_;
    mutable std::map<std::string, int> parsed_;
};

} // namespace waza::editor::preview
