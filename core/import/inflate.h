#pragma once

#include <optional>
#include <string>

namespace waza::imports {

/// The first `size` bytes that a zlib stream holds; none where it is damaged or shorter.
std::optional<std::string> inflate(std::string_view stream, std::size_t size);

} // namespace waza::imports
