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
    /// That there is no infinite, how much the search covered, and what came of a deeper one.
    static QString verdictOf(const ComboResults& results);
    static Change changeOf(const ComboSummary& before, const ComboSummary& after);

private:
    static QString extentOf(const search::ComboReport& report);
};

} // namespace waza::editor::lab
