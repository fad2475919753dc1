#pragma once

#include "core/runtime/input.h"

namespace waza::recording {

/// Keeps every input that a world takes while this lives, those of state classes too.
class Journal {
public:
    explicit Journal(World& world);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// A new world that has been given the same inputs at the same moments, up to where `tick` runs
    /// next. It needs none of the code that gave them.
    World replay(int tick) const;

private:
    runtime::Simulation* watched_;
    World start_;
    std::vector<runtime::LoggedInput> inputs_;
};

} // namespace waza::recording
