#include "editor/common/widgets/failure_dialog.h"

#include "editor/document/text.h"

#include <QMessageBox>

namespace waza::editor {

QString listErrors(const Diagnostics& diagnostics) {
    constexpr qsizetype mostErrors = 5;
    constexpr qsizetype mostLetters = 500;
    const bool anyError = hasErrors(diagnostics);
    QStringList errors;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == Severity::Error || !anyError) {
            errors.append(fromUtf8(each.toString()).left(mostLetters));
        }
    }
    if (const qsizetype more = errors.size() - mostErrors; more > 0) {
        errors.resize(mostErrors);
        errors.append(QMessageBox::tr("And %1 more.").arg(more));
    }
    return errors.join(u"\n\n");
}

void showFailure(QWidget& parent, const QString& summary, const Diagnostics& diagnostics) {
    QMessageBox box(QMessageBox::Warning, QMessageBox::tr("Waza"), {}, QMessageBox::Ok, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setText(summary + QStringLiteral("\n\n") + listErrors(diagnostics));
    box.exec();
}

} // namespace waza::editor
