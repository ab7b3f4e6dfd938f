#pragma once

// Pieces of text that more than one writer needs.

#include <fmt/format.h>

#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/level.hpp"
#include "lootpath/plan.hpp"

namespace lootpath::write {

template <class... Args>
void append(std::string& out, fmt::format_string<Args...> pattern, Args&&... args) {
    fmt::format_to(std::back_inserter(out), pattern, std::forward<Args>(args)...);
}

/// At most `length` characters of `text`, which is valid, ending in dots if some were cut.
std::string shortened(std::string_view text, std::size_t length);

/// "1 door", "2 doors".
std::string counted(std::size_t count, std::string_view noun);
/// "3,4", or a table's node number.
std::string place_text(const Level& level, Cell cell);
/// Its name, or else its kind, made printable. Empty if it has neither.
std::string item_name(const Level& level, const Item& item);
/// "gold cup, worth 100".
std::string item_text(const Level& level, const Item& item);
/// "needs 'brass key'", "spends 3 of 'silver'".
std::string door_text(const Level& level, const Door& door);
/// "value 100 (bound 110, gap 9.1%), time 23": a bound is given where the goal cares and it is not met.
std::string totals_text(const Level& level, const Plan& plan);
/// "optimal: ...", with what is proved or the reason.
std::string status_text(const Level& level, const Plan& plan);
std::string status_text(const Curve& curve);
/// The node numbers, wrapped, a line end after each row.
std::string tour_text(const Level& level, const std::vector<Cell>& tour, std::size_t most_nodes);

}  // namespace lootpath::write
