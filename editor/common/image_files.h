#pragma once

#include "waza/diagnostic.h"

#include <QImage>

namespace waza::editor {

/// From its header alone. 0 by 0 where it cannot be read.
QSize sizeOfImage(const QString& file);

/// Refuses an image past the limit on pixels before it decodes any. An error calls it `name`.
Result<QImage> readImage(const QString& file, const std::string& name = {});

} // namespace waza::editor
