#include "editor/debugger/history_model.h"

#include "editor/common/style/theme.h"
#include "editor/debugger/phrase_list.h"
#include "editor/document/text.h"
#include "editor/document/transport.h"

#include <algorithm>

namespace waza::editor {
namespace {

constexpr std::size_t eventsListedAtOnce = 100'000;
// A search puts each into words, and replays the wait of each buffered input.
constexpr std::size_t eventsSearchedAtOnce = 2000;
/// The entry of a near miss is the index of its skill's start, with this bit.
constexpr debug::HistoryRow nearMissBit = debug::HistoryRow{1} << 31U;

QVariant colorOfEntry(const Event& event) {
    switch (event.type) {
    case EventType::Problem:
        return QBrush(colors().error);
    case EventType::InputExpired:
    case EventType::HitCancelled:
    case EventType::StatusResisted:
        return QBrush(colors().warning);
    case EventType::Miss:
        return event.reason == Reason::AlreadyHit ? QVariant() : QBrush(colors().warning);
    case EventType::Hit:
        return QBrush(event.reason == Reason::Help ? colors().good : colors().error);
    case EventType::Heal:
        return QBrush(colors().good);
    default:
        return {};
    }
}

} // namespace

void HistoryModel::setFilter(debug::HistoryFilter filter) {
    if (filter != filter_) {
        dropRowsFrom(0);
        if (filter.unit != filter_.unit) {
            dropNearMisses(0);
        }
        filter_ = std::move(filter);
    }
}

void HistoryModel::forget(int tick) {
    if (tick == 0) {
        formatter_.reset();
    }
    const std::size_t events = formatter_ ? formatter_->run().events(0, tick).size() : 0;
    causes_.forgetFrom(events);
    dropRowsFrom(events);
    dropNearMisses(tick);
}

std::size_t HistoryModel::bytes() const {
    return rows_.capacity() * sizeof(debug::HistoryRow) + causes_.bytes() +
           nearMisses_.size() * sizeof(PlacedMiss);
}

void HistoryModel::dropRowsFrom(std::size_t event) {
    scanned_ = std::min(scanned_, event);
    const int kept = rowsBefore(scanned_);
    for (const auto& [row, placed] : nearMisses_) {
        if (placed.after >= scanned_) {
            unlisted_.insert(row);
        }
    }
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        rows_.resize(kept);
        endRemoveRows();
    }
}

void HistoryModel::dropNearMisses(int tick) {
    for (auto each = nearMisses_.begin(); each != nearMisses_.end();) {
        if (each->second.miss.lastTick < tick) {
            ++each;
            continue;
        }
        const auto row =
            std::find(rows_.begin() + rowsBefore(each->second.after), rows_.end(), each->first);
        if (row != rows_.end()) {
            const auto number = static_cast<int>(row - rows_.begin());
            beginRemoveRows({}, number, number);
            rows_.erase(row);
            endRemoveRows();
        }
        unlisted_.erase(each->first);
        each = nearMisses_.erase(each);
    }
    if (tick > 0 && formatter_) {
        finder_.forgetFrom(*formatter_, tick);
    } else {
        finder_ = {};
    }
}

const HistoryModel::PlacedMiss* HistoryModel::nearMissOf(debug::HistoryRow row) const {
    return (row & nearMissBit) == 0 ? nullptr : &nearMisses_.at(row);
}

std::pair<std::size_t, int> HistoryModel::orderOf(debug::HistoryRow row) const {
    const PlacedMiss* placed = nearMissOf(row);
    return {placed == nullptr ? row : placed->after,
            placed == nullptr ? -1 : placed->miss.event.tick};
}

int HistoryModel::rowsBefore(std::size_t event) const {
    const auto eventOf = [&](debug::HistoryRow row) { return orderOf(row).first; };
    return static_cast<int>(std::ranges::lower_bound(rows_, event, {}, eventOf) - rows_.begin());
}

void HistoryModel::listNearMisses() {
    const recording::Run& run = formatter_->run();
    const bool isWanted = filter_.topics.contains(debug::Topic::NearMiss);
    for (debug::NearMiss& miss :
         finder_.findMore(*formatter_, isWanted ? transport_->lastTick() + 1 : 0, filter_.unit,
                          Job::allowance)) {
        const auto row = static_cast<debug::HistoryRow>(miss.start) | nearMissBit;
        const auto after =
            static_cast<debug::HistoryRow>(run.events(0, miss.event.tick + 1).size() - 1);
        nearMisses_[row] = {std::move(miss), after};
        unlisted_.insert(row);
    }
    std::erase_if(unlisted_, [&](debug::HistoryRow row) {
        const PlacedMiss& placed = nearMisses_.at(row);
        if (placed.after < scanned_ && passes(*formatter_, filter_, placed.miss)) {
            const auto place = std::ranges::upper_bound(
                rows_, orderOf(row), {}, [&](debug::HistoryRow each) { return orderOf(each); });
            const auto number = static_cast<int>(place - rows_.begin());
            beginInsertRows({}, number, number);
            rows_.insert(place, row);
            endInsertRows();
        }
        return placed.after < scanned_;
    });
}

void HistoryModel::catchUp() {
    const recording::Run* run = transport_->run();
    if (run == nullptr) {
        return;
    }
    if (!formatter_) {
        formatter_.emplace(*run);
    }
    // Measuring a skill can work a run out past its end.
    const std::size_t end =
        std::min(run->events(0, transport_->lastTick() + 1).size(),
                 scanned_ + (filter_.search.empty() ? eventsListedAtOnce : eventsSearchedAtOnce));
    const std::vector<debug::HistoryRow> more =
        filterHistory(*formatter_, causes_, filter_, scanned_, end);
    scanned_ = std::max(scanned_, end);
    if (!more.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
        rows_.insert(rows_.end(), more.begin(), more.end());
        endInsertRows();
    }
    listNearMisses();
}

bool HistoryModel::reaches(int tick) const {
    return !formatter_ || scanned_ >= formatter_->run().events(0, tick + 1).size();
}

const Event& HistoryModel::eventAt(int row) const {
    const PlacedMiss* placed = nearMissOf(rows_[row]);
    return placed != nullptr ? placed->miss.event : formatter_->run().history().events[rows_[row]];
}

bool HistoryModel::isWarning(int row) const {
    const Event& event = eventAt(row);
    return nearMissOf(rows_[row]) != nullptr || event.type == EventType::Problem ||
           colorOfEntry(event) == QVariant(QBrush(colors().warning)) ||
           causes_.of(*formatter_, rows_[row]).isMishap;
}

int HistoryModel::rowAt(int tick) const {
    const std::size_t events = formatter_ ? formatter_->run().events(0, tick + 1).size() : 0;
    int row = rowsBefore(events) - 1;
    while (row >= 0 && eventAt(row).tick > tick) {
        --row;
    }
    return row;
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString HistoryModel::textAt(int row, int column) const {
    const Event& event = eventAt(row);
    const PlacedMiss* placed = nearMissOf(rows_[row]);
    switch (column) {
    case Tick:
        return QString::number(event.tick);
    case Unit:
        return fromUtf8(formatter_->nameOf(debug::EventFormatter::subjectOf(event)));
    case What:
        return textOf(placed != nullptr ? placed->miss.what : formatter_->what(event));
    default:
        return placed != nullptr ? textOf(placed->miss.cause)
                                 : fromUtf8(causes_.of(*formatter_, rows_[row]).text);
    }
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    // Views also ask while they are told of rows whose events are already gone.
    if (!index.isValid() || !formatter_ || orderOf(rows_[index.row()]).first >= scanned_) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index.row(), index.column());
    case Qt::ToolTipRole:
        return plainToolTip((textAt(index.row(), What) + u'\n' + textAt(index.row(), Cause))
                                .trimmed()
                                .remove(u'`'));
    case Qt::ForegroundRole:
        if (index.column() >= What && (nearMissOf(rows_[index.row()]) != nullptr ||
                                       causes_.of(*formatter_, rows_[index.row()]).isMishap)) {
            return QBrush(colors().warning);
        }
        return index.column() == What ? colorOfEntry(eventAt(index.row())) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter |
                                (index.column() == Tick ? Qt::AlignRight : Qt::AlignLeft));
    case PhraseDelegate::keepsEndRole:
        return index.column() == What && eventAt(index.row()).type == EventType::Switch;
    case PhraseDelegate::wrapsRole:
        return index.column() >= What && isWarning(index.row());
    case PhraseDelegate::faintRole:
        return eventAt(index.row()).tick > transport_->tick();
    default:
        return {};
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Tick"), tr("Unit"), tr("What"), tr("Why")}.value(section);
}

} // namespace waza::editor
