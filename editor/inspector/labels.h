#pragma once

#include "core/base/type.h"
#include "editor/document/text.h"

#include <QColor>
#include <QString>

class QFontMetrics;
class QLabel;

// The field tables' English, as the inspector words it.
namespace waza::editor {

/// `in_out` as `In out`.
QString choiceLabel(std::string_view choice);
/// `ShapeKey` as `Shape Key`.
QString typeLabel(const Type& type);
/// What a name of this kind names, in lower case: `status`.
QString referentLabel(Referent referent);

/// A label that is too wide takes two lines, and is elided if those are too few. Word wrap would
/// make each layout measure it again.
QString onTwoLines(const QString& label, const QFontMetrics& metrics, int width);

/// Its help, unit and range, as plain text.
QString fieldHelp(const Field& field);

QColor severityColor(Severity severity);
/// Shows the problem's cause in its colour, or hides `note` where there is none.
void showNote(QLabel& note, const std::optional<Diagnostic>& problem);

} // namespace waza::editor
