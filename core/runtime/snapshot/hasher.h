#pragma once

#include "core/base/arithmetic.h"
#include "core/base/random.h"
#include "core/runtime/world/unit_registry.h"

#include <array>

namespace waza::runtime {

/// Hashes what an Archive would write. Units stand in it by their keys, which do not depend on the
/// order of spawning.
class Hasher {
public:
    explicit Hasher(const WorldState& world) : world_(world) {}

    std::uint64_t hash() const { return mix(sum_, place_); }

    static constexpr bool isReading() { return false; }
    static constexpr bool isSound() { return true; }
    static constexpr void require(bool /*condition*/) {}

    /// No value waits for the one before it, since each has a factor of its own.
    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void operator()(Whole whole) {
        const auto bits = static_cast<std::uint64_t>(whole);
        if constexpr (sizeof(Whole) < sizeof(sum_)) {
            sum_ += bits * factors[place_];
        } else if (bits != 0) { // Most are 0, and add nothing.
            sum_ += foldedProduct(bits, factors[place_]);
        }
        if (++place_ == factors.size()) [[unlikely]] {
            sum_ = carried(sum_);
            place_ = 0;
        }
    }
    void operator()(Fixed number) { (*this)(number.raw()); }
    void operator()(Name name) { (*this)(name.hash()); }
    void operator()(Point point) { all(point.x, point.y); }
    void operator()(const Box& box) { all(box.x, box.y, box.width, box.height); }
    void operator()(const Platform& platform) { all(platform.x, platform.y, platform.width); }
    void operator()(UnitId unit) {
        (*this)(!unit || unitSlotOf(world_, unit) == nullptr ? 0 : keyHashOf(world_, unit));
    }
    template <class T> void operator()(const std::optional<T>& maybe) {
        all(maybe.has_value(), maybe.value_or(T()));
    }
    template <class... Values> void all(const Values&... values) { ((*this)(values), ...); }

    template <class T> bool has(const std::optional<T>& maybe) {
        (*this)(maybe.has_value());
        return maybe.has_value();
    }
    template <class T> void within(T value, std::int64_t /*least*/, std::int64_t /*most*/) {
        (*this)(value);
    }
    template <class Enum> void choice(Enum value, Enum /*last*/) { (*this)(value); }
    void index(Index value, std::size_t /*size*/) { (*this)(value); }
    void indexOrNone(Index value, std::size_t /*size*/) { (*this)(value); }
    std::size_t count(std::size_t size) {
        // Its own width differs between machines.
        (*this)(std::uint64_t{size});
        return size;
    }

    template <class T, class Each> void list(std::vector<T>& values, const Each& each) {
        count(values.size());
        std::ranges::for_each(values, each);
    }
    template <class T, class Each> void pooled(Pool<T>& pool, ListHandle values, const Each& each) {
        // Each element starts at the first factor, so that the compiler knows which it takes.
        const std::uint64_t sum = sum_;
        const std::size_t place = place_;
        std::uint64_t elements = 0;
        for (T& value : pool.of(values)) {
            sum_ = place_ = 0;
            each(value);
            elements = foldedProduct(elements + sum_ + 1, factors.back());
        }
        sum_ = sum;
        place_ = place;
        (*this)(elements);
    }

private:
    static std::uint64_t foldedProduct(std::uint64_t a, std::uint64_t b) {
        return a * b ^ wideProduct(a, b).high;
    }
    /// The sum to go on from, once every factor is used. Apart, since every value could need it.
    [[gnu::noinline, gnu::const]] static std::uint64_t carried(std::uint64_t sum) {
        return mix(sum, factors.size());
    }

    static constexpr auto factors = [] {
        std::array<std::uint64_t, 128> all{};
        for (std::uint64_t place = 0; std::uint64_t& factor : all) {
            factor = mix(1, place++) | 1U;
        }
        return all;
    }();

    const WorldState& world_;
    std::uint64_t sum_ = 0;
    std::size_t place_ = 0;
};

} // namespace waza::runtime
