// Follows a walk cell by cell, as a player would, and stops at the first rule that it breaks.
// What lies on the map is kept in a hash table, so the cost is walk + items + doors + portals.

#include "check/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdlib>

#include "support/ids.hpp"

namespace lootpath {
namespace {

struct Fault {
    std::string words;
};

template <class... Args>
[[noreturn]] void fault(fmt::format_string<Args...> words, Args&&... args) {
    throw Fault{fmt::format(words, std::forward<Args>(args)...)};
}

constexpr int absent = -1;

/// What one cell holds, as places in the level's lists.
struct Contents {
    int first_item = absent;
    int door = absent;
    int network = absent;
};

class Replay {
public:
    Replay(const Level& level, Jumps jumps, Verdict& verdict)
        : level_(level),
          verdict_(verdict),
          limit_(level.rules.limit.value_or(Time::whole(Time::max_units))),
          next_item_(level.items.size()),
          taken_(level.items.size()),
          open_(level.doors.size()),
          visited_(level.table ? static_cast<std::size_t>(level.table->size()) : 0),
          kinds_(level.kinds.size()) {
        index_contents(jumps);
    }

    void begin(Cell first) {
        if (level_.start && first != *level_.start) {
            fault("the walk begins at {}, and the start is {}", place(first), place(*level_.start));
        }
        if (level_.table) visit_node(first);
        first_ = first;
        arrive(first, contents_of(first));
    }

    void move_to(Cell to) {
        if (level_.table) {
            visit_node(to);
            spend(level_.table->between(at_.x, to.x));
            return arrive(to, contents_of(to));
        }
        require_floor(to);
        const Contents there = contents_of(to);
        const Time time = move_time(to, there);
        if (there.door != absent) enter_door(to, static_cast<std::size_t>(there.door));
        spend(time);
        arrive(to, there);
    }

    void finish() {
        require_finish();
        require_items();
        require_kinds();
        if (verdict_.value < level_.rules.min_value) {
            fault("the walk is worth {}, and min_value is {}", verdict_.value, level_.rules.min_value);
        }
    }

private:
    struct KindCount {
        int collected = 0;
        int spent = 0;
    };

    static std::uint64_t key_of(Cell cell) {
        return static_cast<std::uint64_t>(cell.y) << 32 | static_cast<std::uint32_t>(cell.x);
    }

    void index_contents(Jumps jumps) {
        contents_.reserve(level_.items.size() + level_.doors.size());
        for (std::size_t item = level_.items.size(); item-- > 0;) {
            Contents& contents = contents_[key_of(level_.items[item].at)];
            next_item_[item] = std::exchange(contents.first_item, static_cast<int>(item));
        }
        for (std::size_t door = 0; door < level_.doors.size(); ++door) {
            for (const Cell cell : level_.doors[door].cells) contents_[key_of(cell)].door = static_cast<int>(door);
        }
        if (jumps == Jumps::barred) return;
        for (std::size_t network = 0; network < level_.portals.size(); ++network) {
            for (const Cell cell : level_.portals[network].cells) {
                contents_[key_of(cell)].network = static_cast<int>(network);
            }
        }
    }

    Contents contents_of(Cell cell) const {
        const auto found = contents_.find(key_of(cell));
        return found == contents_.end() ? Contents() : found->second;
    }

    std::string place(Cell cell) const {
        if (level_.table) return fmt::format("node {}", std::int64_t{cell.x} + level_.first_node);
        return fmt::format("{},{}", cell.x, cell.y);
    }

    std::string kind_name(KindId kind) const { return printable(name_of(level_, kind)); }

    void visit_node(Cell node) {
        if (node.y != 0 || node.x < 0 || node.x >= level_.table->size()) fault("there is no {}", place(node));
        if (visited_[static_cast<std::size_t>(node.x)]) {
            fault("{} is visited twice; a tour lists each node once", place(node));
        }
        visited_[static_cast<std::size_t>(node.x)] = true;
        if (level_.start) return;
        const int item = contents_of(node).first_item;
        if (item == absent) fault("{} is in no set", place(node));
        const KindId set = level_.items[static_cast<std::size_t>(item)].kind;
        if (kinds_[set].collected > 0) fault("{} is a second node of the set '{}'", place(node), kind_name(set));
    }

    void require_floor(Cell cell) const {
        if (!level_.terrain->is_wall(cell)) return;
        fault("{} is {}", place(cell), level_.terrain->contains(cell) ? "a wall" : "off the map");
    }

    bool blocks_diagonal(Cell cell) const {
        return level_.terrain->is_wall(cell) || contents_of(cell).door != absent;
    }

    std::optional<Time> step_time(Cell to) const {
        const int across = std::abs(to.x - at_.x);
        const int down = std::abs(to.y - at_.y);
        const int both_costs = level_.terrain->cost(at_) + level_.terrain->cost(to);
        if (across + down == 1) return Time::from_ticks(Time::ticks_per_unit / 2 * both_costs);
        if (across != 1 || down != 1 || level_.rules.moves == 4) return std::nullopt;
        if (blocks_diagonal({at_.x, to.y}) || blocks_diagonal({to.x, at_.y})) return std::nullopt;
        return Time::from_ticks(level_.rules.diagonal.ticks() / 2 * both_costs);
    }

    Time move_time(Cell to, const Contents& there) const {
        const std::optional<Time> step = step_time(to);
        if (there.network != absent && there.network == network_ && to != at_) {
            const Time jump = Time::whole(level_.portals[static_cast<std::size_t>(network_)].jump);
            return std::min(jump, step.value_or(jump));
        }
        if (!step) refuse_move(to);
        return *step;
    }

    [[noreturn]] void refuse_move(Cell to) const {
        if (to == at_) fault("{} is listed twice in a row", place(to));
        if (std::abs(to.x - at_.x) > 1 || std::abs(to.y - at_.y) > 1) {
            fault("{} to {} is neither a step nor a jump within a portal network", place(at_), place(to));
        }
        if (level_.rules.moves == 4) fault("{} to {} is a diagonal step, and moves is 4", place(at_), place(to));
        const Cell corner = blocks_diagonal({at_.x, to.y}) ? Cell{at_.x, to.y} : Cell{to.x, at_.y};
        fault("{} to {} cuts the corner of the {} at {}", place(at_), place(to),
              level_.terrain->is_wall(corner) ? "wall" : "door", place(corner));
    }

    void enter_door(Cell cell, std::size_t number) {
        if (open_[number]) return;
        const Door& door = level_.doors[number];
        KindCount& keys = kinds_[door.key];
        const int held = keys.collected - keys.spent;
        if (held < door.needs) {
            fault("the door at {} needs {} of '{}', and the walker holds {}", place(cell), door.needs,
                  kind_name(door.key), held);
        }
        if (door.spends) keys.spent += door.needs;
        open_[number] = true;
    }

    void spend(Time time) {
        if (verdict_.time + time > limit_) {
            fault("the time reaches {}, and the limit is {}", (verdict_.time + time).to_string(),
                  limit_.to_string());
        }
        verdict_.time += time;
    }

    void arrive(Cell cell, const Contents& contents) {
        at_ = cell;
        network_ = contents.network;
        for (int next = contents.first_item; next != absent;) {
            const auto number = static_cast<std::size_t>(next);
            if (taken_[number]) return;
            taken_[number] = true;
            const Item& item = level_.items[number];
            verdict_.value += item.value;
            if (item.kind != KindId::none) ++kinds_[item.kind].collected;
            verdict_.collected.push_back({number, cell, verdict_.time});
            next = next_item_[number];
        }
    }

    void require_finish() {
        const Finish finish = level_.rules.finish;
        const auto is_exit = [&](Cell cell) { return std::ranges::find(level_.exits, cell) != level_.exits.end(); };
        if (level_.table && (finish == Finish::start || (finish == Finish::exit && is_exit(first_)))) {
            spend(level_.table->between(at_.x, first_.x));
        } else if (finish == Finish::start && at_ != first_) {
            fault("the walk ends at {}, and it must return to the start at {}", place(at_), place(first_));
        } else if (finish == Finish::exit && !is_exit(at_)) {
            fault("the walk ends at {}, which is not an exit", place(at_));
        }
    }

    void require_items() const {
        for (std::size_t number = 0; number < level_.items.size(); ++number) {
            const Item& item = level_.items[number];
            if (item.required && !taken_[number]) fault("the required item at {} is not collected", place(item.at));
        }
    }

    void require_kinds() const {
        if (level_.rules.kinds == 0) return;
        const auto collected = [&](KindId kind) { return kinds_[kind].collected > 0; };
        const auto count = std::ranges::count_if(counted_kinds(level_), collected);
        const int needed = kinds_needed(level_);
        if (count < needed) fault("the walk collects {} of the {} kinds that it needs", count, needed);
    }

    const Level& level_;
    Verdict& verdict_;
    Time limit_;
    boost::unordered_flat_map<std::uint64_t, Contents> contents_;
    /// Chains the items that share a cell.
    std::vector<int> next_item_;
    std::vector<bool> taken_;
    std::vector<bool> open_;
    std::vector<bool> visited_;
    IdVector<KindId, KindCount> kinds_;
    Cell first_{};
    Cell at_{};
    int network_ = absent;
};

}  // namespace

Verdict replay(const Level& level, std::span<const Cell> walk, Jumps jumps) {
    if (walk.empty()) return {.fault = "the walk is empty; it must at least hold the start"};
    Verdict verdict;
    Replay walker(level, jumps, verdict);
    std::size_t step = 0;
    try {
        walker.begin(walk.front());
        while (step + 1 < walk.size()) walker.move_to(walk[++step]);
        walker.finish();
        verdict.legal = true;
    } catch (Fault& broken) {
        verdict.fault = std::move(broken.words);
        verdict.step = step;
    }
    return verdict;
}

Verdict check(const Level& level, std::span<const Cell> walk) {
    validate(level);
    return replay(level, walk, Jumps::allowed);
}

}  // namespace lootpath
