#pragma once

#include <cstdint>

namespace waza {

/// Folds `value` into `hash` so that every bit of both reaches every bit of the result.
///
/// Random draws are hashes of what identifies them, not steps of a generator. So one draw more or
/// less, for a sound or a watch, leaves every other as it was.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    std::uint64_t bits = (hash ^ value) + 0x9e3779b97f4a7c15U + (hash << 7U);
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

} // namespace waza
