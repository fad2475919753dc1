#pragma once

#include "core/model/assets.h"

#include <QImage>

class QWidget;

namespace waza::editor {

/// A sprite `NAME_0`, `NAME_1`... for each whole cell that is not empty, row by row. Each stands
/// on the middle of its lower edge.
std::vector<model::Sprite> cutGrid(const QImage& image, QSize cell, const std::string& name);

/// Asks for the size of a cell, showing the cut. Nothing if the user cancels.
std::optional<QSize> askGridCell(QWidget& parent, const QImage& image);

} // namespace waza::editor
