#pragma once

#include "contest/puzzle.hpp"
#include "support/random.hpp"

namespace lootpath::contest {

/// Draws walls, as the symbol `wall`, on a board that is all floor. It must cope with any size.
using Layout = void (*)(Board& board, char wall, Random& random);

void lay_open(Board& board, char wall, Random& random);
/// Walls scattered one by one.
void lay_rubble(Board& board, char wall, Random& random);
/// Corridors with one way between any two cells.
void lay_maze(Board& board, char wall, Random& random);
/// A maze with loops.
void lay_braid(Board& board, char wall, Random& random);
/// Rooms joined by gaps.
void lay_rooms(Board& board, char wall, Random& random);
/// One corridor that winds over the whole board, for the longest walks.
void lay_serpent(Board& board, char wall, Random& random);

}  // namespace lootpath::contest
