#pragma once

#include "editor/common/widgets/place_list.h"
#include "editor/lab/combo_searcher.h"

#include <QCoreApplication>

namespace waza::editor::lab {

/// The search's results in words.
class ComboText {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::lab::ComboText)

public:
    struct Change {
        QString text;
        QColor Colors::* color = &Colors::dimText;
        bool isNews = false;
    };

    static PlaceList::Row rowOf(const search::Combo& combo);
    /// Whether the search was complete, and how fine.
    static QString extentOf(const search::ComboReport& report);
    static Change changeOf(const ComboSummary& before, const ComboSummary& after);
};

} // namespace waza::editor::lab
