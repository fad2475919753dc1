#include "editor/common/theme.h"
#include "editor/shell/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    waza::editor::applyTheme(waza::editor::Theme::Dark);
    waza::editor::MainWindow window;
    window.show();
    return QApplication::exec();
}
