#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace waza::editor {

struct FramesQuestion {
    QString title;
    QString label;
    int frames = 1;
    int most = 1;
    /// What an answer would do, shown as it is typed. May be null.
    std::function<QString(int)> consequence;
    std::function<void(int)> answered;
};

/// Asks for a number of frames in a dialog over the window, and returns at once.
void askForFrames(QWidget& parent, const FramesQuestion& question);

} // namespace waza::editor
