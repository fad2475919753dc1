#pragma once

#include "editor/inspector/cell_control.h"

class QGridLayout;
class QAbstractButton;
class QHBoxLayout;
class QLabel;
class QSpinBox;

namespace waza::editor {

class AdvantageField;
class RowDrag;
class TextButton;

/// One row of the inspector, with the problem under it. Its objectName is the row's pointer.
class RowWidget : public QWidget {
    Q_OBJECT

public:
    enum class Command : std::uint8_t {
        Toggle, ///< Folds or unfolds.
        Open,   ///< Selects the row's object.
        Add,
        Remove,
        MoveUp,
        MoveDown,
        AddLevel,
        Revert, ///< To what the base or the preset gives.
        FindUsages,
        RenameEverywhere,
    };

    RowWidget(FormEditor& editor, const edit::FormRow& row, QWidget* parent);

    /// Whether it has the controls for `other`, which may be of another object.
    bool fits(const edit::FormRow& other) const;
    void setRow(const edit::FormRow& row);
    const edit::FormRow& row() const { return row_; }
    bool allows(Command command) const;
    /// The first that holds a name; null where none does.
    const edit::Cell* nameCell() const;
    /// Draws a line above it.
    void setRuled(bool isRuled);

    /// `pointer` is where the problem is, from the shown object.
    void setProblem(const std::optional<Diagnostic>& problem, const std::string& pointer);
    /// Hands half-typed text to the document, before the row goes.
    void release();

    /// Null unless it is an entry of a list.
    RowDrag* drag() const { return drag_; }

    /// In the order of the Tab key.
    const std::vector<QWidget*>& stops() const { return stops_; }
    /// The control to start typing in.
    QWidget* firstControl() const;
    QString helpFor(const QWidget* part) const;

Q_SIGNALS:
    void commanded(waza::editor::RowWidget::Command command);
    void pageChosen(std::size_t page);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addControls();
    void addAdvantage();
    void showAdvantage();
    void addHeading();
    void addPager();
    QAbstractButton* addTool(const char* name, const char* iconName, const QString& tip,
                             const std::function<void()>& run);
    void showMenu(const QPoint& at);
    /// `turns`: it has just opened or shut.
    void showHeading(bool turns);
    void showOrigin();
    void arrange();
    bool isTuplePart(const edit::Cell& cell) const;
    void showCreation(bool hasProblem);

    FormEditor* editor_;
    edit::FormRow row_;
    QGridLayout* grid_;
    QWidget* body_;
    QHBoxLayout* line_;
    RowDrag* drag_ = nullptr;
    AdvantageField* advantage_ = nullptr;
    QLabel* label_ = nullptr;
    TextButton* heading_ = nullptr;
    QSpinBox* page_ = nullptr;
    QAbstractButton* revert_ = nullptr;
    QLabel* note_ = nullptr;
    TextButton* creation_ = nullptr;
    std::vector<std::unique_ptr<CellControl>> controls_;
    std::vector<QWidget*> stops_;
    std::optional<bool> isStacked_;
};

} // namespace waza::editor
