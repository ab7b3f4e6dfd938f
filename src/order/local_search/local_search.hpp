#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "order/front.hpp"
#include "order/hint.hpp"
#include "order/scoreboard.hpp"

namespace lootpath::order {

/// Finds good routes for any problem, and proves nothing. Whenever it is interrupted, its best is on the board.
class LocalSearch {
public:
    LocalSearch(const Problem& problem, Legs& legs, Scoreboard& board, Budget& budget, std::uint64_t seed);
    ~LocalSearch();

    /// Goes on from where it left off for about `work`, or until the board is settled.
    void run(Work work);
    /// Builds a route along a fractional solution, and improves it briefly.
    void steer(std::span<const LegUse> hint);

private:
    class Search;
    std::unique_ptr<Search> search_;
};

/// Adds good routes for many limits to `front`, for about `work`. It ignores the goal.
void trace_curve(const Problem& problem, Legs& legs, Front& front, Budget& budget, std::uint64_t seed, Work work);

}  // namespace lootpath::order
