#include "core/balance/cell_value.h"
#include "core/balance/code_pages.h"
#include "core/balance/columns.h"
#include "core/balance/layout.h"
#include "core/balance/messages.h"
#include "core/compile/compile.h"
#include "core/edit/form/field_text.h"
#include "core/io/json/unicode.h"
#include "core/io/project_file.h"

#include <algorithm>
#include <set>

namespace waza::balance {
namespace {

/// Nothing in a file says which code page it is in, but the project's names do.
Layout layOutBytes(std::string_view bytes, const model::Project& project) {
    std::optional<Layout> best;
    bool isCertain = false;
    if (const Result<std::string> text = io::decodeText(bytes)) {
        best = layOut(*text, project);
        // Only a byte-order mark or wide characters make the text differ from its bytes.
        isCertain =
            *text != bytes || std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; });
    }
    for (const CodePage& page : codePages) {
        if (best && (isCertain || best->namesMissed == 0)) {
            break;
        }
        const std::optional<std::string> text = decodeCodePage(std::string(bytes), page);
        Layout layout = text ? layOut(*text, project) : Layout();
        if (text && (!best || layout.namesFound > best->namesFound)) {
            if (layout.namesMissed > 0) {
                layout.diagnostics.push_back(
                    messages::guessedEncoding.at({}, {std::string(page.name)}));
            }
            best = std::move(layout);
        }
    }
    return best ? std::move(*best) : Layout{.diagnostics = {messages::notText.at({})}};
}

template <class Visit> void forEachCell(const Layout& layout, const Visit& visit) {
    for (const auto& [skill, levels] : layout.skills) {
        for (const auto& [level, cells] : levels) {
            for (const auto& [column, cell] : cells) {
                visit(column, cell);
            }
        }
    }
}

/// Unknown unless all the cells that show a mark agree.
DecimalMark markOf(const Layout& layout) {
    std::set<DecimalMark> shown;
    forEachCell(layout,
                [&](const Column&, const Cell& cell) { shown.insert(markShownBy(cell.text)); });
    shown.erase(DecimalMark::Unknown);
    return shown.size() == 1 ? *shown.begin() : DecimalMark::Unknown;
}

std::map<Column, NumberFormat> formatsOf(const Layout& layout, DecimalMark mark) {
    std::map<Column, NumberFormat> formats;
    forEachCell(layout, [&](const Column& column, const Cell& cell) {
        formats.try_emplace(column, mark).first->second.notice(cell.text);
    });
    return formats;
}

/// One value of a skill, as the cells of its levels change it. A level with no row stays.
class ValueDraft {
public:
    explicit ValueDraft(const std::string& before) : before_(levelsOf(before)), after_(before_) {}

    void take(std::size_t level, const Cell& cell, const NumberFormat& format,
              Diagnostics& diagnostics) {
        const std::string present = level <= before_.size() ? before_[level - 1] : "";
        // A level past the last has the last one's value, which may have been filled down.
        Result<std::string> value =
            readCell(cell.text, format,
                     level > before_.size() && !before_.empty() ? before_.back() : present);
        for (Diagnostic& each : value.diagnostics) {
            each.place = placeOf(cell);
            diagnostics.push_back(std::move(each));
        }
        hasFault_ = hasFault_ || !value;
        if (!value || *value == present) {
            return;
        }
        if (place.line == 0) {
            place = placeOf(cell);
        }
        if (level == 1 && !edit::splitLevels(*value).empty()) {
            after_ = levelsOf(*value);
            before_.clear();
        } else {
            after_.resize(std::max(after_.size(), level));
            after_[level - 1] = *value;
        }
    }

    bool lacksFirstLevel() const {
        return !hasFault_ && !after_.empty() && after_.front().empty() &&
               std::ranges::any_of(after_, [](const std::string& it) { return !it.empty(); });
    }

    /// An empty cell repeats the level before it.
    std::optional<std::string> changed() const {
        std::vector<std::string> levels = after_;
        while (!levels.empty() && levels.back().empty()) {
            levels.pop_back();
        }
        for (std::size_t i = 1; i < levels.size(); ++i) {
            if (levels[i].empty()) {
                levels[i] = levels[i - 1];
            }
        }
        // A value that was only filled down is the same at every level.
        const auto shortest = [](std::vector<std::string> list) {
            while (list.size() > 1 && list.back() == list[list.size() - 2]) {
                list.pop_back();
            }
            return list;
        };
        if (hasFault_ || place.line == 0 || shortest(levels) == shortest(before_)) {
            return std::nullopt;
        }
        return edit::joinLevels(shortest(levels).size() == 1 ? shortest(levels) : levels);
    }

    Place place; ///< The first cell that differs.

private:
    std::vector<std::string> before_;
    std::vector<std::string> after_;
    bool hasFault_ = false;
};

void proposeFor(const model::Skill& skill, const std::map<int, LevelCells>& levels,
                const std::map<Column, NumberFormat>& formats, Proposal& proposal) {
    std::map<Column, std::string> values = valuesOf(skill);
    std::map<Column, ValueDraft> drafts;
    for (const auto& [level, cells] : levels) {
        for (const auto& [column, cell] : cells) {
            ValueDraft& draft = drafts.try_emplace(column, values[column]).first->second;
            draft.take(level, cell, formats.at(column), proposal.diagnostics);
        }
    }
    for (const auto& [column, draft] : drafts) {
        if (draft.lacksFirstLevel()) {
            proposal.diagnostics.push_back(
                messages::noFirstLevel.at(draft.place, {skill.name, column.heading()}));
        } else if (const std::optional<std::string> after = draft.changed();
                   after && levelsOf(*after) != levelsOf(values[column])) {
            proposal.changes.push_back(
                {skill.id, skill.name, column, values[column], *after, draft.place});
        }
    }
}

/// Adds the errors that the project has only with the changes, at their cells where they have one.
void checkChanges(const model::Project& project, Proposal& proposal) {
    const auto identityOf = [](const Diagnostic& it) {
        return std::tuple(it.place.object, it.place.field, it.code, it.arguments);
    };
    std::set<decltype(identityOf({}))> known;
    for (const Diagnostic& each : compiled::compileProject(project).diagnostics) {
        known.insert(identityOf(each));
    }
    std::map<std::pair<ObjectId, std::string>, Place> cells;
    for (const Change& change : proposal.changes) {
        cells[{change.skill, fieldOf(change.column)}] = change.place;
    }
    model::Project changed = project;
    applyChanges(changed, proposal.changes);
    for (Diagnostic& each : compiled::compileProject(changed).diagnostics) {
        if (each.severity == Severity::Error && !known.contains(identityOf(each))) {
            if (const auto cell = cells.find({each.place.object, each.place.field});
                cell != cells.end()) {
                each.place = cell->second;
            }
            proposal.diagnostics.push_back(std::move(each));
        }
    }
}

} // namespace

Proposal readTable(std::string_view bytes, const std::string& file, const model::Project& project,
                   DecimalMark mark) {
    Layout layout = layOutBytes(bytes, project);
    Proposal proposal{{}, std::move(layout.diagnostics)};
    const std::map<Column, NumberFormat> formats =
        formatsOf(layout, mark == DecimalMark::Unknown ? markOf(layout) : mark);
    for (const auto& [skill, levels] : layout.skills) {
        proposeFor(*project.skills[skill], levels, formats, proposal);
    }
    if (!proposal.changes.empty()) {
        checkChanges(project, proposal);
    }
    for (Change& change : proposal.changes) {
        change.place.file = file;
    }
    for (Diagnostic& each : proposal.diagnostics) {
        each.place.file = each.place.object == 0 ? file : "";
    }
    io::sortByPlace(proposal.diagnostics);
    return proposal;
}

} // namespace waza::balance
