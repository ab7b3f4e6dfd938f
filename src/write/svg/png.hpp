#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace lootpath::svg {

using Rgb = std::array<std::uint8_t, 3>;

/// From `from` at 0 to `to` at 1.
Rgb mixed(Rgb from, Rgb to, double share);
/// "#rrggbb".
std::string to_hex(Rgb colour);

/// A "data:" address for an image whose pixels, row by row, are places in a palette of at most 16 colours.
std::string png_address(int width, std::span<const std::uint8_t> pixels, std::span<const Rgb> palette);

}  // namespace lootpath::svg
