#include "read/tile.hpp"

#include <fmt/format.h>

#include <limits>

namespace lootpath::read {
namespace {

constexpr auto tile_is_words = std::to_array<std::string_view>({"floor", "wall", "start", "exit"});

std::string label_of(const Node& entry) {
    if (entry.type == Node::Type::boolean || entry.scalar().empty()) {
        entry.fail(fmt::format("{} needs a name, as in {} = \"red\"", entry.key, entry.key));
    }
    return entry.text;
}

}  // namespace

bool set_tile_key(Tile& tile, const Node& entry) {
    const std::string_view key = entry.key;
    if (key == "is") {
        tile.is = static_cast<Tile::Is>(entry.one_of(tile_is_words));
    } else if (key == "cost") {
        tile.cost = static_cast<std::uint8_t>(entry.whole(1, std::numeric_limits<std::uint8_t>::max()));
    } else if (key == "value") {
        tile.value = entry.whole(0, max_total_value);
    } else if (key == "kind" || key == "portal" || key == "door") {
        (key == "kind" ? tile.kind : key == "portal" ? tile.portal : tile.door) = label_of(entry);
    } else if (key == "required" || key == "spends") {
        (key == "required" ? tile.required : tile.spends) = entry.flag();
    } else if (key == "name") {
        tile.name = entry.scalar();
    } else if (key == "jump") {
        tile.jump = static_cast<int>(entry.whole(0, PortalNetwork::max_jump));
    } else if (key == "needs") {
        tile.needs = static_cast<int>(entry.whole(1, std::numeric_limits<int>::max()));
    } else {
        return false;
    }
    return true;
}

void check_tile(const Tile& tile, const Node& source) {
    if (tile.is == Tile::Is::wall && !tile.is_plain()) {
        source.fail("a wall cannot hold an item, a door or a portal; remove is = \"wall\"");
    }
    if (tile.is == Tile::Is::start && tile.door) source.fail("the start cannot be a door; use two cells");
}

}  // namespace lootpath::read
