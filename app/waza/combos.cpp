#include "core/search/combos.h"

#include "app/waza/checked_project.h"
#include "app/waza/commands.h"
#include "core/io/json/values.h"

#include <iostream>

namespace waza::cli {
namespace {

Value namesJson(std::span<const std::string> names) {
    Value list = io::jsonArray();
    std::ranges::transform(names, std::back_inserter(list.items), io::jsonText);
    return list;
}

Value jsonOf(const search::Combo& combo) {
    Value json = io::jsonObject();
    io::addMember(json, "damage", io::jsonNumber(combo.damage.toString()));
    io::addMember(json, "hits", io::jsonNumber(combo.hits));
    io::addMember(json, "route", namesJson(combo.route));
    io::addMember(json, "infinite", io::jsonFlag(combo.isInfinite()));
    if (combo.isInfinite()) {
        io::addMember(json, "loop", namesJson(std::span(combo.route).last(combo.loopMoves)));
        io::addMember(json, "loop_frames", io::jsonNumber(combo.loopFrames));
    }
    Value whiffs = io::jsonArray();
    for (const std::size_t move : combo.whiffs) {
        whiffs.items.push_back(io::jsonNumber(static_cast<int>(move)));
    }
    io::addMember(json, "whiffs", std::move(whiffs));
    if (combo.killingHit > 0) {
        io::addMember(json, "kills_on_hit", io::jsonNumber(combo.killingHit));
    }
    io::addMember(json, "starter", io::jsonText(combo.starter));
    io::addMember(json, "corner", io::jsonFlag(combo.isInCorner));
    if (combo.isAlsoFromMidScreen) {
        io::addMember(json, "also_mid_screen", io::jsonFlag(true));
    }
    io::addMember(json, "frames", io::jsonNumber(combo.frames));
    io::addMember(json, "cost", io::writeValue(viewOf(combo.cost)));
    if (combo.tightestLink) {
        io::addMember(json, "tightest_link", io::jsonNumber(combo.tightestLink->frames));
        io::addMember(json, "tightest_is_cancel", io::jsonFlag(combo.tightestLink->isCancel));
    }
    io::addMember(json, "scenario", io::writeValue(viewOf(combo.scenario)));
    return json;
}

void printJson(search::ComboReport report) {
    std::ranges::stable_sort(report.combos, {}, [](const search::Combo& combo) {
        return std::pair(!combo.isInfinite(), -combo.damage);
    });
    std::cout << "{\"complete\": " << (report.isComplete ? "true" : "false")
              << ", \"grid\": " << report.grid.toString() << ", \"stride\": " << report.stride
              << ", \"ticks\": " << report.steps << ", \"combos\": [";
    for (const search::Combo& combo : report.combos) {
        std::cout << (&combo == report.combos.data() ? "\n  " : ",\n  ")
                  << io::formatJsonLine(jsonOf(combo));
    }
    std::cout << "\n]}\n";
}

void print(const search::Combo& combo) {
    if (combo.isInfinite()) {
        std::cout << "infinite, a loop of " << countOf(combo.loopFrames, "frame");
    } else {
        std::cout << combo.damage.toString() << " damage, " << countOf(combo.hits, "hit") << ", "
                  << countOf(combo.frames, "frame");
        if (combo.killingHit > 0) {
            std::cout << ", kills on hit " << combo.killingHit;
        }
    }
    std::cout << (combo.isInCorner ? ", in the corner" : ", mid-screen");
    std::cout << (combo.isAlsoFromMidScreen ? ", or from mid-screen by a longer route" : "");
    for (const auto& [name, amount] : combo.cost) {
        std::cout << ", " << amount.toString() << ' ' << printable(name);
    }
    std::cout << "\n  " << printable(combo.routeText()) << '\n';
    if (const auto& link = combo.tightestLink) {
        std::cout << "  hardest press: the " << (link->isCancel ? "cancel" : "link") << " into "
                  << printable(link->into) << ", with "
                  << (link->frames >= search::Combo::Link::mostFrames ? "at least " : "")
                  << countOf(link->frames, "frame") << " of leeway, buffer included\n";
    }
}

void print(const search::ComboReport& report) {
    for (const search::Combo& combo : report.combos) {
        print(combo);
    }
    std::cout << (report.combos.empty() ? "No attack hits.\n" : "");
    if (std::ranges::none_of(report.combos, &search::Combo::isInfinite)) {
        std::cout << "No infinite found. ";
    }
    if (!report.isComplete) {
        std::cout << "The search ran out of its budget, so it may have missed combos and "
                     "infinites. Raise --budget to go on.\n";
    } else if (report.grid == 0) {
        std::cout << "The search tried every position and frame.\n";
    } else {
        std::cout << "The search tried positions every " << report.grid.toString()
                  << " px and inputs every " << countOf(report.stride, "frame")
                  << ". Raise --budget for a finer one.\n";
    }
}

} // namespace

Exit combos(const CombosCall& call) {
    const Result<CheckedProject> project = readAndCheck(call.file, Assets::Ignore);
    printDiagnostics(project.diagnostics);
    if (!project) {
        return Exit::FaultInData;
    }
    ProgressToken progress;
    const Result<search::ComboReport> report =
        search::findCombos(Bundle(project->tables), call.query, progress);
    printDiagnostics(report.diagnostics);
    if (!report) {
        return Exit::FaultInData;
    }
    call.printsJson ? printJson(*report) : print(*report);
    for (const search::Combo& combo : report->combos) {
        const bool isTooStrong = call.mostDamage && (combo.damage > *call.mostDamage ||
                                                     (combo.isInfinite() && combo.damage > 0));
        if (combo.isInfinite() && (call.refusesInfinites || isTooStrong)) {
            std::cerr << "error: there is an infinite: " << printable(combo.routeText()) << '\n';
            return Exit::FaultInData;
        }
        if (isTooStrong) {
            std::cerr << "error: a combo deals " << combo.damage.toString()
                      << ", which is more than " << call.mostDamage->toString() << ": "
                      << printable(combo.routeText()) << '\n';
            return Exit::FaultInData;
        }
    }
    return Exit::Success;
}

} // namespace waza::cli
