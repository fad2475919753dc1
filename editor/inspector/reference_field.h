#pragma once

#include "editor/common/panel.h"
#include "editor/common/widgets/line_field.h"

namespace waza::editor {

/// Null where the sheet or the picture is missing.
QIcon spriteThumbnail(Assets& assets, const model::Sheet* sheet, const std::string& sprite);

/// A name that refers to something: typed, or picked from those in scope.
class ReferenceField : public LineField {
    Q_OBJECT

public:
    ReferenceField(Workspace& workspace, Referent what);

    /// `extra` is offered before the names in scope of `object`.
    void setContext(ObjectId object, std::vector<std::string> extra = {});

Q_SIGNALS:
    /// The user wants a new thing of this name, and the field to refer to it.
    void creationWanted(const QString& name);

protected:
    void takeSuggestion(int index) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void offerNames(const QString& filter);

    Workspace* workspace_;
    Referent what_;
    ObjectId object_ = 0;
    std::vector<std::string> extra_;
    QStringList offered_; ///< An entry after these creates.
    QAction* picture_ = nullptr;
};

} // namespace waza::editor
