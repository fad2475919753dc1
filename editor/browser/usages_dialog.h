#pragma once

#include "editor/document/document.h"

class QWidget;

namespace waza::editor {

/// Opens a window, beside which work goes on, that lists where the object's name is used.
void showUsages(QWidget& parent, Document& document, ObjectId id);

/// Asks whether to delete all the same, listing what would break. Nothing broken needs no asking.
bool confirmRemoval(QWidget& parent, Document& document, const std::vector<ObjectId>& ids);

} // namespace waza::editor
