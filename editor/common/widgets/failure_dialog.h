#pragma once

#include "waza/diagnostic.h"

#include <QString>

class QWidget;

namespace waza::editor {

/// The errors, or the warnings where there are none: a paragraph each, cut short after a few.
QString listErrors(const Diagnostics& diagnostics);

/// Says what could not be done and why, and waits for the user to have read it.
void showFailure(QWidget& parent, const QString& summary, const Diagnostics& diagnostics);

} // namespace waza::editor
