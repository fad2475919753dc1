#pragma once

#include "editor/common/panel.h"

namespace waza::editor {

/// A panel that knows whether anyone can see it. To Qt, a dock behind another's tab is visible.
class LazyPanel : public Panel {
    Q_OBJECT

public:
    using Panel::Panel;

protected:
    bool isSeen() const { return isSeen_; }
    virtual void seenChanged() = 0;

    bool event(QEvent* event) override;

private:
    void checkSeen();

    bool isSeen_ = false;
    bool isInFront_ = true;
};

} // namespace waza::editor
