#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace waza::editor {

class TextButton;

/// Says that the shown object is inherited, or overrides or stands beside one that is. It is hidden
/// for any other.
class OverrideBar : public QWidget {
    Q_OBJECT

public:
    explicit OverrideBar(Document& document);

    void setObjects(const std::vector<ObjectId>& objects);

private:
    Document* document_;
    ObjectId object_ = 0;
    TextButton* base_;
    TextButton* revert_;
    TextButton* replace_;
};

} // namespace waza::editor
