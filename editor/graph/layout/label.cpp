#include "editor/graph/layout/label.h"

#include "core/edit/graph/trigger_text.h"
#include "editor/document/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace waza::editor::graph {
namespace {

/// A label that is wider on one line takes two.
constexpr double usualLine = 124;
constexpr double widestLine = 164;

} // namespace

QString shortCondition(const QString& expression) {
    return fromUtf8(edit::shortCondition(expression.toStdString()));
}

Label labelFor(const QString& event, const QString& condition, const Measure& measure) {
    const auto widthOf = [&](const QString& bold, const QString& plain) {
        return measure(bold, TextStyle::Event) + measure(plain, TextStyle::Condition) +
               (bold.isEmpty() || plain.isEmpty() ? 0 : labelMargin);
    };
    Label label{event, condition};
    if (widthOf(event, condition) > usualLine) {
        static const QRegularExpression beforeSign(QStringLiteral(" (?=[&|] )"));
        QStringList clauses = condition.split(beforeSign, Qt::SkipEmptyParts);
        const auto take = [&](const QString& bold, double room) {
            QString line = bold.isEmpty() && !clauses.isEmpty() ? clauses.takeFirst() : QString();
            while (!clauses.isEmpty() && widthOf(bold, line + u' ' + clauses.front()) <= room) {
                line += u' ' + clauses.takeFirst();
            }
            return line.trimmed();
        };
        const double half = widthOf(event, condition) * 0.6;
        label.firstLine = take(event, std::min(half, widestLine));
        label.secondLine = take({}, widestLine);
        if (!clauses.isEmpty()) {
            label.secondLine += QStringLiteral(" …");
        }
    }
    const double width = std::max(widthOf(event, label.firstLine), widthOf({}, label.secondLine));
    label.width =
        width == 0 ? 0 : static_cast<int>(std::min(width, widestLine)) + 2 * labelMargin + 1;
    return label;
}

} // namespace waza::editor::graph
