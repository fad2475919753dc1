#include "tests/editor/window_bench/window_bench.h"

#include "editor/document/text.h"
#include "tests/editor/harness/keys.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QTreeWidget>

namespace waza::test {
namespace {

QWidget* keyboardOwner() {
    QApplication::processEvents();
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup;
    }
    QWidget* focus = QApplication::focusWidget();
    return focus != nullptr ? focus : QApplication::activeWindow();
}

void activate(QWidget& window) {
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
}

} // namespace

void press(const char* keys) {
    for (const QKeySequence& each :
         QKeySequence::listFromString(QString::fromLatin1(keys).replace(u',', u';'))) {
        clickKey(keyboardOwner(), each[0].key(), each[0].keyboardModifiers());
    }
    QApplication::processEvents();
}

void type(const QString& text) {
    for (const QChar letter : text) {
        const auto key =
            letter.unicode() < 128 ? Qt::Key(letter.toUpper().unicode()) : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, keyboardOwner(), key, QString(letter), Qt::NoModifier);
    }
}

Answer choosing(const std::filesystem::path& file) {
    return [file](QWidget& dialog) {
        ASSERT_TRUE(qobject_cast<QFileDialog*>(&dialog)) << dialog.metaObject()->className();
        auto* name = dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
        // Without the focus, which the completer's list races for, the dialog rewrites the name.
        name->setCompleter(nullptr);
        name->setFocus();
        ASSERT_TRUE(QTest::qWaitFor([&] { return name->hasFocus(); }));
        QTest::keySequence(name, QKeySequence::SelectAll);
        QTest::sendKeyEvent(QTest::Click, name, Qt::Key_unknown, editor::fromPath(file),
                            Qt::NoModifier);
        EXPECT_EQ(name->text().toStdString(), file.string());
        QTest::keyClick(name, Qt::Key_Return);
    };
}

Answer clicking(const char* button, const char* words) {
    return [=](QWidget& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog)) {
            EXPECT_THAT(box->text().toStdString(), testing::HasSubstr(words));
        }
        for (QAbstractButton* each : dialog.findChildren<QAbstractButton*>()) {
            if (each->text().remove(u'&') == QString::fromUtf8(button)) {
                QTest::mouseClick(each, Qt::LeftButton);
                return;
            }
        }
        ADD_FAILURE() << "the dialog has no button " << button;
    };
}

WindowBench::WindowBench(QSettings* settings) : window(settings) {
    if (settings == nullptr) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1600, 900);
    }
    window.show();
    activate(window);
    // A timer does not fire again while its own handler runs, and an answer can open a dialog.
    QObject::connect(&watch_, &QTimer::timeout, &watch_,
                     [this] { QTimer::singleShot(0, &watch_, [this] { answerDialog(); }); });
    watch_.start(10);
}

WindowBench::~WindowBench() = default;

void WindowBench::answerDialog() {
    const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->property("isAnswered").toBool()) {
        return;
    }
    dialog->setProperty("isAnswered", true);
    if (answers_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        ADD_FAILURE() << "an unexpected dialog: "
                      << (box != nullptr ? box->text() : dialog->windowTitle()).toStdString();
    } else {
        const Answer answer = answers_.front();
        answers_.pop_front();
        activate(*dialog);
        answer(*dialog);
    }
    if (dialog != nullptr && dialog->isVisible()) {
        ADD_FAILURE() << "the dialog stayed open: " << dialog->windowTitle().toStdString();
        dialog->reject();
    }
}

void WindowBench::answering(std::deque<Answer> answers, const std::function<void()>& act) {
    const bool hasDialogs = !answers.empty();
    answers_ = std::move(answers);
    act();
    EXPECT_TRUE(answers_.empty()) << "a dialog did not come";
    if ((hasDialogs || QApplication::activeWindow() == nullptr) && window.isVisible()) {
        activate(window);
    }
}

void WindowBench::press(const char* keys, std::deque<Answer> answers) {
    answering(std::move(answers), [keys] { test::press(keys); });
}

void WindowBench::command(const QString& words, std::deque<Answer> answers) {
    press("Ctrl+K");
    type(words);
    press("Return", std::move(answers));
}

void WindowBench::clickEntry(const QString& name, Qt::KeyboardModifiers modifiers) {
    auto& tree = find<QTreeWidget>("browserTree");
    const auto items = tree.findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
    ASSERT_FALSE(items.isEmpty()) << "the browser has no " << name.toStdString();
    tree.scrollToItem(items.back());
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, modifiers,
                      tree.visualItemRect(items.back()).center());
}

ProgramRun runProgram(const char* name, const std::vector<std::string>& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(QString::fromLatin1(display));
    }
    QStringList words;
    for (const std::string& each : arguments) {
        words.append(editor::fromUtf8(each));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QDir(QStringLiteral(WAZA_BIN_DIR)).filePath(QString::fromLatin1(name)), words);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace waza::test
