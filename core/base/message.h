#pragma once

#include "waza/diagnostic.h"

#include <string>
#include <string_view>
#include <vector>

namespace waza {

/// A kind of problem. Each module lists its own in a `messages.h`.
struct Message {
    Severity severity;
    std::string_view code;
    std::string_view pattern;

    Diagnostic at(Place place, std::vector<std::string> arguments = {},
                  std::string suggestion = {}) const;
};

/// A field of a loaded object. `io::locate` adds the file and the line.
Place placeOf(ObjectId object, std::string field = {});

/// The candidate that `name` is most likely a slip for, or nothing where there are none.
std::string nearestName(std::string_view name, const std::vector<std::string>& candidates);

/// `key` as one step of a JSON pointer.
std::string pointerStep(std::string_view key);

} // namespace waza
