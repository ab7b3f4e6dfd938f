#include "contest/edits.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

namespace lootpath::contest {
namespace {

/// Drops the values of jewels that are gone, and letters the rest from A again.
Puzzle relettered(Puzzle puzzle) {
    std::vector<Value> kept;
    for (std::size_t jewel = 0; jewel < puzzle.values.size(); ++jewel) {
        const std::size_t at = puzzle.board.symbols.find(static_cast<char>('A' + jewel));
        if (at == std::string::npos) continue;
        puzzle.board.symbols[at] = static_cast<char>('A' + kept.size());
        kept.push_back(puzzle.values[jewel]);
    }
    puzzle.values = kept;
    return puzzle;
}

/// Puts `symbol` on the floor cell nearest to `wanted`, or else the nearest wall.
void put_near(const Judge& judge, Board& board, Cell wanted, char symbol) {
    std::vector<Cell> cells = board.cells_of(floor_symbol);
    if (cells.empty()) cells = board.cells_of(judge.wall);
    if (cells.empty()) return;
    const auto distance = [&](Cell cell) { return std::abs(cell.x - wanted.x) + std::abs(cell.y - wanted.y); };
    board[std::ranges::min(cells, {}, distance)] = symbol;
}

int count_rows(const Judge& /*judge*/, const Puzzle& puzzle) { return puzzle.board.height; }
int count_columns(const Judge& /*judge*/, const Puzzle& puzzle) { return puzzle.board.width; }

/// The start and the exit move to the cut. The loot of the rows is dropped, or else it moves too.
std::vector<Puzzle> without_rows(const Judge& judge, const Puzzle& puzzle, int first, int count) {
    constexpr std::size_t most_moved = 30;
    const Board& whole = puzzle.board;
    if (count == whole.height) return {};
    Puzzle cut = puzzle;
    cut.board.height -= count;
    const auto from = cut.board.symbols.begin() + first * whole.width;
    cut.board.symbols.erase(from, from + count * whole.width);
    std::vector<Cell> loot;
    for (int y = first; y < first + count; ++y) {
        for (int x = 0; x < whole.width; ++x) {
            const char symbol = whole[{x, y}];
            if (symbol == judge.start || symbol == judge.exit) put_near(judge, cut.board, {x, first}, symbol);
            if (judge.is_loot(symbol)) loot.push_back({x, y});
        }
    }
    std::vector<Puzzle> ways{relettered(cut)};
    if (loot.empty() || loot.size() > most_moved) return ways;
    for (const Cell cell : loot) put_near(judge, cut.board, {cell.x, first}, whole[cell]);
    ways.push_back(relettered(cut));
    return ways;
}

std::vector<Puzzle> without_columns(const Judge& judge, const Puzzle& puzzle, int first, int count) {
    std::vector<Puzzle> ways =
        without_rows(judge, {puzzle.board.transposed(), puzzle.demand, puzzle.values}, first, count);
    for (Puzzle& way : ways) way.board = way.board.transposed();
    return ways;
}

using CellsOf = std::vector<Cell> (*)(const Judge&, const Puzzle&);

std::vector<Cell> loot_cells(const Judge& judge, const Puzzle& puzzle) {
    return puzzle.board.where([&](char symbol) { return judge.is_loot(symbol); });
}
std::vector<Cell> wall_cells(const Judge& judge, const Puzzle& puzzle) { return puzzle.board.cells_of(judge.wall); }

template <CellsOf cells_of>
int count_cells(const Judge& judge, const Puzzle& puzzle) {
    return static_cast<int>(cells_of(judge, puzzle).size());
}

template <CellsOf cells_of>
std::vector<Puzzle> without_cells(const Judge& judge, const Puzzle& puzzle, int first, int count) {
    const std::vector<Cell> cells = cells_of(judge, puzzle);
    Puzzle cleared = puzzle;
    std::for_each_n(cells.begin() + first, count, [&](Cell cell) { cleared.board[cell] = floor_symbol; });
    return {relettered(cleared)};
}

int count_kinds(const Judge& judge, const Puzzle& puzzle) { return judge.has_jewels() ? 0 : puzzle.demand; }

/// Takes out whole kinds of gem, and asks for as many fewer.
std::vector<Puzzle> without_kinds(const Judge& /*judge*/, const Puzzle& puzzle, int first, int count) {
    Puzzle fewer = puzzle;
    fewer.demand -= count;
    for (char& symbol : fewer.board.symbols) {
        if (symbol < '0' + first || symbol > '9') continue;
        symbol = symbol < '0' + first + count ? floor_symbol : static_cast<char>(symbol - count);
    }
    return {fewer};
}

int count_demand(const Judge& judge, const Puzzle& puzzle) { return puzzle.demand - judge.least_demand; }

std::vector<Puzzle> with_less_demand(const Judge& /*judge*/, const Puzzle& puzzle, int first, int count) {
    if (first > 0) return {};
    return {{puzzle.board, puzzle.demand - count, puzzle.values}};
}

int count_values(const Judge& /*judge*/, const Puzzle& puzzle) { return static_cast<int>(puzzle.values.size()); }

/// Values fall to 1 or 2, or lose their last three digits, one digit or one bit.
std::vector<Puzzle> with_smaller_values(const Judge& /*judge*/, const Puzzle& puzzle, int first, int count) {
    constexpr Value all = std::numeric_limits<Value>::max();
    std::vector<Puzzle> ways;
    for (const auto& [divisor, least] : {std::pair<Value, Value>{all, 1}, {all, 2}, {1000, 1}, {10, 1}, {2, 1}}) {
        Puzzle way = puzzle;
        for (Value& value : std::span(way.values).subspan(first, count)) {
            value = std::min(value, std::max(value / divisor, least));
        }
        if (way.values != puzzle.values) ways.push_back(way);
    }
    return ways;
}

}  // namespace

std::span<const Edit> all_edits() {
    static constexpr std::array<Edit, 7> edits{{
        {count_rows, without_rows, true},
        {count_columns, without_columns, true},
        {count_kinds, without_kinds, true},
        {count_cells<loot_cells>, without_cells<loot_cells>, true},
        {count_cells<wall_cells>, without_cells<wall_cells>, true},
        {count_demand, with_less_demand, false},
        {count_values, with_smaller_values, false},
    }};
    return edits;
}

}  // namespace lootpath::contest
