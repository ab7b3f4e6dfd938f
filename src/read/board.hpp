#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/error.hpp"
#include "lootpath/level.hpp"
#include "read/tile.hpp"

namespace lootpath::read {

/// Where each text is in a list.
using Places = boost::unordered_flat_map<std::string, int>;
Places places_of(const std::vector<std::string>& list);
/// The place of `text` in `list`, to which it is added if it is new.
int intern(Places& places, std::vector<std::string>& list, std::string_view text);

/// A level while tiles are being put on it. Each put takes constant time, and the terrain is copied only if a
/// wall or a cost changes.
class Board {
public:
    /// A tile with its names looked up, to be put on many cells. It points to the tile.
    struct Stamp {
        const Tile* tile = nullptr;
        std::optional<Item> item{};
        KindId door_key = KindId::none;
        int network = -1;
    };

    /// Takes over what `level` holds, which includes no doors. Its terrain may be set later.
    explicit Board(Level level);
    void set_terrain(std::shared_ptr<const Terrain> terrain) { level_.terrain = std::move(terrain); }

    /// An item with neither a name nor a kind is called `fallback_name`.
    Stamp prepare(const Tile& tile, std::string_view fallback_name);

    /// The three parts of putting a tile on a cell. The cells of one call to mark() are one door.
    void set_ground(Cell cell, std::optional<bool> wall, std::optional<std::uint8_t> cost);
    void mark(std::span<const Cell> cells, const Stamp& stamp, const Location& where);
    void add_item(Cell cell, const Stamp& stamp, const Location& where);
    /// Gives a name to the items that end up on `cell`.
    void name_items(Cell cell, std::string_view name);
    /// Removes the start, exit, door and portal of a cell; false if it had none.
    bool unmark(Cell cell);
    /// Makes every start, or every exit, plain floor.
    void drop_all(Tile::Is role);

    bool contains(Cell cell) const { return level_.terrain->contains(cell); }
    bool is_wall(Cell cell) const;
    /// `what` is the subject of the message.
    void require_on_map(Cell cell, std::string_view what, const Location& where) const;

    Level finish() &&;

private:
    struct Mark {
        Cell at;
        Tile::Is role = Tile::Is::floor;
        int door = -1;
        int network = -1;
        int jump = 0;
        /// Where it was last changed.
        int file = 0;
        std::int32_t line = 0;
        std::int32_t column = 0;
    };

    static std::uint64_t key_of(Cell cell);
    Mark& mark_at(Cell cell, const Location& where);
    void mark_door(Mark& mark, const Stamp& stamp, int& shared_door);
    [[noreturn]] void fail(const Mark& mark, std::string_view message) const;
    void gather(const Mark& mark);
    void thaw();
    void freeze();

    Level level_;
    Places kinds_;
    Places names_;
    Places networks_;
    std::vector<std::string> network_names_;
    std::vector<std::string> files_;
    std::vector<Mark> marks_;
    boost::unordered_flat_map<std::uint64_t, std::size_t> mark_places_;
    boost::unordered_flat_map<std::uint64_t, NameId> cell_names_;
    /// By Terrain::offset, and empty until the ground changes. A wall keeps its cost, in case it is removed.
    std::vector<std::uint8_t> costs_;
    std::vector<bool> walls_;
};

}  // namespace lootpath::read
