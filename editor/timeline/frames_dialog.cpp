#include "editor/timeline/frames_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace waza::editor {

void askForFrames(QWidget& parent, const FramesQuestion& question) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName(QStringLiteral("framesDialog"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setMinimumWidth(340);
    auto* layout = new QFormLayout(dialog);
    auto* frames = new QSpinBox;
    frames->setRange(1, question.most);
    frames->setValue(question.frames);
    layout->addRow(question.label, frames);
    if (question.consequence) {
        auto* note = new QLabel(question.consequence(frames->value()));
        note->setObjectName(QStringLiteral("framesConsequence"));
        note->setTextFormat(Qt::PlainText);
        note->setWordWrap(true);
        note->setAlignment(Qt::AlignTop);
        note->setMinimumHeight(3 * note->fontMetrics().lineSpacing());
        layout->addRow(note);
        QObject::connect(frames, &QSpinBox::valueChanged, note,
                         [=](int value) { note->setText(question.consequence(value)); });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, frames,
                     [=] { question.answered(frames->value()); });
    frames->setFocus();
    frames->selectAll();
    dialog->open();
}

} // namespace waza::editor
