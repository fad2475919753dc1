#pragma once

#include "core/model/project.h"
#include "tests/support/printers.h"
#include "waza/world.h"

#include <functional>

// These throw, and so fail the test with the diagnostics, where the data has errors.
namespace waza::test {

/// A project in the checkout, such as `samples/katana`.
model::Project loadProject(std::string_view relative);
/// `members` is the inside of a project's JSON object, less `format` and `version`.
model::Project projectOf(std::string_view members);
Bundle bundleOf(const model::Project& project);

/// The lines of `waza simulate --json`. By default, of the first scenario.
std::vector<Value> traceOf(const Bundle& bundle, std::string_view scenario = {});

/// The world at the end of a recording, played on the data inside it.
World replayed(std::span<const std::byte> recording);

/// Changes a world behind the back of its recorder or link, as a runtime with other rules would.
void unrecorded(World& world, const std::function<void(World&)>& change);

} // namespace waza::test
