#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QHBoxLayout;

namespace waza::editor {

class TextButton;

/// Says what the inspector shows, under links to the objects that hold it.
class Breadcrumb : public QWidget {
    Q_OBJECT

public:
    explicit Breadcrumb(Document& document);

    void setObjects(const std::vector<ObjectId>& objects);
    /// The nearest object that holds them all; 0 for the project.
    ObjectId owner() const { return owners_.empty() ? 0 : owners_.back(); }

private:
    void showOwner(std::size_t index, const QString& name);

    Document* document_;
    QHBoxLayout* trail_;
    TextButton* title_;
    std::vector<TextButton*> links_;
    std::vector<ObjectId> owners_;
};

} // namespace waza::editor
