#pragma once

#include "waza/diagnostic.h"

#include <QTreeWidget>

namespace waza::editor {

class Document;

/// A short list that is given all its lines anew, and changes only what differs.
class LineList : public QTreeWidget {
    Q_OBJECT

public:
    struct Line {
        QStringList cells; ///< A lone one spans the row.
        QColor color;      ///< Of the last cell.
        bool isFaint = false;
        ObjectId source = 0; ///< Activating the line reveals it.
        QString help;
        std::optional<bool> isChecked;
        int editedCell = -1;
        QString editedText;

        friend bool operator==(const Line&, const Line&) = default;
    };

    /// `firstShare` is the most that the first of the two columns takes, in percent.
    LineList(Document& document, const char* name, const QString& title, int firstShare);

    const std::vector<Line>& lines() const { return lines_; }
    /// With none, it shows `advice`.
    void setLines(std::vector<Line> lines, const QString& advice = {});
    /// The selected line, or -1.
    int chosen() const;

Q_SIGNALS:
    void editBegan();
    void edited(int line, const QString& text);
    void toggled(int line, bool checked);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    void fill(QTreeWidgetItem& item, const Line& line);
    void fitColumns();

    std::vector<Line> lines_;
    QString advice_;
    int firstShare_;
    int firstWidth_ = 0;
};

} // namespace waza::editor
