#include "read/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/limits.hpp"
#include "read/words.hpp"

namespace lootpath::read {

int intern(Places& places, std::vector<std::string>& list, std::string_view text) {
    const auto [entry, is_new] = places.try_emplace(std::string(text), static_cast<int>(list.size()));
    if (is_new) list.emplace_back(text);
    return entry->second;
}

Places places_of(const std::vector<std::string>& list) {
    Places places;
    for (std::size_t place = 0; place < list.size(); ++place) places.emplace(list[place], static_cast<int>(place));
    return places;
}

Board::Board(Level level) : level_(std::move(level)), kinds_(places_of(level_.kinds)) {
    if (level_.start) mark_at(*level_.start, {}).role = Tile::Is::start;
    for (const Cell exit : level_.exits) mark_at(exit, {}).role = Tile::Is::exit;
    for (const PortalNetwork& network : level_.portals) {
        const int place = intern(networks_, network_names_, network.name);
        for (const Cell cell : network.cells) {
            Mark& mark = mark_at(cell, {});
            mark.network = place;
            mark.jump = network.jump;
        }
    }
    level_.start.reset();
    level_.exits.clear();
    level_.portals.clear();
}

Board::Stamp Board::prepare(const Tile& tile, std::string_view fallback_name) {
    Stamp stamp{.tile = &tile};
    if (tile.door) stamp.door_key = static_cast<KindId>(intern(kinds_, level_.kinds, *tile.door));
    if (tile.portal) stamp.network = intern(networks_, network_names_, *tile.portal);
    if (!tile.is_item()) return stamp;
    stamp.item = Item{.value = tile.value.value_or(0), .required = tile.required.value_or(false)};
    if (tile.kind) stamp.item->kind = static_cast<KindId>(intern(kinds_, level_.kinds, *tile.kind));
    const std::string_view name = tile.name ? std::string_view(*tile.name) : tile.kind ? "" : fallback_name;
    if (!name.empty()) stamp.item->name = static_cast<NameId>(intern(names_, level_.names, name));
    return stamp;
}

std::uint64_t Board::key_of(Cell cell) { return static_cast<std::uint64_t>(cell.y) * Terrain::max_side + cell.x; }

Board::Mark& Board::mark_at(Cell cell, const Location& where) {
    const auto [entry, is_new] = mark_places_.try_emplace(key_of(cell), marks_.size());
    if (is_new) marks_.push_back({cell});
    if (marks_.size() > max_marked_cells) {
        throw Error(where,
                    fmt::format("the map is past the limit of {} exits, doors and portals", max_marked_cells));
    }
    if (files_.empty() || files_.back() != where.file) files_.push_back(where.file);
    Mark& mark = marks_[entry->second];
    mark.file = static_cast<int>(files_.size() - 1);
    mark.line = static_cast<std::int32_t>(where.line);
    mark.column = static_cast<std::int32_t>(where.column);
    return mark;
}

void Board::fail(const Mark& mark, std::string_view message) const {
    throw Error({files_[static_cast<std::size_t>(mark.file)], mark.line, mark.column}, message);
}

void Board::mark(std::span<const Cell> cells, const Stamp& stamp, const Location& where) {
    const Tile& tile = *stamp.tile;
    int shared_door = -1;
    for (const Cell cell : cells) {
        if (!tile.is_marker() && !(tile.is && mark_places_.contains(key_of(cell)))) continue;
        Mark& mark = mark_at(cell, where);
        mark.role = tile.is.value_or(mark.role);
        if (tile.portal) mark.network = stamp.network;
        if (tile.jump && mark.network < 0) {
            fail(mark, fmt::format("jump belongs to a portal, and {},{} is none; add portal = \"its name\"", cell.x,
                                   cell.y));
        }
        mark.jump = tile.jump.value_or(mark.jump);
        if (tile.door || tile.needs || tile.spends) mark_door(mark, stamp, shared_door);
    }
}

void Board::mark_door(Mark& mark, const Stamp& stamp, int& shared_door) {
    std::vector<Door>& doors = level_.doors;
    const Tile& tile = *stamp.tile;
    if (tile.door && shared_door < 0) {
        if (doors.size() == max_marked_cells)
            fail(mark, fmt::format("the map is past the limit of {} doors", max_marked_cells));
        shared_door = static_cast<int>(doors.size());
        doors.push_back(mark.door < 0 ? Door() : doors[static_cast<std::size_t>(mark.door)]);
        doors.back().key = stamp.door_key;
    }
    if (tile.door) mark.door = shared_door;
    if (mark.door < 0) {
        fail(mark, fmt::format("needs and spends belong to a door, and {},{} is none; add door = \"its key\"",
                               mark.at.x, mark.at.y));
    }
    Door& door = doors[static_cast<std::size_t>(mark.door)];
    door.needs = tile.needs.value_or(door.needs);
    door.spends = tile.spends.value_or(door.spends);
}

void Board::add_item(Cell cell, const Stamp& stamp, const Location& where) {
    if (!stamp.item) return;
    if (level_.items.size() == max_items)
        throw Error(where, fmt::format("the map is past the limit of {} items", max_items));
    level_.items.emplace_back(*stamp.item).at = cell;
}

void Board::name_items(Cell cell, std::string_view name) {
    cell_names_[key_of(cell)] = static_cast<NameId>(intern(names_, level_.names, name));
}

bool Board::unmark(Cell cell) {
    if (marks_.empty()) return false;
    const auto entry = mark_places_.find(key_of(cell));
    if (entry == mark_places_.end()) return false;
    Mark& mark = marks_[entry->second];
    const bool held = mark.role != Tile::Is::floor || mark.door >= 0 || mark.network >= 0;
    mark = {cell};
    return held;
}

void Board::drop_all(Tile::Is role) {
    for (Mark& mark : marks_) {
        if (mark.role == role) mark.role = Tile::Is::floor;
    }
}

bool Board::is_wall(Cell cell) const {
    return walls_.empty() ? level_.terrain->is_wall(cell) : walls_[level_.terrain->offset(cell)];
}

void Board::require_on_map(Cell cell, std::string_view what, const Location& where) const {
    if (contains(cell)) return;
    throw Error(where, fmt::format("{} at {},{} is off the map; x runs from 0 to {}, and y from 0 to {}", what,
                                   cell.x, cell.y, level_.terrain->width() - 1, level_.terrain->height() - 1));
}

void Board::set_ground(Cell cell, std::optional<bool> wall, std::optional<std::uint8_t> cost) {
    if (walls_.empty()) {
        if (!cost && wall.value_or(is_wall(cell)) == is_wall(cell)) return;
        thaw();
    }
    const std::size_t offset = level_.terrain->offset(cell);
    if (wall) walls_[offset] = *wall;
    if (cost) costs_[offset] = *cost;
}

void Board::thaw() {
    const auto costs = level_.terrain->padded();
    costs_.assign(costs.begin(), costs.end());
    walls_.resize(costs_.size());
    for (std::size_t offset = 0; offset < costs_.size(); ++offset) {
        if (costs_[offset] != Terrain::wall) continue;
        walls_[offset] = true;
        costs_[offset] = 1;
    }
}

void Board::freeze() {
    const Terrain& old = *level_.terrain;
    level_.terrain =
        std::make_shared<const Terrain>(old.width(), old.height(), [&](int y, std::span<std::uint8_t> row) {
            std::size_t offset = old.offset({0, y});
            for (std::uint8_t& cost : row) {
                cost = walls_[offset] ? Terrain::wall : costs_[offset];
                ++offset;
            }
        });
}

void Board::gather(const Mark& mark) {
    if (mark.role == Tile::Is::start && level_.start) {
        fail(mark, fmt::format("a second start, at {},{}; the first is at {},{}; keep one, or set start", mark.at.x,
                               mark.at.y, level_.start->x, level_.start->y));
    }
    if (mark.role == Tile::Is::start) level_.start = mark.at;
    if (mark.role == Tile::Is::exit) level_.exits.push_back(mark.at);
    if (mark.door >= 0) level_.doors[static_cast<std::size_t>(mark.door)].cells.push_back(mark.at);
    if (mark.network < 0) return;
    PortalNetwork& network = level_.portals[static_cast<std::size_t>(mark.network)];
    if (!network.cells.empty() && network.jump != mark.jump) {
        fail(mark,
             fmt::format("portal {} has jump {} at {},{}, and {} at {},{}; give the whole network the same jump",
                         quote(network.name), mark.jump, mark.at.x, mark.at.y, network.jump, network.cells[0].x,
                         network.cells[0].y));
    }
    network.jump = mark.jump;
    network.cells.push_back(mark.at);
}

Level Board::finish() && {
    if (!walls_.empty()) freeze();
    for (std::string& name : network_names_) level_.portals.push_back({.name = std::move(name)});
    for (const Mark& mark : marks_) gather(mark);
    std::erase_if(level_.doors, [](const Door& door) { return door.cells.empty(); });
    std::erase_if(level_.portals, [](const PortalNetwork& network) { return network.cells.empty(); });
    if (!cell_names_.empty()) {
        for (Item& item : level_.items) {
            if (const auto name = cell_names_.find(key_of(item.at)); name != cell_names_.end())
                item.name = name->second;
        }
    }
    return std::move(level_);
}

}  // namespace lootpath::read
