#include "support/random_levels.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "support/random.hpp"

namespace lootpath::test {
namespace {

KindId any_kind(Random& random, const Level& level) {
    return static_cast<KindId>(random.below(level.kinds.size()));
}

void add_items(Random& random, Level& level, const std::vector<Cell>& places, int count) {
    const int greatest_value = std::array{0, 1, 3, 9, 1000}[random.below(5)];
    const double required = std::array{0.0, 0.0, 0.2, 1.0}[random.below(4)];
    const double kinded = level.doors.empty() ? random.fraction() : 0.4 + 0.6 * random.fraction();
    for (int made = 0; made < count; ++made) {
        Item item{.at = places[random.below(places.size())], .value = random.between(0, greatest_value)};
        if (random.chance(kinded)) item.kind = any_kind(random, level);
        if (!level.doors.empty() && random.chance(0.5))
            item.kind = level.doors[random.below(level.doors.size())].key;
        item.required = random.chance(required);
        level.items.push_back(item);
    }
}

void draw_goal(Random& random, Level& level, int usual_time) {
    Rules& rules = level.rules;
    rules.goal = std::array{Goal::value_then_time, Goal::value, Goal::time}[random.below(3)];
    rules.finish = std::array{Finish::exit, Finish::start, Finish::anywhere}[random.below(3)];
    if (random.chance(0.55)) {
        rules.limit = Time::from_ticks(Time::ticks_per_unit / 2 * random.between(0, 4 * usual_time));
    }
    Value total = 0;
    for (const Item& item : level.items) total += item.value;
    if (random.chance(0.25)) rules.min_value = random.below(total + 1);
    if (random.chance(0.4)) rules.kinds = random.between(-1, static_cast<int>(counted_kinds(level).size()));
    if (random.chance(0.15)) rules.among = {{any_kind(random, level), any_kind(random, level)}};
}

void name_kinds(Level& level, int count) {
    for (int kind = 0; kind < count; ++kind) level.kinds.push_back("kind " + std::to_string(kind));
}

/// Takes up to `count` cells off the back of `free`.
std::vector<Cell> take_cells(std::vector<Cell>& free, int count) {
    const auto first = free.end() - std::min<std::ptrdiff_t>(count, std::ssize(free));
    std::vector<Cell> taken(first, free.end());
    free.erase(first, free.end());
    return taken;
}

/// Doors go first in the gaps of the walls that cross the map, where they matter.
void add_doors(Random& random, Level& level, std::vector<Cell> free, int wall_spacing, int count) {
    std::erase(free, *level.start);
    random.shuffle(free);
    std::stable_partition(free.begin(), free.end(), [&](Cell at) { return (at.x + 1) % wall_spacing != 0; });
    const double spending = std::array{0.0, 0.5, 1.0}[random.below(3)];
    for (int made = 0; made < count && !free.empty(); ++made) {
        level.doors.push_back({.cells = take_cells(free, random.chance(0.2) ? 2 : 1),
                               .key = any_kind(random, level),
                               .needs = random.chance(0.25) ? 2 : 1,
                               .spends = random.chance(spending)});
    }
}

void add_portals(Random& random, Level& level, std::vector<Cell> free) {
    random.shuffle(free);
    for (int network = random.between(1, 2); network > 0 && !free.empty(); --network) {
        level.portals.push_back({.name = "portal " + std::to_string(network),
                                 .cells = take_cells(free, random.between(1, 3)),
                                 .jump = random.chance(0.5) ? 0 : random.between(1, 4)});
    }
}

}  // namespace

Level random_level(std::uint64_t seed, const LevelRange& range) {
    Random random(seed);
    const int width = random.between((range.max_width + 3) / 4, range.max_width);
    const int height = random.between((range.max_height + 5) / 6, range.max_height);
    const bool has_doors = range.max_doors > 0 && random.chance(0.6);
    const bool has_rooms = has_doors && random.chance(0.7);
    const int wall_spacing = has_rooms ? std::max(2, width / random.between(2, 3) + 1) : width + 1;
    const double walls = (has_rooms ? 0.1 : 0.35) * random.fraction();
    const int least_cost = random.chance(0.1) ? 2 : 1;
    const int greatest_cost = random.chance(0.35) ? 4 : least_cost;
    std::vector<Cell> floor;
    Level level;
    level.terrain = std::make_shared<Terrain>(width, height, [&](int y, std::span<std::uint8_t> costs) {
        for (int x = 0; x < width; ++x) {
            if (!floor.empty() && random.chance((x + 1) % wall_spacing == 0 ? 1 - 1.7 / (height + 1) : walls))
                continue;
            costs[x] = static_cast<std::uint8_t>(random.between(least_cost, greatest_cost));
            floor.push_back({x, y});
        }
    });
    level.start = floor[random.below(floor.size())];
    for (int exits = random.chance(0.3) ? 3 : 1; exits > 0; --exits) {
        level.exits.push_back(floor[random.below(floor.size())]);
    }
    name_kinds(level, random.between(1, range.max_kinds));
    if (has_doors) add_doors(random, level, floor, wall_spacing, random.between(1, range.max_doors));
    if (random.chance(0.3)) add_portals(random, level, floor);
    add_items(random, level, floor, random.between(range.min_items, range.max_items));
    draw_goal(random, level, (width + height) * greatest_cost);
    if (random.chance(0.35)) {
        level.rules.moves = 8;
        level.rules.diagonal = *Time::parse(std::array{"1", "1.414214", "1.5", "2"}[random.below(4)]);
    }
    return level;
}

Level random_table_level(std::uint64_t seed, int max_nodes) {
    Random random(seed);
    const int size = random.between(1, max_nodes);
    const int longest = random.chance(0.5) ? 6 : 100;
    std::vector<Time> times(static_cast<std::size_t>(size) * size);
    std::vector<Cell> nodes;
    for (int from = 0; from < size; ++from) {
        nodes.push_back({from, 0});
        for (int to = 0; to < from; ++to) {
            times[from * size + to] = times[to * size + from] = Time::whole(random.between(0, longest));
        }
    }
    Level level;
    level.table = std::make_shared<Table>(size, times);
    name_kinds(level, random.between(1, size));
    if (random.chance(0.3)) {
        for (const Cell node : nodes) level.items.push_back({.at = node, .kind = any_kind(random, level)});
        level.rules = {.goal = Goal::time, .kinds = Rules::all_kinds, .finish = Finish::start};
        return level;
    }
    level.start = nodes[random.below(size)];
    level.exits = {nodes[random.below(size)]};
    add_items(random, level, nodes, random.between(0, 2 * size));
    draw_goal(random, level, longest);
    return level;
}

std::string describe(const Level& level) {
    std::ostringstream text;
    const auto list = [&](const std::vector<Cell>& cells) {
        for (const Cell cell : cells) text << ' ' << cell.x << ',' << cell.y;
    };
    for (int y = 0; level.terrain && y < level.terrain->height(); ++y) {
        text << '\n';
        for (const int cost : level.terrain->row(y))
            text << (cost == 0 ? '#' : cost == 1 ? '.' : char('0' + cost % 10));
    }
    for (int from = 0; level.table && from < level.table->size(); ++from) {
        text << '\n';
        for (int to = 0; to < level.table->size(); ++to) text << level.table->between(from, to).to_string() << ' ';
    }
    text << "\nstart";
    if (level.start) list({*level.start});
    text << ", exits";
    list(level.exits);
    for (const Item& item : level.items) {
        text << "\nitem";
        list({item.at});
        text << " value " << item.value << ' ' << name_of(level, item.kind) << (item.required ? " required" : "");
    }
    for (const Door& door : level.doors) {
        text << "\ndoor";
        list(door.cells);
        text << (door.spends ? " spends " : " needs ") << door.needs << " of " << name_of(level, door.key);
    }
    for (const PortalNetwork& network : level.portals) {
        text << "\nportals";
        list(network.cells);
        text << " jump " << network.jump;
    }
    const Rules& rules = level.rules;
    text << "\ngoal " << to_string(rules.goal) << ", finish " << to_string(rules.finish) << ", limit "
         << (rules.limit ? rules.limit->to_string() : "none") << ", min_value " << rules.min_value << ", moves "
         << rules.moves << ", diagonal " << rules.diagonal.to_string() << ", kinds " << rules.kinds << " among";
    for (const KindId kind : counted_kinds(level)) text << ' ' << static_cast<int>(kind);
    return text.str();
}

}  // namespace lootpath::test
