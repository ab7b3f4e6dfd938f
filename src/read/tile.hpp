#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lootpath/level.hpp"
#include "read/document.hpp"

namespace lootpath::read {

inline constexpr auto tile_keys = std::to_array<std::string_view>(
    {"is", "cost", "value", "kind", "required", "name", "portal", "jump", "door", "needs", "spends"});

/// What a cell holds. It keeps which keys were given, as putting it on a cell changes only those.
struct Tile {
    enum class Is : std::uint8_t { floor, wall, start, exit };

    std::optional<Is> is{};
    std::optional<std::uint8_t> cost{};
    std::optional<Value> value{};
    std::optional<std::string> kind{};
    std::optional<bool> required{};
    std::optional<std::string> name{};
    std::optional<std::string> portal{};
    std::optional<int> jump{};
    std::optional<std::string> door{};
    std::optional<int> needs{};
    std::optional<bool> spends{};

    bool is_item() const { return value || kind || required; }
    /// Whether it is a start, an exit, a door or a portal, or changes one.
    bool is_marker() const {
        return is == Is::start || is == Is::exit || portal || jump || door || needs || spends;
    }
    bool is_plain() const { return !is_item() && !is_marker(); }
};

/// False if the key of `entry` is none of tile_keys.
bool set_tile_key(Tile& tile, const Node& entry);
/// Throws Error if the keys contradict each other.
void check_tile(const Tile& tile, const Node& source);

}  // namespace lootpath::read
