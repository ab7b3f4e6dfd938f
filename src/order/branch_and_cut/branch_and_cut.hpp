#pragma once

#include <memory>

#include "order/hint.hpp"
#include "order/scoreboard.hpp"

namespace lootpath::order {

/// Proves bounds, and in the end the goal, by linear programming. It needs tabulated legs, and is complete
/// on its own, but much quicker with a good route on the board.
class BranchAndCut {
public:
    BranchAndCut(const Problem& problem, Legs& legs, Scoreboard& board, Budget& budget, OnHint on_hint = {});
    ~BranchAndCut();

    /// Goes on from where it left off for about `work`, or until the board is settled.
    /// False once it can do no more.
    bool run(Work work);

private:
    class Search;
    std::unique_ptr<Search> search_;
};

}  // namespace lootpath::order
