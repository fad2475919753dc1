#include "editor/common/context_menu.h"

#include <QPointer>
#include <QTest>

#include <gtest/gtest.h>

namespace waza::test {
namespace {

TEST(ContextMenu, OutlivesACommandThatRunsTheEventQueueAndGoesWithTheNextMenu) {
    const auto deleteWhatIsDue = [] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    QWidget owner;
    const QPointer<QMenu> menu = editor::newContextMenu(owner);
    bool hasOutlivedIt = false;
    QAction* command = menu->addAction(QStringLiteral("Wait"), &owner, [&] {
        deleteWhatIsDue();
        hasOutlivedIt = !menu.isNull();
    });
    menu->popup({});
    QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {},
                      menu->actionGeometry(command).center());
    EXPECT_TRUE(hasOutlivedIt);

    const QMenu* next = editor::newContextMenu(owner);
    deleteWhatIsDue();
    EXPECT_TRUE(menu.isNull());
    EXPECT_EQ(owner.findChild<QMenu*>(), next);
}

} // namespace
} // namespace waza::test
