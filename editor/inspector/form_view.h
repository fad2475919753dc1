#pragma once

#include "editor/document/jobs.h"
#include "editor/inspector/row_widget.h"

#include <QScrollArea>

class QVBoxLayout;

namespace waza::editor {

/// The rows of some objects. A row's widgets last for as long as they fit, so that an edit or a new
/// selection disturbs neither the focus nor the typing.
class FormView : public QScrollArea {
    Q_OBJECT

public:
    explicit FormView(FormEditor& editor);

    /// Making a whole form's widgets takes longer than a frame. `InTurns` makes a few rows in each
    /// turn of the event loop, and shows them once all are there.
    enum class Pace : std::uint8_t { AtOnce, InTurns };
    void setObjects(std::vector<ObjectId> objects, Pace pace);
    /// Makes the rows that still wait for their turn.
    void finishRows();
    /// Puts each of the project's problems under its row.
    void showProblems();
    /// Unfolds and scrolls to a field of the first object, and puts the focus on it.
    void reveal(const Place& place);
    void setShowsAll(bool showsAll);
    /// Shows only the fields that match; all for an empty text.
    void setSearch(const QString& text);
    /// Drops half-typed text, whose object is no more.
    void dropTyping();

    const std::vector<RowWidget*>& rows() const { return rows_; }
    /// The row that holds `part`, if one does.
    RowWidget* rowOf(const QWidget* part) const;
    void run(RowWidget& row, RowWidget::Command command);
    void focusOn(const RowWidget& row);

Q_SIGNALS:
    void showsAllChanged(bool showsAll);
    /// The search is over, as a field is to be shown.
    void searchEnded();
    /// What to say of the search's result; empty where all matches show.
    void searchNoted(const QString& note);
    /// The first problem that belongs to no row; empty where there is none.
    void looseProblemChanged(const std::optional<waza::Diagnostic>& problem);

private:
    void refresh(Pace pace = Pace::AtOnce);
    RowWidget* createRow(const edit::FormRow& row);
    void layOut(std::vector<RowWidget*> rows);
    RowWidget* rowAt(const std::string& pointer) const;
    RowWidget* elementRow(const edit::Collection& list, const edit::Path& path) const;
    void append(const edit::FormRow& section);
    void runOnName(const RowWidget& row, RowWidget::Command command);
    /// Where an entry that is dragged to a point on the screen would go.
    struct Drop {
        int by = 0;
        int y = 0; ///< Of the gap between two entries.
    };
    Drop dropAt(const RowWidget& dragged, QPoint at) const;
    void connectDrag(RowWidget& row);
    void moveElement(const edit::FormRow& element, int by);

    FormEditor* editor_;
    QVBoxLayout* column_;
    QWidget* dropMark_;
    std::vector<ObjectId> objects_;
    edit::FormState state_;
    std::vector<RowWidget*> rows_;
    Job nextTurn_;
};

} // namespace waza::editor
