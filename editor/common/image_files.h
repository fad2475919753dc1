#pragma once

#include "waza/diagnostic.h"

#include <QImage>

namespace waza::editor {

/// Refuses an image past the limit on pixels before it decodes any.
Result<QImage> readImage(const QString& file);

} // namespace waza::editor
