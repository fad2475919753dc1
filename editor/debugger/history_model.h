#pragma once

#include "core/debug/history/history.h"

#include <QAbstractTableModel>

namespace waza::editor {

class Transport;

/// The run's events and near misses that pass a filter. It keeps an index for each event, and words
/// them on demand.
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
    /// Whether catchUp() has more near misses to look for. They come after the other rows.
    bool isBehind() const { return finder_.isBehind(); }

    /// Null without a run.
    const debug::EventFormatter* formatter() const { return formatter_ ? &*formatter_ : nullptr; }
    const Event& eventAt(int row) const;
    /// Whether the row tells of something that went wrong.
    bool isWarning(int row) const;
    /// The last row at or before `tick`, or -1.
    int rowAt(int tick) const;

    /// The memory that it takes beyond the run's.
    std::size_t bytes() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct PlacedMiss {
        debug::NearMiss miss;
        debug::HistoryRow after = 0; ///< The last event that is no later.
    };

    void dropRowsFrom(std::size_t event);
    void dropNearMisses(int tick);
    void listNearMisses();
    /// Null where the row is an event's.
    const PlacedMiss* nearMissOf(debug::HistoryRow row) const;
    /// What rows are sorted by: an event's index, and the tick of a near miss after it.
    std::pair<std::size_t, int> orderOf(debug::HistoryRow row) const;
    /// The number of rows before that event's.
    int rowsBefore(std::size_t event) const;
    QString textAt(int row, int column) const;

    const Transport* transport_;
    debug::HistoryFilter filter_;
    std::optional<debug::EventFormatter> formatter_;
    std::vector<debug::HistoryRow> rows_;
    std::size_t scanned_ = 0;
    debug::NearMissFinder finder_;
    std::map<debug::HistoryRow, PlacedMiss> nearMisses_; ///< By their entry in rows_.
    std::set<debug::HistoryRow> unlisted_; ///< Those that the filter has yet to judge.
    mutable debug::Causes causes_;
};

} // namespace waza::editor
