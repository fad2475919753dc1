#pragma once

#include "editor/shell/files/project_files.h"
#include "editor/shell/window/main_window.h"
#include "tests/support/files.h"

#include <QTest>
#include <QTimer>

#include <gmock/gmock.h>

#include <deque>

class QTreeWidget;

namespace waza::test {

/// Presses keys, such as `Ctrl+S` or `Down, Return`, wherever the focus is.
void press(const char* keys);
void type(const QString& text);

/// What a user does with a dialog.
using Answer = std::function<void(QWidget& dialog)>;
/// Types a path into a file dialog, and presses Enter.
Answer choosing(const std::filesystem::path& file);
/// Expects a message box that says `words`, and clicks the button with that label.
Answer clicking(const char* button, const char* words = "");

/// The whole window, active, with a user at it. A dialog that nobody expected fails the test.
class WindowBench {
public:
    explicit WindowBench(QSettings* settings = nullptr);
    ~WindowBench();
    WindowBench(const WindowBench&) = delete;
    WindowBench& operator=(const WindowBench&) = delete;

    /// Presses `keys`, and gives these answers to the dialogs that follow.
    void press(const char* keys, std::deque<Answer> answers = {});
    /// Runs the command palette's best match.
    void command(const QString& words, std::deque<Answer> answers = {});
    void answering(std::deque<Answer> answers, const std::function<void()>& act);
    void open(const std::filesystem::path& file) { press("Ctrl+O", {choosing(file)}); }
    /// Clicks the last entry of that name in the browser.
    void clickEntry(const QString& name, Qt::KeyboardModifiers modifiers = {});

    template <class Widget> Widget& find(const char* name = nullptr) {
        auto* found = window.findChild<Widget*>(QString::fromLatin1(name));
        if (found == nullptr) {
            throw std::runtime_error(std::string("the window has no ") +
                                     (name ? name : "such widget"));
        }
        return *found;
    }
    editor::Document& document() { return window.workspace().document; }
    editor::Transport& transport() { return window.workspace().transport; }
    editor::RunSource& runSource() { return window.workspace().runSource; }
    editor::BranchStore& branches() { return window.workspace().branches; }
    editor::WatchedUnit& watchedUnit() { return window.workspace().watchedUnit; }
    editor::ProjectCompiler& compiler() { return window.workspace().compiler; }
    const model::Project& project() { return document().project(); }

    TempFolder folder;
    editor::MainWindow window;

private:
    void answerDialog();

    QTimer watch_;
    std::deque<Answer> answers_;
};

struct ProgramRun {
    int status = -1; ///< -1 where it crashed or did not start.
    std::string output;
    std::string errors;
};

/// Runs `waza` or `waza-editor` as built, with no display.
ProgramRun runProgram(const char* name, const std::vector<std::string>& arguments);

} // namespace waza::test
