#pragma once

#include <cassert>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>

namespace kiroku {

/// Seeded random numbers (SplitMix64). Unlike the standard distributions, a seed gives the same rolls everywhere.
class Dice {
public:
    explicit constexpr Dice(std::uint64_t seed) : state_(scramble(seed)) {}

    /// Spreads the bits of a number, so that neighbouring inputs give unrelated outputs.
    [[nodiscard]] static constexpr std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    constexpr std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// A whole number from 0 to `count` - 1.
    constexpr int below(int count) {
        assert(count > 0);
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    float between(float low, float high) { return low + (high - low) * static_cast<float>(bits() >> 40U) * 0x1p-24F; }

    /// Between two positive bounds, with every doubling equally likely.
    float scale(float low, float high) { return std::exp(between(std::log(low), std::log(high))); }

    /// Bell-shaped around zero, never beyond three times `spread`.
    float around(float spread) { return spread * (between(-1, 1) + between(-1, 1) + between(-1, 1)); }

    bool chance(float probability) { return between(0, 1) < probability; }

    template <typename Items>
    auto pick(const Items& items) {
        return *std::next(std::begin(items), below(static_cast<int>(std::size(items))));
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (int i = static_cast<int>(std::size(items)); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace kiroku
