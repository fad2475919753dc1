#pragma once

#include <QColor>
#include <QIcon>

namespace waza::editor {

/// `resources/icons/NAME.svg`, as a stencil in `color`: by default the theme's colour for text.
QIcon icon(const QString& name, const QColor& color = {});

} // namespace waza::editor
