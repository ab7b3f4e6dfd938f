#pragma once

#include <memory>
#include <optional>

#include "lootpath/level.hpp"
#include "model/legs.hpp"

namespace lootpath {

/// Legs read from a table, in multiples of its grain. The start and the end may be no node, and then their legs
/// take no time. The table and the budget must outlive the result.
std::unique_ptr<Legs> make_table_legs(const Table& table, IdVector<StopId, std::optional<int>> nodes,
                                      Budget& budget);

}  // namespace lootpath
