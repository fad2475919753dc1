#pragma once

#include "waza/world.h"

namespace waza {

/// Lets the editor attach to a world while this lives: to watch it, to stop it at breakpoints, and
/// to reload its data. It is in the target `waza::link`, which a shipped game leaves out.
///
/// Only this user on this machine can attach. It does its work in the world's steps, and never
/// waits for the editor: while that holds the game, a step returns Stepped::Paused. The
/// data that it loads keeps the data that it replaces alive, so text from Bundle::text() stays
/// good.
class Link {
public:
    /// The editor lists the game as `name`. It follows the world through moves, assignments and
    /// restores, and either may outlive the other.
    explicit Link(World& world, std::string_view name = "game");
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// Why no editor can attach, if none can. The game plays all the same.
    const Diagnostics& problems() const;
    /// Whether an editor is watching.
    bool isAttached() const;

private:
    class Implementation;

    std::unique_ptr<Implementation> self_;
};

} // namespace waza
