#include "core/balance/balance.h"

#include "tests/fuzz/targets/target.h"
#include "tests/support/play.h"

namespace waza::fuzz {
namespace {

const model::Project& balancedProject() {
    static const model::Project project = test::projectOf(R"(
        "skills": [{"name": "slash", "cooldown": 30, "cost": {"mp": [5, 7.5]},
                    "data": {"damage": [10, "hp / 2", 1.234], "heavy": true}},
                   {"name": "=斩", "base": "slash", "data": {"伤害": "-'法 力'", "Damage": 1}}],
        "characters": [{"name": "hero", "variables": {"mp": 30, "法 力": 2}, "entry": "idle",
                        "states": [{"name": "idle", "play": "slash"}]}])");
    return project;
}

bool runBalance(std::string_view input) {
    const balance::Proposal proposal = balance::readTable(input, "t.csv", balancedProject());
    requireReasons(true, proposal.diagnostics);
    if (hasErrors(proposal.diagnostics)) {
        return false;
    }
    model::Project changed = balancedProject();
    balance::applyChanges(changed, proposal.changes);
    for (const auto mark : {balance::DecimalMark::Point, balance::DecimalMark::Comma}) {
        const std::string table = *balance::tableText(changed, mark);
        const balance::Proposal again = balance::readTable(table, "t.csv", changed);
        require(again.changes.empty() && !hasErrors(again.diagnostics),
                "an export does not come back as it was:\n" + table);
    }
    return true;
}

std::vector<std::string> balanceSeeds() {
    return {*balance::tableText(balancedProject()),
            *balance::tableText(balancedProject(), balance::DecimalMark::Comma),
            "Title\n\nSKILL\tLevel\tCost MP\tdata.new\nslash\t3\t1 234,5\t\nslash\t1\t2E+1\tTRUE\n",
            "skill;cooldown;data.\xC9\xCB\xBA\xA6\r\n'=\xD5\xB6;\"[1, 2]\";1.234,5\r\n"};
}

} // namespace

Target balanceTarget() {
    return {"balance", runBalance, balanceSeeds};
}

} // namespace waza::fuzz
