#include "editor/lab/fight_rules.h"

#include <QThread>

#include <algorithm>

namespace waza::editor::lab {

FightRules::FightRules(const compiled::Project& tables,
                       std::vector<Shared<model::Scenario>> scenarios)
    : fingerprint_(tables.fingerprint), controls_(tables.source.controls),
      scenarios_(std::move(scenarios)) {}

bool FightRules::operator==(const FightRules& other) const {
    const auto haveSameSetting = [](const auto& a, const auto& b) {
        return a.get() == b.get() ||
               (a->seed == b->seed && sameValue(viewOf(a->arena), viewOf(b->arena)) &&
                sameValue(viewOf(a->units), viewOf(b->units)));
    };
    return fingerprint_ == other.fingerprint_ &&
           sameValue(viewOf(controls_), viewOf(other.controls_)) &&
           std::ranges::equal(scenarios_, other.scenarios_, haveSameSetting);
}

int searchThreads() {
    return std::max(QThread::idealThreadCount() - 1, 1);
}

} // namespace waza::editor::lab
