#include "read/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lootpath::read {
namespace {

/// The value that the last sheet to give `key` has for it; null if none does.
template <class T>
const T* last_given(Sheets sheets, std::optional<T> Sheet::*key) {
    const T* value = nullptr;
    for (const Sheet* sheet : sheets) {
        if (sheet->*key) value = &*(sheet->*key);
    }
    return value;
}

void require_floor(const Board& board, const Located<Cell>& at, std::string_view what,
                   std::string_view other_mend = "") {
    board.require_on_map(at.value, what, at.where);
    if (!board.is_wall(at.value)) return;
    throw Error(at.where, fmt::format("{} at {},{} is on a wall; move it to a floor cell{}", what, at.value.x,
                                      at.value.y, other_mend));
}

void put_place(Board& board, const Place& place) {
    const Tile& tile = place.tile;
    const Cell cell = place.at.value;
    board.require_on_map(cell, "the [[place]]", place.at.where);
    if (!tile.is) require_floor(board, place.at, "the [[place]]", ", or add is = \"floor\"");
    board.set_ground(cell, tile.is == Tile::Is::wall, tile.cost);
    if (tile.is == Tile::Is::wall) {
        board.unmark(cell);
        return;
    }
    const Board::Stamp stamp = board.prepare(tile, "");
    board.mark({&cell, 1}, stamp, place.at.where);
    board.add_item(cell, stamp, place.at.where);
    if (tile.name && tile.is_plain()) board.name_items(cell, *tile.name);
}

std::vector<KindId> kinds_called(Level& level, const std::vector<std::string>& names) {
    Places places = places_of(level.kinds);
    std::vector<KindId> kinds;
    kinds.reserve(names.size());
    for (const std::string& name : names) kinds.push_back(static_cast<KindId>(intern(places, level.kinds, name)));
    return kinds;
}

}  // namespace

bool touches_cells(Sheets sheets) {
    return std::any_of(sheets.begin(), sheets.end(),
                       [](const Sheet* sheet) { return !sheet->places.empty() || sheet->start || sheet->exits; });
}

Level lay_cells(Board board, Sheets sheets) {
    for (const Sheet* sheet : sheets) {
        for (const Place& place : sheet->places) put_place(board, place);
    }
    const auto* start = last_given(sheets, &Sheet::start);
    const auto* exits = last_given(sheets, &Sheet::exits);
    if (start != nullptr) {
        require_floor(board, *start, "the start");
        board.drop_all(Tile::Is::start);
    }
    std::vector<Cell> exit_cells;
    if (exits != nullptr) {
        for (const Located<Cell>& exit : *exits) {
            require_floor(board, exit, "the exit");
            exit_cells.push_back(exit.value);
        }
        std::sort(exit_cells.begin(), exit_cells.end());
        exit_cells.erase(std::unique(exit_cells.begin(), exit_cells.end()), exit_cells.end());
    }
    // These are set on the level, not the board, so that one cell can be both the start and an exit.
    Level level = std::move(board).finish();
    if (start != nullptr) level.start = start->value;
    if (exits != nullptr) level.exits = std::move(exit_cells);
    return level;
}

void lay_rules(Level& level, Sheets sheets) {
    Rules& rules = level.rules;
    for (const Sheet* sheet : sheets) {
        rules.goal = sheet->goal.value_or(rules.goal);
        rules.limit = sheet->limit.value_or(rules.limit);
        rules.min_value = sheet->min_value.value_or(rules.min_value);
        rules.kinds = sheet->kinds.value_or(rules.kinds);
        rules.finish = sheet->finish.value_or(rules.finish);
        rules.moves = sheet->moves.value_or(rules.moves);
        rules.diagonal = sheet->diagonal.value_or(rules.diagonal);
    }
    if (const auto* among = last_given(sheets, &Sheet::among)) rules.among = kinds_called(level, *among);
}

}  // namespace lootpath::read
