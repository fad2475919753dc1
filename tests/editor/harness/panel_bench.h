#pragma once

#include "editor/common/panel.h"

#include <QTest>
#include <QVBoxLayout>

#include <gtest/gtest.h>

namespace waza::test {

/// One panel in an active window of its own.
template <class ThePanel> struct PanelBench {
    explicit PanelBench(model::Project project, QSize size = {1000, 600}) {
        workspace.document.reset(std::move(project));
        (new QVBoxLayout(&window))->addWidget(&panel);
        window.resize(size);
        window.show();
        window.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    QWidget window;
    editor::Workspace workspace{window};
    ThePanel panel{workspace};
};

/// Presses at `from`, moves to `to` in a few steps, and releases there unless `release` is false.
void dragMouse(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
               bool release = true, Qt::MouseButton button = Qt::LeftButton);

} // namespace waza::test
