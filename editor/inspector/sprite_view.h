#pragma once

#include "editor/common/workspace.h"

#include <QWidget>

namespace waza::editor {

/// The picture of the inspected sprite, with a cross on its origin. It is hidden for anything else.
class SpriteView : public QWidget, WorkspaceUser {
    Q_OBJECT

public:
    explicit SpriteView(Workspace& workspace);

    void setObjects(const std::vector<ObjectId>& objects);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Name sheet_;
    Name sprite_;
};

} // namespace waza::editor
