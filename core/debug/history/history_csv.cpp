#include "core/debug/history/history_csv.h"

#include "core/debug/explain/causes.h"
#include "core/io/json/unicode.h"
#include "core/recording/trace.h"

#include <algorithm>
#include <array>

namespace waza::debug {
namespace {

bool looksLikeAValue(std::string_view text) {
    constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun",
                                "jul", "aug", "sep", "oct", "nov", "dec"};
    const std::string lower = io::lowerCase(text);
    const char first = lower.front();
    const bool startsAWord = (first >= 'a' && first <= 'z') || first == '_' || first == '`' ||
                             static_cast<unsigned char>(first) >= 0x80;
    const bool isDate =
        lower.back() >= '0' && lower.back() <= '9' &&
        std::ranges::any_of(months, [&](const char* month) { return lower.starts_with(month); });
    return !startsAWord || isDate || lower == "true" || lower == "false";
}

void addCsvRow(std::string& csv, const EventFormatter& formatter, const Event& event,
               const Phrase& what, const Phrases& cause) {
    const bool isSwitch = event.type == EventType::Switch;
    csv += std::to_string(event.tick);
    for (const std::string& cell :
         {formatter.nameOf(EventFormatter::subjectOf(event)),
          std::string(recording::wordFor(event.type)),
          formatter.text(isSwitch ? event.detail : Name()),
          formatter.text(isSwitch ? event.name : Name()), say(what), say(cause)}) {
        csv += ',' + csvText(cell);
    }
    csv += "\r\n";
}

void addCsvRow(std::string& csv, const EventFormatter& formatter, HistoryRow row) {
    const Event& event = formatter.run().history().events[row];
    addCsvRow(csv, formatter, event, formatter.what(event), fullCause(formatter, event));
}

/// By tick.
std::vector<NearMiss> nearMissesThatPass(const EventFormatter& formatter, int end,
                                         const HistoryFilter& filter,
                                         const ProgressToken& progress) {
    constexpr ProgressToken::Cost costAtOnce = 100'000;
    std::vector<NearMiss> all;
    NearMissFinder finder;
    for (bool isWanted = filter.topics.contains(Topic::NearMiss); isWanted && !progress.isStopped();
         isWanted = finder.isBehind()) {
        std::ranges::copy_if(finder.findMore(formatter, end, filter.unit, costAtOnce),
                             std::back_inserter(all),
                             [&](const NearMiss& miss) { return passes(formatter, filter, miss); });
    }
    std::ranges::stable_sort(all, {}, [](const NearMiss& miss) { return miss.event.tick; });
    return all;
}

} // namespace

std::string csvText(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    std::string cell = looksLikeAValue(text) ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string historyCsv(const EventFormatter& formatter, std::span<const HistoryRow> rows) {
    std::string csv = "\xEF\xBB\xBFtick,unit,type,from,to,what,cause\r\n";
    for (const HistoryRow row : rows) {
        addCsvRow(csv, formatter, row);
    }
    return csv;
}

std::pair<std::string, std::size_t>
historyCsv(recording::Run& run, int end, const HistoryFilter& filter, ProgressToken& progress) {
    constexpr std::size_t eventsAtOnce = 1000;
    // Wording the events takes several times as long as playing them.
    const ProgressToken::Cost wording = 4 * run.costOf(end - run.first());
    if (!progress.expect(wording) || !run.extendTo(end, progress)) {
        return {};
    }
    const EventFormatter formatter(run);
    Causes causes;
    std::string csv = historyCsv(formatter, {});
    const std::vector<NearMiss> misses = nearMissesThatPass(formatter, end, filter, progress);
    std::size_t count = misses.size();
    auto miss = misses.begin();
    const auto addMissesBefore = [&](int tick) {
        for (; miss != misses.end() && miss->event.tick < tick; ++miss) {
            addCsvRow(csv, formatter, miss->event, miss->what, miss->cause);
        }
    };
    const std::size_t events = run.events(0, end).size();
    const auto parts = static_cast<ProgressToken::Cost>(events / eventsAtOnce + 1);
    for (std::size_t first = 0; first < events && progress.advance(wording / parts);
         first += eventsAtOnce) {
        const std::vector<HistoryRow> rows =
            filterHistory(formatter, causes, filter, first, std::min(first + eventsAtOnce, events));
        for (const HistoryRow row : rows) {
            addMissesBefore(run.history().events[row].tick);
            addCsvRow(csv, formatter, row);
        }
        count += rows.size();
    }
    addMissesBefore(end);
    return {std::move(csv), count};
}

} // namespace waza::debug
