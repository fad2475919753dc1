#pragma once

#include "editor/common/style/icons.h"
#include "editor/document/document.h"

#include <QListWidget>

namespace waza::editor {

/// Where a place is, as a designer would say it: `hero › idle → attack › When`.
QString describePlace(const model::Project& project, const Place& place);

/// Lines of text that each lead to a place. A click or Enter goes there.
class PlaceList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        QString text;
        QString where;
        Place place;
        std::optional<Severity> severity;
        QString figure; ///< It stands large in the margin, in the colour of the severity.
        friend bool operator==(const Row&, const Row&) = default;
    };

    explicit PlaceList(Document& document, QWidget* parent = nullptr);

    /// The same rows again keep the scroll position and the selection.
    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return rows_; }
    /// Shown while there are no rows.
    void setEmptyText(const QString& text);

Q_SIGNALS:
    /// By a click or Enter, before it goes to the row's place.
    void chosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Row> rows_;
    QString emptyText_;
};

} // namespace waza::editor
