#include "core/io/save/save.h"
#include "editor/shell/files/project_files.h"
#include "editor/shell/window/main_window.h"
#include "tests/editor/harness/keys.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QFileDialog>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWindow>

#include <gtest/gtest.h>

#include <random>

namespace waza::test {
namespace {

/// A user with no plan. It acts from a timer, so it goes on inside dialogs and menus.
class Storm {
public:
    Storm(editor::MainWindow& window, unsigned seed) : window_(window), random_(seed) {}

    void hit(int gestures) {
        left_ = gestures;
        QEventLoop loop;
        loop_ = &loop;
        next();
        loop.exec();
    }

    int edits = 0;

private:
    int below(qsizetype count) {
        return static_cast<int>(random_() % static_cast<unsigned>(count));
    }
    template <class List> auto oneOf(const List& list) {
        return list[below(static_cast<qsizetype>(list.size()))];
    }

    /// The next is planned before this one starts, as it may not return until a dialog closes.
    void next() {
        QTimer::singleShot(0, loop_, [this] {
            // QTest runs the event queue inside a gesture too.
            const int level = QThread::currentThread()->loopLevel();
            if (level <= busyLevel_) {
                next();
                return;
            }
            QWidget* front = frontWindow();
            const bool isAside = front != &window_;
            if (left_-- <= 0 && !isAside && busyLevel_ == 0) {
                loop_->quit();
                return;
            }
            next();
            const QScopedValueRollback busy(busyLevel_, level);
            // A file dialog leads out of the test's folder.
            if (isAside &&
                (left_ < 0 || qobject_cast<QFileDialog*>(front) != nullptr || below(6) == 0)) {
                front->close();
                window_.activateWindow();
            } else {
                gesture(*front);
            }
        });
    }

    QWidget* frontWindow() const {
        for (QWidget* each :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (each != nullptr) {
                return each;
            }
        }
        QWidget* active = QApplication::activeWindow();
        return active != nullptr && active->isVisible() ? active : &window_;
    }

    /// Half of them lie on a control, so that small ones are hit as often as large ones.
    QPoint anyPoint(QWidget& front) {
        QList<QWidget*> widgets = front.findChildren<QWidget*>();
        widgets.removeIf([&](const QWidget* each) {
            return each->window() != &front || each->visibleRegion().isEmpty();
        });
        const QWidget* on = widgets.isEmpty() || below(2) == 0 ? &front : oneOf(widgets);
        const int x = below(on->width());
        return on->mapTo(&front, QPoint(x, below(on->height())));
    }

    Qt::KeyboardModifiers anyModifiers() {
        constexpr std::array held{Qt::ControlModifier, Qt::ShiftModifier, Qt::AltModifier};
        return below(4) == 0 ? oneOf(held) : Qt::NoModifier;
    }

    void gesture(QWidget& front) {
        const QPointer<QWindow> window = front.windowHandle();
        const QPoint at = anyPoint(front);
        const Qt::KeyboardModifiers modifiers = anyModifiers();
        const int undoIndex = window_.workspace().document.undoStack().index();
        if (const int kind = below(20); kind < 6) {
            QTest::mouseClick(window, kind == 0 ? Qt::RightButton : Qt::LeftButton, modifiers, at);
        } else if (kind < 8) {
            QTest::mouseDClick(window, Qt::LeftButton, {}, at);
        } else if (kind < 12) {
            drag(window, at, modifiers);
        } else if (kind < 13) {
            QWheelEvent wheel(at, front.mapToGlobal(at), {}, {0, 120 * (below(7) - 3)}, {},
                              modifiers, Qt::NoScrollPhase, false);
            QApplication::sendEvent(window, &wheel);
        } else if (kind < 18) {
            pressAnyKey(window, modifiers);
        } else if (&front == &window_) {
            runAnyCommand();
        }
        edits += window_.workspace().document.undoStack().index() > undoIndex ? 1 : 0;
    }

    void drag(const QPointer<QWindow>& window, QPoint at, Qt::KeyboardModifiers modifiers) {
        const Qt::MouseButton button = below(8) == 0 ? Qt::MiddleButton : Qt::LeftButton;
        QTest::mousePress(window, button, modifiers, at);
        for (int moves = 1 + below(3); moves > 0 && window; --moves) {
            const int across = below(161) - 80;
            at += QPoint(across, below(61) - 30);
            at = {std::clamp(at.x(), 1, window->width() - 1),
                  std::clamp(at.y(), 1, window->height() - 1)};
            QTest::mouseMove(window, at);
            if (below(6) == 0 && window) {
                pressAnyKey(window, anyModifiers());
            }
        }
        if (window) {
            QTest::mouseRelease(window, button, modifiers, at);
        }
    }

    void pressAnyKey(const QPointer<QWindow>& window, Qt::KeyboardModifiers modifiers) {
        constexpr std::array keys{Qt::Key_Return,   Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Tab,
                                  Qt::Key_Space,    Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,
                                  Qt::Key_Down,     Qt::Key_Home,   Qt::Key_End,    Qt::Key_F2,
                                  Qt::Key_Backspace};
        constexpr std::string_view letters = "abcdefgijklmnprstuvwxyz0123456789-.,()[]";
        if (below(2) == 0) {
            clickKey(window.data(), oneOf(keys), modifiers);
        } else {
            const char letter = oneOf(letters);
            clickKey(window.data(), QTest::asciiToKey(letter), modifiers,
                     QChar::fromLatin1(letter));
        }
    }

    void runAnyCommand() {
        QAction* action = oneOf(window_.workspace().actions.all()).action;
        if (!action->objectName().startsWith(u"file.")) {
            action->trigger();
        }
    }

    editor::MainWindow& window_;
    std::mt19937 random_;
    QEventLoop* loop_ = nullptr;
    int left_ = 0;
    int busyLevel_ = 0; ///< That of the event loop in which a gesture is under way.
};

int fromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

class Storms : public testing::TestWithParam<int> {};

// The seed picks the project. `./dev storm` runs long ones, under the sanitizers.
TEST_P(Storms, RandomClicksDragsAndKeysBreakNothing) {
    const int seed = GetParam();
    const std::array projects{"samples/katana", "samples/moba", "samples/duel", "samples/arena3d",
                              "tests/fights/layer-walk-and-cast.json"};
    const std::filesystem::path source = sourcePath(projects.at(seed % projects.size()));
    const TempFolder folder;
    const std::filesystem::path game = folder / source.filename();
    std::filesystem::copy(source, game, std::filesystem::copy_options::recursive);
    editor::MainWindow window;
    window.workspace().actions.find(u"file.quit")->setEnabled(false);
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    ASSERT_TRUE(window.files().open(game));
    // With an even seed, the Combo Lab starts in front, and searches under the storm.
    if (seed % 2 == 0) {
        window.workspace().actions.find(u"lab.after_edits")->trigger();
        window.workspace().actions.find(u"view.lab")->trigger();
    }
    Storm storm(window, seed);
    storm.hit(fromEnvironment("WAZA_STORM_GESTURES", 400));
    EXPECT_GT(storm.edits, 0);

    // Whatever it made can be saved and read again, and undone and redone.
    editor::Document& document = window.workspace().document;
    const std::string made = io::projectText(document.project());
    const Result<io::ProjectFile> read = io::parseProject(made, folder / "copy.json");
    ASSERT_TRUE(read);
    EXPECT_EQ(io::projectText(read->project), made);
    const int steps = document.undoStack().index();
    document.undoStack().setIndex(0);
    document.undoStack().setIndex(steps);
    EXPECT_EQ(io::projectText(document.project()), made);
}

INSTANTIATE_TEST_SUITE_P(Storm, Storms,
                         testing::ValuesIn(qEnvironmentVariableIsSet("WAZA_STORM_SEED")
                                               ? std::vector{fromEnvironment("WAZA_STORM_SEED", 1)}
                                               : std::vector{1, 3, 4}));

} // namespace
} // namespace waza::test
