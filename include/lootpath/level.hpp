#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/table.hpp"
#include "lootpath/terrain.hpp"
#include "lootpath/time.hpp"

namespace lootpath {

using Value = std::int64_t;
/// The most that all the items of a level may be worth together.
inline constexpr Value max_total_value = 1'000'000'000'000'000'000;

/// A place in Level::kinds.
enum class KindId : std::int32_t { none = -1 };
/// A place in Level::names.
enum class NameId : std::int32_t { none = -1 };

struct Item {
    Cell at{};
    Value value = 0;
    KindId kind = KindId::none;
    NameId name = NameId::none;
    bool required = false;
};

/// Can be entered while holding `needs` items of kind `key`, and then stays open on all its cells.
struct Door {
    std::vector<Cell> cells{};
    KindId key = KindId::none;
    int needs = 1;
    bool spends = false;
};

/// From any of `cells` the walker may jump to any other.
struct PortalNetwork {
    static constexpr int max_jump = 1'000'000;
    std::string name{};
    std::vector<Cell> cells{};
    int jump = 0;
};

enum class Goal { value_then_time, value, time };
enum class Finish { exit, start, anywhere };

struct Rules {
    static constexpr int all_kinds = -1;

    Goal goal = Goal::value_then_time;
    std::optional<Time> limit{};
    Value min_value = 0;
    /// How many distinct kinds to collect, or all_kinds.
    int kinds = 0;
    /// The kinds that count; by default every kind that some item has.
    std::optional<std::vector<KindId>> among{};
    Finish finish = Finish::exit;
    int moves = 4;
    Time diagonal = Time::from_ticks(2'828'428);
};

/// A map or a table of times, what lies on it, and the rules. Copies share the terrain or table.
struct Level {
    /// Exactly one of the two is set. On a table, node i is Cell{i, 0}, a node is visited at most once,
    /// and there are no doors or portals.
    std::shared_ptr<const Terrain> terrain{};
    std::shared_ptr<const Table> table{};

    /// Only a set tour has none: a ring over a table through exactly one node of each kind.
    std::optional<Cell> start{};
    std::vector<Cell> exits{};
    std::vector<Item> items{};
    std::vector<Door> doors{};
    std::vector<PortalNetwork> portals{};
    Rules rules{};

    std::vector<std::string> kinds{};
    std::vector<std::string> names{};
    /// The number that users call a table's node 0: 1 in TSPLIB files.
    int first_node = 0;
};

/// The kind called `name`, which is added if it is new. Takes time in proportion to the number of kinds.
KindId kind_named(Level& level, std::string_view name);
/// Empty for `none`.
std::string_view name_of(const Level& level, KindId kind);
std::string_view name_of(const Level& level, NameId name);

/// The kinds that count towards Rules::kinds, rising, each once.
std::vector<KindId> counted_kinds(const Level& level);
/// Rules::kinds as a number.
int kinds_needed(const Level& level);

/// Throws Error if the level makes no sense or is past a limit. `solve`, `curve` and `check` call it.
void validate(const Level& level);
/// What is legal but looks like a slip, a sentence each.
std::vector<std::string> warnings(const Level& level);

/// As written in a level file.
std::string_view to_string(Goal goal);
std::string_view to_string(Finish finish);

}  // namespace lootpath
