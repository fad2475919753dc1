#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace waza {

/// The name of a state, skill, event, variable or anything else, as a 64-bit hash of its text.
///
/// It is the same on every machine and in every release, and costs nothing to copy or compare. Keep
/// the names of a hot loop in `constexpr` variables. Bundle::text() gives the text back.
class Name {
public:
    /// No name. The empty text gives it too.
    constexpr Name() = default;
    /// The name of a text, in any of its three forms. The text need not outlive it.
    constexpr Name(std::string_view text) : hash_(hashOf(text)) {}
    constexpr Name(const char* text) : Name(std::string_view(text)) {}
    Name(const std::string& text) : Name(std::string_view(text)) {}

    /// The name whose hash() is `hash`.
    static constexpr Name fromHash(std::uint64_t hash) {
        Name name;
        name.hash_ = hash;
        return name;
    }

    /// FNV-1a of the UTF-8 text, less its top bit so that a payload can carry it. 0 for no name.
    constexpr std::uint64_t hash() const { return hash_; }
    /// False for no name.
    constexpr explicit operator bool() const { return hash_ != 0; }
    friend constexpr auto operator<=>(Name, Name) = default;

private:
    static constexpr std::uint64_t hashOf(std::string_view text) {
        std::uint64_t hash = 0xcbf29ce484222325U;
        for (const char byte : text) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
        }
        return text.empty() ? 0 : hash & 0x7fffffffffffffffU;
    }

    std::uint64_t hash_ = 0;
};

} // namespace waza
