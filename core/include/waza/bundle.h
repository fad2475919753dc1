#pragma once

#include "waza/event.h"

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace waza {

namespace compiled {
struct Project;
}

/// A checked project, ready to play. It never changes, so copies are cheap and threads can share
/// it.
class Bundle {
public:
    /// Reads an export, a project or a bare timeline. There is a value only if there are no errors.
    static Result<Bundle> load(const std::filesystem::path& path);
    /// As load(), from memory. `fileName` goes in the diagnostics, and names a bare timeline.
    static Result<Bundle> parse(std::string_view json,
                                const std::filesystem::path& fileName = "bundle.json");

    /// Ticks in a second.
    int fps() const;
    /// The text of a name that the project holds; otherwise empty. It lives as long as the bundle.
    std::string_view text(Name name) const;
    /// Words for an event of the type Problem, given its payload.
    Diagnostic explain(const Event& problem, std::span<const Datum> payload) const;

    /// For Waza's own tools: the tables are no part of the public interface.
    explicit Bundle(std::shared_ptr<const compiled::Project> tables) : tables_(std::move(tables)) {}
    const compiled::Project& tables() const { return *tables_; }

private:
    std::shared_ptr<const compiled::Project> tables_;
};

} // namespace waza
