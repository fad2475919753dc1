#pragma once

#include "core/edit/objects.h"
#include "core/model/skill_items.h"
#include "editor/document/text.h"
#include "editor/inspector/form_view.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QApplication>
#include <QLineEdit>

namespace waza::test {

/// The window, with ways to reach the inspector's rows.
struct RoomBench : testing::Test, WindowBench {
    void openSample(const std::string& name) {
        std::filesystem::copy(sourcePath("samples/" + name), folder / name,
                              std::filesystem::copy_options::recursive);
        window.files().open(folder / name);
        settle();
    }

    void settle() {
        QApplication::processEvents();
        document().jobs().finish();
        QApplication::processEvents();
        QApplication::processEvents();
    }

    /// Adds a skill from a template, and keeps the name that it is offered.
    void addSkill(const char* kind) {
        command(QStringLiteral("new %1 skill").arg(QString::fromLatin1(kind)));
        press("Return");
        settle();
    }

    template <class Item> const Item& firstItem() {
        return *model::itemsOf<Item>(*document().skill()).at(0);
    }

    void inspect(ObjectId id) {
        document().select({id});
        settle();
    }

    editor::FormView& form() { return find<editor::FormView>(); }

    std::vector<std::string> pointers() {
        settle();
        std::vector<std::string> all;
        for (const editor::RowWidget* each : form().rows()) {
            all.push_back(each->row().pointer);
        }
        return all;
    }

    template <class Widget = QLineEdit> Widget& part(const char* pointer) {
        settle();
        auto* found = find<editor::RowWidget>(pointer).findChild<Widget*>();
        if (found == nullptr) {
            throw std::out_of_range(std::string("no such control in ") + pointer);
        }
        return *found;
    }

    void typeInto(const char* pointer, const QString& text) {
        part(pointer).setFocus();
        press("Ctrl+A");
        type(text);
    }
};

} // namespace waza::test
