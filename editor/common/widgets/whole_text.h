#pragma once

#include "editor/document/text.h"

#include <QHelpEvent>
#include <QToolTip>
#include <QWidget>

namespace waza::editor {

/// Answers a tooltip event for a widget whose text is cut off: all of `text`, over its own tooltip.
inline void showWholeText(QWidget& widget, const QEvent& event, const QString& text) {
    constexpr qsizetype mostCharacters = 2000;
    const QString own = widget.toolTip();
    QToolTip::showText(
        static_cast<const QHelpEvent&>(event).globalPos(),
        plainToolTip(text.size() > mostCharacters ? text.left(mostCharacters) + u'…' : text) +
            (own.isEmpty() || own.startsWith(u"<p ") ? own : plainToolTip(own)),
        &widget);
}

} // namespace waza::editor
