#pragma once

#include <QColor>

#include <string_view>

namespace waza::editor {

enum class Theme : std::uint8_t { Dark, Light };

/// What panels paint with. Ask on each paint: the theme can change.
struct Colors {
    QColor canvas;  ///< Behind what a panel draws.
    QColor surface; ///< Panels and headers.
    QColor raised;  ///< Nodes, buttons.
    QColor line;    ///< Borders and grids.
    QColor text;
    QColor dimText;
    QColor accent; ///< Selection.
    QColor live;   ///< The playhead and the current state.
    QColor good;
    QColor warning;
    QColor error;
};

/// Sets Fusion and the palette on the application.
void applyTheme(Theme theme);
Theme currentTheme();
const Colors& colors();

/// The colour of a track type, by its tag.
QColor trackColor(std::string_view type);
/// A colour that follows from a name alone, so that a state has one colour in every panel.
QColor nameColor(std::string_view name);

} // namespace waza::editor
