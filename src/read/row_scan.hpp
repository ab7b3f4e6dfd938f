#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "lootpath/terrain.hpp"

namespace lootpath::read {

/// The cost of each ASCII symbol that is nothing but a wall or a floor. Every other byte is special.
class PlainSymbols {
public:
    static constexpr std::uint8_t special = 255;
    static constexpr char32_t first = ' ';
    static constexpr char32_t end = 128;

    constexpr PlainSymbols() { costs_.fill(special); }
    constexpr PlainSymbols(char wall, char floor) : PlainSymbols() {
        set(static_cast<char32_t>(wall), Terrain::wall);
        set(static_cast<char32_t>(floor), 1);
    }
    constexpr void set(char32_t symbol, std::uint8_t cost) {
        if (symbol >= first && symbol < end) costs_[symbol] = cost;
    }
    constexpr std::uint8_t cost(char32_t symbol) const { return symbol < end ? costs_[symbol] : special; }
    const std::uint8_t* data() const { return costs_.data(); }

private:
    alignas(16) std::array<std::uint8_t, end> costs_{};
};

/// Turns rows of text into rows of a Terrain, a vector at a time.
class RowScanner {
public:
    /// `symbols` must outlive it.
    RowScanner(const PlainSymbols& symbols, int width);

    /// Writes the cost of each plain symbol, and 1 for each special one, whose places it returns.
    /// `row` lies in an Input, and `costs` in a Terrain that is being filled: it uses the slack of both, where it
    /// writes only wall.
    std::span<const std::uint32_t> scan(std::string_view row, std::uint8_t* costs) {
        return {specials_.get(), kernel_(symbols_, row, costs, specials_.get())};
    }

private:
    const PlainSymbols& symbols_;
    std::size_t (*kernel_)(const PlainSymbols&, std::string_view, std::uint8_t*, std::uint32_t*);
    std::unique_ptr<std::uint32_t[]> specials_;
};

}  // namespace lootpath::read
