#pragma once

#include "core/debug/history/history.h"

#include <QAbstractTableModel>

namespace waza::editor {

class Transport;

/// The run's events that pass a filter. It keeps an index for each, and words them on demand.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Tick, Unit, What, Cause, ColumnCount };

    explicit HistoryModel(const Transport& transport) : transport_(&transport) {}

    const debug::HistoryFilter& filter() const { return filter_; }
    /// The rows are gone until catchUp().
    void setFilter(debug::HistoryFilter filter);
    /// Drops the rows from `tick` on. 0 also lets go of the run.
    void forget(int tick);
    /// Adds the next rows of what the run has worked out: no more than the window can wait for.
    void catchUp();
    /// Whether the rows are all there, up to and with `tick`.
    bool reaches(int tick) const;

    const std::vector<debug::HistoryRow>& rows() const { return rows_; }
    /// Null without a run.
    const debug::EventFormatter* formatter() const { return formatter_ ? &*formatter_ : nullptr; }
    const Event& eventAt(int row) const;
    /// The last row at or before `tick`, or -1.
    int rowAt(int tick) const;

    /// The memory that it takes beyond the run's.
    std::size_t bytes() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void dropRowsFrom(std::size_t event);
    QString textAt(int row, int column) const;

    const Transport* transport_;
    debug::HistoryFilter filter_;
    std::optional<debug::EventFormatter> formatter_;
    std::vector<debug::HistoryRow> rows_;
    std::size_t scanned_ = 0;
    mutable debug::Causes causes_;
};

} // namespace waza::editor
