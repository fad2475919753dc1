#pragma once

#include <QString>

#include <set>

class QAbstractItemModel;
class QModelIndex;
class QWidget;

namespace waza::test {

/// Gathers what a user could read in a window.
class ShownText {
public:
    std::set<QString> texts;

    /// The labels, tooltips, actions and rows of a widget and of all inside it.
    void read(const QWidget& widget);
    /// What it paints.
    void look(QWidget& widget);
    /// The tooltips that its views make up under the mouse.
    void hover(QWidget& widget);

private:
    void readOne(const QWidget& widget);
    void readRows(const QAbstractItemModel& model, const QModelIndex& parent);
};

} // namespace waza::test
