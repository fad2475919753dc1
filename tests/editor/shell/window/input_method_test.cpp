#include "core/edit/objects.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/inspector/picker_fields.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDockWidget>
#include <QInputMethodEvent>
#include <QMenu>
#include <QTabBar>

#include <set>

namespace waza::test {
namespace {

bool takesInputMethod(QObject& object) {
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QApplication::sendEvent(&object, &query);
    return query.value(Qt::ImEnabled).toBool();
}

/// As an input method does it: to whatever has the focus.
void sendComposed(const QString& preedit, const QString& commit) {
    QInputMethodEvent event(preedit, {});
    event.setCommitString(commit);
    QApplication::sendEvent(QGuiApplication::focusObject(), &event);
    QApplication::processEvents();
}

/// Spells a word in pinyin, and picks its characters. The field must show the spelling meanwhile.
void compose(const QString& pinyin, const QString& characters) {
    ASSERT_TRUE(takesInputMethod(*QGuiApplication::focusObject()));
    const auto caret = [] {
        return QApplication::focusWidget()->inputMethodQuery(Qt::ImCursorRectangle).toRect().x();
    };
    sendComposed(pinyin.left(1), {});
    const int afterOneLetter = caret();
    sendComposed(pinyin, {});
    EXPECT_NE(caret(), afterOneLetter);
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    sendComposed({}, characters);
}

class InputMethod : public testing::Test {
protected:
    InputMethod() { bench.window.files().openCopy(sourcePath("samples/katana")); }

    template <class T> ObjectId first() {
        ObjectId found = 0;
        const auto look = [&](View each) {
            found = found == 0 && &each.type() == &typeOf<T>() ? each.object()->id : found;
        };
        edit::forEachObject(viewOf(*bench.document().skill()), look);
        edit::forEachObject(viewOf(*bench.document().character()), look);
        return found;
    }

    View object(ObjectId id) {
        return edit::viewAt(bench.project(), edit::pathOf(bench.project(), id).value());
    }

    WindowBench bench;
};

TEST_F(InputMethod, RenamesInPlace) {
    for (const auto& [panel, id] : {std::pair("Ctrl+5", first<model::Track>()),
                                    {"Ctrl+3", first<model::State>()},
                                    {"Ctrl+1", bench.document().skill()->id}}) {
        SCOPED_TRACE(panel);
        bench.document().reveal({.object = id});
        press(panel);
        bench.document().jobs().finish();
        press("F2");
        compose("qian", "前");
        compose("yao", "摇");
        // An input method in its Latin mode lets keys through. These are shortcuts, and game keys.
        type("j d,");
        press("Return");
        const View renamed = object(id);
        EXPECT_EQ(renamed[*renamed.type().field("name")].as<std::string>(), "前摇j d,");
        EXPECT_FALSE(bench.transport().isPlaying());
    }
}

TEST_F(InputMethod, ReachesEveryFieldOfThePanelsWhileTheFightPlays) {
    bench.runSource().setMode(editor::PreviewMode::Play);
    bench.document().select({first<model::Transition>()});
    int commands = 0;
    for (const editor::Actions::Entry& entry : bench.window.workspace().actions.all()) {
        QObject::connect(entry.action, &QAction::triggered, [&] { ++commands; });
    }
    std::set<const QLineEdit*> tried;
    const auto tryFields = [&](const QDockWidget& dock) {
        QApplication::processEvents();
        QList<QLineEdit*> fields = dock.findChildren<QLineEdit*>();
        // That search deletes the other fields.
        std::ranges::stable_partition(
            fields, [](const QLineEdit* each) { return each->objectName() != u"inspectorSearch"; });
        for (QLineEdit* field : std::as_const(fields)) {
            const bool takesNumbers = qobject_cast<QAbstractSpinBox*>(field->parent()) != nullptr;
            if (!field->isVisible() || !field->isEnabled() || takesNumbers ||
                !tried.insert(field).second) {
                continue;
            }
            SCOPED_TRACE(dock.objectName().toStdString() + ' ' +
                         field->accessibleName().toStdString());
            // With no window system, a completer's list takes the activation and keeps it.
            bench.window.activateWindow();
            QApplication::processEvents();
            ASSERT_TRUE(QTest::qWaitForWindowActive(&bench.window));
            field->setFocus();
            field->selectAll();

            sendComposed("ba", {});
            bench.transport().seek(bench.transport().tick() + 1);
            compose("bati", "霸体");
            type("j d");
            QApplication::processEvents();
            EXPECT_EQ(field->text().toStdString(), "霸体j d");
            if (auto* cell = qobject_cast<editor::LineField*>(field)) {
                cell->revert();
            } else {
                field->clear();
            }
        }
    };
    for (QDockWidget* dock : bench.window.findChildren<QDockWidget*>()) {
        dock->show();
        dock->raise();
        tryFields(*dock);
        for (QTabBar* tabs : dock->findChildren<QTabBar*>()) {
            for (int i = 0; i < tabs->count(); ++i) {
                tabs->setCurrentIndex(i);
                tryFields(*dock);
            }
        }
    }
    EXPECT_GE(tried.size(), 10);
    EXPECT_EQ(commands, 0);
}

TEST_F(InputMethod, WritesAnExpressionPastItsCompleter) {
    const ObjectId transition = first<model::Transition>();
    bench.document().edit({}, [](model::Project& project, editor::Selection&) {
        project.statuses.emplace_back().name = "霸体中";
    });
    bench.document().reveal({.object = transition, .field = "when"});
    auto* field = bench.find<QWidget>("when").findChild<editor::ExpressionEdit*>();
    field->setFocus();
    field->selectAll();
    sendComposed({}, "！");
    type("has");
    sendComposed({}, "（");
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    compose("bati", "霸体");
    press("Tab");
    press("Return");
    EXPECT_EQ(object(transition).as<model::Transition>().when.text, "!has(霸体中)");

    field->clear();
    for (const char* sign : {"‘", "（", "’", "》"}) {
        sendComposed({}, QString::fromUtf8(sign));
    }
    EXPECT_EQ(field->text().toStdString(), "'（'>");
    field->revert();
}

TEST_F(InputMethod, FindsANameInThePalette) {
    bench.document().edit({}, [](model::Project& project, editor::Selection&) {
        project.statuses.emplace_back().name = "灼烧";
    });
    press("Ctrl+K");
    compose("zhuo", "灼");
    press("Return");
    EXPECT_TRUE(bench.document().selection().contains(bench.project().statuses.back().id));
}

TEST_F(InputMethod, GoesToAMenusEntry) {
    QMenu menu(&bench.window);
    const QAction* hit = menu.addAction("攻击框");
    QAction* hurt = menu.addAction("受击框");
    hurt->setObjectName("timeline.add_track.HurtBox");
    menu.popup({});
    ASSERT_TRUE(takesInputMethod(menu));
    type("hu");
    EXPECT_EQ(menu.activeAction(), hurt);
    QInputMethodEvent event;
    event.setCommitString("攻击");
    QApplication::sendEvent(&menu, &event);
    EXPECT_EQ(menu.activeAction(), hit);
}

TEST_F(InputMethod, IsOffWhereKeysAreNotText) {
    for (const char* panel : {"Ctrl+2", "Ctrl+3", "Ctrl+5"}) {
        press(panel);
        EXPECT_FALSE(takesInputMethod(*QGuiApplication::focusObject())) << panel;
    }
    editor::KeyField key;
    QTest::keyClick(&key, Qt::Key_F4);
    EXPECT_FALSE(takesInputMethod(key));
    QTest::keyClick(&key, Qt::Key_J);
    EXPECT_TRUE(takesInputMethod(key));
}

} // namespace
} // namespace waza::test
