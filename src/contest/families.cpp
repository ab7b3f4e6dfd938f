// A case is drafted at random and kept if the referee admits it. No expression here draws twice from `random`
// unless the order is defined, because compilers evaluate arguments in different orders.
#include "contest/families.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace lootpath::contest {
namespace {

constexpr std::array<Family, 14> all_families{{
    {"lure", lay_open, Trap::lure, Format::hdu1044},
    {"sealed", nullptr, Trap::sealed, {}},
    {"open", lay_open, Trap::none, {}},
    {"rubble", lay_rubble, Trap::none, {}},
    {"maze", lay_maze, Trap::none, {}},
    {"braid", lay_braid, Trap::none, {}},
    {"rooms", lay_rooms, Trap::none, {}},
    {"serpent", lay_serpent, Trap::far_ends, {}},
    {"strip", nullptr, Trap::strip, {}},
    {"leftover", nullptr, Trap::leftover, {}},
    {"deadline", nullptr, Trap::deadline, Format::hdu1044},
    {"rich", nullptr, Trap::rich, Format::hdu1044},
    {"portals", nullptr, Trap::portals, Format::princess},
    {"crowded", nullptr, Trap::crowded, Format::princess},
}};

/// On a board this large, most cases have as much loot as the judge allows.
constexpr int roomy_cells = 150;

class Draft {
public:
    Draft(const Judge& judge, const Recipe& recipe, Random& random)
        : judge_(judge), recipe_(recipe), trap_(recipe.family.trap), random_(random) {}

    /// Nobody can cross an exit that is in a dead end.
    Puzzle make(bool exit_in_dead_end) {
        lay_walls();
        if (trap_ == Trap::lure) keep_huddle_and_far_corner();
        place_ends(exit_in_dead_end);
        if (judge_.has_jewels()) {
            place_jewels();
        } else {
            place_portals();
            place_gems();
        }
        if (trap_ == Trap::sealed || (trap_ == Trap::portals && random_.chance(0.3))) seal_something();
        if (judge_.has_jewels()) puzzle_.demand = std::max(pick_limit(), judge_.least_demand);
        return puzzle_;
    }

private:
    template <class Item>
    Item any_of(std::initializer_list<Item> items) {
        return items.begin()[random_.below(items.size())];
    }

    void lay_walls() {
        Layout layout = recipe_.family.layout;
        if (layout == nullptr) layout = any_of({lay_open, lay_open, lay_rubble, lay_rubble, lay_braid, lay_rooms});
        board_ = Board(recipe_.width, recipe_.height, floor_symbol);
        layout(board_, judge_.wall, random_);
        free_ = board_.cells_of(floor_symbol);
        if (std::ssize(free_) < judge_.least_cells()) lay_bare_floor();
    }

    void lay_bare_floor() {
        std::ranges::fill(board_.symbols, floor_symbol);
        free_ = board_.cells_of(floor_symbol);
    }

    /// All else huddles by the start, and one jewel is a step too far. Searches that try every order until they
    /// have everything then never stop early, and can hardly prune.
    void keep_huddle_and_far_corner() {
        far_corner_ = free_.back();
        std::ranges::stable_sort(free_, {}, [](Cell cell) { return std::max(cell.x, cell.y); });
        free_.resize(std::min<std::size_t>(free_.size() - 1, Judge::max_jewels + 1));
    }

    Cell put_at(std::size_t place, char symbol) {
        const Cell cell = free_[place];
        free_[place] = free_.back();
        free_.pop_back();
        board_[cell] = symbol;
        return cell;
    }
    Cell put(char symbol) { return put_at(random_.below(free_.size()), symbol); }
    int room() const { return static_cast<int>(free_.size()); }

    void place_ends(bool exit_in_dead_end) {
        if (trap_ == Trap::far_ends || random_.chance(0.1)) {
            const bool downwards = random_.chance(0.5);
            put_at(free_.size() - 1, downwards ? judge_.exit : judge_.start);
            put_at(0, downwards ? judge_.start : judge_.exit);
            return;
        }
        const auto is_dead_end = [this](Cell cell) {
            const auto is_open = [this](Cell next) { return board_[next] != judge_.wall; };
            return std::ranges::count_if(board_.beside(cell), is_open) == 1;
        };
        std::size_t place = random_.below(free_.size());
        while (exit_in_dead_end && place + 1 < free_.size() && !is_dead_end(free_[place])) ++place;
        put_at(place, judge_.exit);
        put(judge_.start);
    }

    /// A leftover file has by turns all the loot that it can and the least, which bares anything not cleared.
    int how_many(int least, int most) {
        most = std::max(least, most);
        if (trap_ == Trap::leftover) return recipe_.place % 2 == 0 ? most : least;
        const bool is_roomy = board_.size() >= roomy_cells;
        if (is_roomy && (trap_ == Trap::sealed || trap_ == Trap::lure)) return most;
        return random_.chance(is_roomy ? 0.6 : 0.1) ? most : random_.between(least, most);
    }

    void place_jewels() {
        if (far_corner_) free_.push_back(*far_corner_);
        const int count = how_many(1, std::min(Judge::max_jewels, room()));
        const bool is_rich = trap_ == Trap::rich;
        const int int_max = std::numeric_limits<std::int32_t>::max();
        const int most = is_rich ? int_max / (recipe_.strict ? 1 : count) : any_of({1, 9, 9, 100, 1000, 100'000});
        for (int jewel = 0; jewel < count; ++jewel) {
            const bool is_missing = recipe_.strict && random_.chance(0.03);
            if (!is_missing) put(static_cast<char>('A' + jewel));
            const int least = is_rich ? most - most / 8 : 1;
            puzzle_.values.push_back(random_.chance(0.01) ? 0 : random_.between(least, most));
        }
    }

    void place_portals() {
        const bool must_touch = trap_ == Trap::portals;
        if (!must_touch && trap_ != Trap::leftover && random_.chance(trap_ == Trap::far_ends ? 0.9 : 0.4)) return;
        const int count = how_many(must_touch ? 2 : 0, std::min(Judge::max_portals, std::max(2, room() / 3)));
        std::vector<Cell> beside_last;
        for (int portal = 0; portal < count && room() > 0; ++portal) {
            const auto touching = std::ranges::find_first_of(free_, beside_last);
            const Cell cell = touching == free_.end()
                                  ? put(portal_symbol)
                                  : put_at(static_cast<std::size_t>(touching - free_.begin()), portal_symbol);
            beside_last.clear();
            if (must_touch && (portal == 0 || random_.chance(0.3))) beside_last = board_.beside(cell);
        }
    }

    void place_gems() {
        const int least_demand = room() == 0 || random_.chance(0.1) ? 0 : 1;
        puzzle_.demand = how_many(least_demand, std::min(judge_.most_demand, room()));
        const int kinds = recipe_.strict ? random_.between(puzzle_.demand, judge_.most_demand) : puzzle_.demand;
        if (kinds == 0) return;
        int count = kinds + any_of({0, 0, 1, 2, kinds, room() / 100});
        if (trap_ == Trap::crowded) count = kinds + random_.between(room() / 4, room());
        // Now and then the kinds fall at random from the first gem on, so that one may be missing.
        const int sure = random_.chance(0.2) ? 0 : kinds;
        for (int gem = 0; gem < count && room() > 0; ++gem) {
            put(static_cast<char>('0' + (gem < sure ? gem : random_.below(kinds))));
        }
    }

    /// Walls in some loot or the exit. Searches that stop early once they have everything must then run on.
    void seal_something() {
        std::vector<Cell> targets = board_.where([this](char symbol) { return judge_.is_loot(symbol); });
        const bool seals_exit = targets.empty() || random_.chance(judge_.has_jewels() ? 0.05 : 0.5);
        if (seals_exit) targets = board_.cells_of(judge_.exit);
        for (const Cell cell : board_.beside(targets[random_.below(targets.size())])) {
            if (board_[cell] == floor_symbol) board_[cell] = judge_.wall;
        }
    }

    /// The time of the best walk within `limit`, or `limit` if there is none.
    int time_used_of(int limit, Goal goal = Goal::value_then_time) {
        puzzle_.demand = std::max(limit, judge_.least_demand);
        Level level = level_of(judge_, puzzle_);
        level.rules.goal = goal;
        const Plan plan = best_plan(level, true);
        return plan.time ? static_cast<int>(plan.time->to_double()) : limit;
    }

    /// Most limits lie between the quickest walk and the one that takes everything, where the choice is hard.
    int pick_limit() {
        const int most = judge_.most_demand;
        if (trap_ == Trap::lure) return time_used_of(most) - 1;
        if (trap_ != Trap::deadline && random_.chance(trap_ == Trap::sealed ? 0.9 : 0.15)) return most;
        const int for_everything = std::min(time_used_of(most), Judge::max_jewels * board_.size());
        const bool on_the_dot = trap_ == Trap::deadline || random_.chance(0.25);
        const int least = on_the_dot || random_.chance(0.9) ? time_used_of(for_everything, Goal::time) : 1;
        const int limit = random_.between(least, for_everything + 2);
        if (!on_the_dot) return limit;
        return time_used_of(limit) - (random_.chance(0.4) ? 1 : 0);
    }

    const Judge& judge_;
    const Recipe& recipe_;
    Trap trap_;
    Random& random_;
    Puzzle puzzle_;
    Board& board_ = puzzle_.board;
    /// The floor cells that hold nothing yet.
    std::vector<Cell> free_;
    std::optional<Cell> far_corner_;
};

}  // namespace

std::vector<Family> families_of(const Judge& judge) {
    std::vector<Family> families;
    for (const Family& family : all_families) {
        if (family.only.value_or(judge.format) == judge.format) families.push_back(family);
    }
    return families;
}

Solved make_case(const Judge& judge, const Recipe& recipe, Random& random) {
    for (bool is_retry = false;; is_retry = true) {
        Puzzle puzzle = Draft(judge, recipe, random).make(is_retry);
        if (std::optional<Solved> solved = admit(judge, std::move(puzzle), recipe.strict))
            return std::move(*solved);
    }
}

}  // namespace lootpath::contest
