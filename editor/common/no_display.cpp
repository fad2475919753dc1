#include "editor/common/no_display.h"

#include <QString>

#include <iostream>

namespace waza::editor {
namespace {

/// The offscreen platform remarks on each thing that it cannot do, such as raising a window.
void printUnlessOffscreenNoise(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                               const QString& text) {
    if (!text.startsWith(u"This plugin does not support") && !text.contains(u"XDG_RUNTIME_DIR")) {
        std::cerr << text.toStdString() << '\n';
    }
}

} // namespace

void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler(printUnlessOffscreenNoise);
}

} // namespace waza::editor
