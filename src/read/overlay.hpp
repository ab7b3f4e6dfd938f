#pragma once

#include "read/board.hpp"
#include "read/sheet.hpp"

namespace lootpath::read {

/// Whether any sheet puts something on a cell: a [[place]], a start or an exit.
bool touches_cells(Sheets sheets);
/// Puts those on the board, and gives the level.
Level lay_cells(Board board, Sheets sheets);
/// Sets the rules that the sheets give.
void lay_rules(Level& level, Sheets sheets);

}  // namespace lootpath::read
