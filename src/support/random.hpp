#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace lootpath {

/// SplitMix64. The standard distributions differ between platforms, and a seed must mean the same on all.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }
    /// From 0 to count - 1, for a count from 1 to 2^32.
    template <class Int>
    Int below(Int count) {
        return static_cast<Int>(((bits() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }
    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }
    /// In [0, 1).
    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    bool chance(double probability) { return fraction() < probability; }

    template <class Range>
    void shuffle(Range& range) {
        for (auto left = std::size(range); left > 1; --left) std::swap(range[left - 1], range[below(left)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace lootpath
