#include "support/brute_force.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <queue>
#include <tuple>
#include <unordered_set>

namespace lootpath::test {
namespace {

/// `marks` has a bit for each item and then each door; on a table, for each node visited.
struct Situation {
    Time time;
    Cell at;
    std::uint32_t marks;
    bool operator>(const Situation& other) const { return time > other.time; }
};

class EveryState {
public:
    explicit EveryState(const Level& level)
        : level_(level), counted_(counted_kinds(level)), kinds_needed_(kinds_needed(level)) {}

    void search_from(Cell start) {
        start_ = start;
        seen_.clear();
        arrive({Time(), start, 0}, start, Time());
        while (!open_.empty()) {
            const Situation now = open_.top();
            open_.pop();
            if (!seen_.insert(key(now)).second) continue;
            try_to_finish(now);
            level_.table ? go_over_table(now) : go_over_map(now);
        }
    }

    Truth curve() const {
        Truth points;
        for (auto best = quickest_.rbegin(); best != quickest_.rend(); ++best) {
            if (points.empty() || best->second < points.back().time) points.push_back({best->second, best->first});
        }
        std::reverse(points.begin(), points.end());
        return points;
    }

private:
    static std::uint64_t key(const Situation& now) {
        return std::uint64_t{now.marks} << 32 | static_cast<unsigned>(now.at.y << 16 | now.at.x);
    }
    bool holds(std::uint32_t marks, std::size_t item) const {
        return (marks >> (level_.table ? level_.items[item].at.x : item) & 1) != 0;
    }
    std::uint32_t door_bit(std::size_t door) const { return 1U << (level_.items.size() + door); }
    static bool has(const std::vector<Cell>& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; }

    int collected(std::uint32_t marks, KindId kind) const {
        int count = 0;
        for (std::size_t item = 0; item < level_.items.size(); ++item) {
            count += holds(marks, item) && level_.items[item].kind == kind;
        }
        return count;
    }

    bool can_open(std::uint32_t marks, const Door& shut) const {
        int held = collected(marks, shut.key);
        for (std::size_t door = 0; door < level_.doors.size(); ++door) {
            const Door& other = level_.doors[door];
            if ((marks & door_bit(door)) != 0 && other.spends && other.key == shut.key) held -= other.needs;
        }
        return held >= shut.needs;
    }

    void arrive(Situation now, Cell cell, Time taken) {
        for (std::size_t door = 0; door < level_.doors.size(); ++door) {
            if (!has(level_.doors[door].cells, cell) || (now.marks & door_bit(door)) != 0) continue;
            if (!can_open(now.marks, level_.doors[door])) return;
            now.marks |= door_bit(door);
        }
        for (std::size_t item = 0; level_.terrain && item < level_.items.size(); ++item) {
            if (level_.items[item].at == cell) now.marks |= 1U << item;
        }
        if (level_.table) now.marks |= 1U << cell.x;
        now.at = cell;
        now.time += taken;
        if (in_time(now.time) && !seen_.contains(key(now))) open_.push(now);
    }

    bool in_time(Time time) const { return !level_.rules.limit || time <= *level_.rules.limit; }

    bool is_clear(Cell cell) const {
        return !level_.terrain->is_wall(cell) &&
               std::ranges::none_of(level_.doors, [&](const Door& door) { return has(door.cells, cell); });
    }

    void go_over_map(const Situation& now) {
        const Terrain& terrain = *level_.terrain;
        for (int y = now.at.y - 1; y <= now.at.y + 1; ++y) {
            for (int x = now.at.x - 1; x <= now.at.x + 1; ++x) {
                const bool diagonal = x != now.at.x && y != now.at.y;
                if (Cell{x, y} == now.at || terrain.is_wall({x, y})) continue;
                if (diagonal && (level_.rules.moves == 4 || !is_clear({x, now.at.y}) || !is_clear({now.at.x, y})))
                    continue;
                const Time length = diagonal ? level_.rules.diagonal : Time::whole(1);
                arrive(now, {x, y},
                       Time::from_ticks(length.ticks() * (terrain.cost(now.at) + terrain.cost({x, y})) / 2));
            }
        }
        for (const PortalNetwork& network : level_.portals) {
            if (!has(network.cells, now.at)) continue;
            for (const Cell cell : network.cells) arrive(now, cell, Time::whole(network.jump));
        }
    }

    void go_over_table(const Situation& now) {
        for (int node = 0; node < level_.table->size(); ++node) {
            if ((now.marks >> node & 1) == 0) arrive(now, {node, 0}, level_.table->between(now.at.x, node));
        }
    }

    void try_to_finish(Situation now) {
        const Finish finish = level_.rules.finish;
        const bool home = finish == Finish::start || (finish == Finish::exit && has(level_.exits, start_));
        if (level_.table && home) {
            now.time += level_.table->between(now.at.x, start_.x);
            now.at = start_;
        }
        if (finish == Finish::exit && !has(level_.exits, now.at)) return;
        if ((finish == Finish::start && now.at != start_) || !in_time(now.time)) return;

        Value value = 0;
        for (std::size_t item = 0; item < level_.items.size(); ++item) {
            if (holds(now.marks, item)) {
                value += level_.items[item].value;
            } else if (level_.items[item].required) {
                return;
            }
        }
        const auto kinds =
            std::ranges::count_if(counted_, [&](KindId kind) { return collected(now.marks, kind) > 0; });
        if (value < level_.rules.min_value || kinds < kinds_needed_) return;
        if (!level_.start && std::popcount(now.marks) != kinds) return;
        Time& best = quickest_.try_emplace(value, now.time).first->second;
        best = std::min(best, now.time);
    }

    const Level& level_;
    std::vector<KindId> counted_;
    int kinds_needed_;
    Cell start_;
    std::priority_queue<Situation, std::vector<Situation>, std::greater<>> open_;
    std::unordered_set<std::uint64_t> seen_;
    std::map<Value, Time> quickest_;
};

}  // namespace

Truth search_every_state(const Level& level) {
    EveryState search(level);
    if (level.start) search.search_from(*level.start);
    for (std::size_t item = 0; !level.start && item < level.items.size(); ++item) {
        if (level.items[item].kind == level.items[0].kind) search.search_from(level.items[item].at);
    }
    return search.curve();
}

}  // namespace lootpath::test
