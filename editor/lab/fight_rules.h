#pragma once

#include "core/compile/tables.h"

namespace waza::editor::lab {

/// All that a search's result depends on, without the tables themselves, which are large.
class FightRules {
public:
    /// Of the scenarios, only the arenas, the units and the seeds count.
    FightRules(const compiled::Project& tables, std::vector<Shared<model::Scenario>> scenarios);

    bool operator==(const FightRules& other) const;

private:
    std::uint64_t fingerprint_;
    std::vector<model::Control> controls_;
    std::vector<Shared<model::Scenario>> scenarios_;
};

/// One core is left to the window.
int searchThreads();

} // namespace waza::editor::lab
