#pragma once

#include <QString>

#include <cstdint>
#include <functional>

namespace waza::editor::graph {

enum class TextStyle : std::uint8_t { Name, Detail, Event, Condition };
/// The width of a text in the scene.
using Measure = std::function<double(const QString&, TextStyle)>;

/// Room at each side of a label's text, and between its event and its condition.
inline constexpr int labelMargin = 5;

/// What an edge says, on one line or two.
struct Label {
    QString event;
    QString firstLine; ///< The part of the condition that follows the event.
    QString secondLine;
    int width = 0; ///< 0 where it says nothing.

    int rows() const { return secondLine.isEmpty() ? 1 : 2; }
    friend bool operator==(const Label&, const Label&) = default;
};

/// An expression with fewer spaces and shorter signs.
QString shortCondition(const QString& expression);

/// Breaks a short condition between its clauses. `…` stands for those that find no room.
Label labelFor(const QString& event, const QString& condition, const Measure& measure);

} // namespace waza::editor::graph
