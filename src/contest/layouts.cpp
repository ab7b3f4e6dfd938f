#include "contest/layouts.hpp"

#include <algorithm>

namespace lootpath::contest {
namespace {

/// Walls row `y` from `from` to before `to`, but for one gap.
void wall_with_gap(Board& board, int y, int from, int to, char wall, Random& random) {
    const int gap = random.between(from, to - 1);
    for (int x = from; x < to; ++x) board[{x, y}] = x == gap ? floor_symbol : wall;
}

void wall_between_rows_of_rooms(Board& board, int pitch, char wall, Random& random) {
    for (int y = pitch - 1; y < board.height; y += pitch) {
        for (int x = 0; x < board.width; x += pitch) {
            const int corner = x + pitch - 1;
            wall_with_gap(board, y, x, std::min(corner, board.width), wall, random);
            if (corner < board.width) board[{corner, y}] = wall;
        }
    }
}

}  // namespace

void lay_open(Board& /*board*/, char /*wall*/, Random& /*random*/) {}

void lay_rubble(Board& board, char wall, Random& random) {
    // Past about 40 in 100, a large map falls apart.
    const int percent = random.between(10, 38);
    for (char& symbol : board.symbols) {
        if (random.below(100) < percent) symbol = wall;
    }
}

// A depth-first search over the cells whose x and y are both even.
void lay_maze(Board& board, char wall, Random& random) {
    std::ranges::fill(board.symbols, wall);
    std::vector<Cell> trail{{0, 0}};
    board[{0, 0}] = floor_symbol;
    while (!trail.empty()) {
        const Cell here = trail.back();
        const auto beyond = [here](Cell gap) { return Cell{2 * gap.x - here.x, 2 * gap.y - here.y}; };
        std::vector<Cell> gaps = board.beside(here);
        std::erase_if(gaps, [&](Cell gap) { return !board.contains(beyond(gap)) || board[beyond(gap)] != wall; });
        if (gaps.empty()) {
            trail.pop_back();
            continue;
        }
        const Cell gap = gaps[random.below(gaps.size())];
        board[gap] = board[beyond(gap)] = floor_symbol;
        trail.push_back(beyond(gap));
    }
}

void lay_braid(Board& board, char wall, Random& random) {
    lay_maze(board, wall, random);
    const int percent = random.between(5, 30);
    for (const Cell cell : board.cells_of(wall)) {
        const bool parts_two_corridors = (cell.x + cell.y) % 2 == 1;
        if (parts_two_corridors && random.below(100) < percent) board[cell] = floor_symbol;
    }
}

void lay_rooms(Board& board, char wall, Random& random) {
    const int pitch = random.between(3, std::max(3, std::max(board.width, board.height) / 6));
    for (int turn = 0; turn < 2; ++turn) {
        wall_between_rows_of_rooms(board, pitch, wall, random);
        board = board.transposed();
    }
}

void lay_serpent(Board& board, char wall, Random& /*random*/) {
    for (int y = 1; y < board.height; y += 2) {
        for (int x = 0; x < board.width; ++x) board[{x, y}] = wall;
        board[{y % 4 == 1 ? board.width - 1 : 0, y}] = floor_symbol;
    }
}

}  // namespace lootpath::contest
