#include "editor/inspector/picker_fields.h"

#include "editor/common/asset_files.h"
#include "editor/common/physical_key.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"

#include <QAction>
#include <QColorDialog>
#include <QFileDialog>
#include <QKeyEvent>

namespace waza::editor {

PickerField::PickerField(const char* iconName, const QString& tip) {
    QAction* button = addAction(icon(QString::fromLatin1(iconName)), TrailingPosition);
    button->setText(tr("%1 (F4)").arg(tip));
    connect(button, &QAction::triggered, this, &PickerField::pick);
}

// F4 is a shortcut of the window too.
bool PickerField::event(QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        static_cast<QKeyEvent*>(event)->keyCombination() != QKeyCombination(Qt::Key_F4)) {
        return LineField::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        pick();
    }
    event->accept();
    return true;
}

FileField::FileField(const Document& document, Referent what)
    : PickerField("file-open", tr("Browse…")), document_(&document), what_(what) {}

QDir FileField::folder() const {
    return QFileInfo(fromPath(document_->path())).absoluteDir();
}

void FileField::pick() {
    const QString others = what_ == Referent::ModelFile ? tr("Models (*.glb *.gltf);;All files (*)")
                                                        : tr("Sounds (*.wav);;All files (*)");
    auto* dialog = new QFileDialog(
        this, tr("Choose a File"), value().isEmpty() ? QString() : folder().filePath(value()),
        what_ == Referent::ImageFile ? tr("Images (*.png *.jpg *.jpeg *.bmp *.webp);;All files (*)")
                                     : others);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &FileField::take);
    dialog->open();
}

void FileField::take(const QString& file) {
    if (what_ == Referent::ModelFile) {
        // A glTF file may need others beside it, so only an import copies one.
        setPending(folder().relativeFilePath(file));
        commit();
        return;
    }
    const Result<std::string> copy =
        what_ == Referent::ImageFile ? adoptPicture(folder(), file) : adoptSound(folder(), file);
    if (!copy) {
        showFailure(*this, tr("The file cannot be used."), copy.diagnostics);
        return;
    }
    setPending(fromUtf8(*copy));
    commit();
}

ColorField::ColorField() : PickerField("field-color", tr("Pick a Colour…")) {
    connect(this, &QLineEdit::textChanged, this, [this](const QString& text) {
        actions().front()->setIcon(icon(QStringLiteral("field-color"), QColor(text)));
    });
}

void ColorField::pick() {
    auto* dialog = new QColorDialog(QColor(value()), this);
    dialog->setWindowTitle(tr("Choose a Colour"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& color) {
        setPending(color.name());
        commit();
    });
    dialog->open();
}

KeyField::KeyField() : PickerField("field-key", tr("Press a Key…")) {}

void KeyField::pick() {
    setFocus(Qt::MouseFocusReason);
    setListening(true);
}

void KeyField::setListening(bool isListening) {
    isListening_ = isListening;
    updateMicroFocus(Qt::ImEnabled);
    setSuffix(isListening ? tr("press a key") : QString(), true);
    setOutline(isListening ? colors().live : QColor());
}

QVariant KeyField::inputMethodQuery(Qt::InputMethodQuery query) const {
    // An input method would keep the key for itself.
    return isListening_ && query == Qt::ImEnabled ? false : PickerField::inputMethodQuery(query);
}

bool KeyField::event(QEvent* event) {
    // Ahead of the shortcuts, and of the Tab key's usual job.
    if (!isListening_ ||
        (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)) {
        return PickerField::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        take(physicalKey(*static_cast<QKeyEvent*>(event)));
    }
    event->accept();
    return true;
}

void KeyField::take(int key) {
    // With these held a key is a shortcut, so they steer nothing.
    if (key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_Meta || key == 0 ||
        key == Qt::Key_unknown) {
        return;
    }
    setListening(false);
    if (key != Qt::Key_Escape) {
        setPending(key == Qt::Key_Shift ? QStringLiteral("Shift")
                                        : QKeySequence(key).toString(QKeySequence::PortableText));
        commit();
    }
    selectAll();
}

void KeyField::mouseReleaseEvent(QMouseEvent* event) {
    LineField::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !isPending()) {
        setListening(true);
    }
}

void KeyField::focusOutEvent(QFocusEvent* event) {
    if (isListening_) {
        setListening(false);
    }
    LineField::focusOutEvent(event);
}

} // namespace waza::editor
