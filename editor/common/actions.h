#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>
#include <vector>

namespace waza::editor {

enum class Menu : std::uint8_t { File, Edit, Project, Timeline, Graph, Play, Debug, View, Help };

struct ActionSpec {
    const char* id = ""; ///< Stable, as `timeline.split`. It is the action's objectName.
    Menu menu = Menu::Edit;
    QString text;
    QKeySequence shortcut;
    const char* icon = "";
    QWidget* scope = nullptr; ///< The shortcut works only while the focus is in it. Null: anywhere.
    bool startsSection = false;
};

/// Every command of the window. The menus and the command palette are built from it.
class Actions : public QObject {
public:
    struct Entry {
        QAction* action;
        Menu menu;
        bool startsSection;
    };

    /// `window` gets the shortcuts that have no scope.
    explicit Actions(QWidget& window);

    QAction* add(const ActionSpec& spec, const std::function<void()>& run);
    QAction* addToggle(const ActionSpec& spec, bool checked, const std::function<void(bool)>& run);
    /// Null where there is none.
    QAction* find(QStringView id) const;
    const std::vector<Entry>& all() const { return entries_; }

private:
    QAction* create(const ActionSpec& spec);

    QWidget* window_;
    std::vector<Entry> entries_;
};

} // namespace waza::editor
