#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/error.hpp"
#include "lootpath/level.hpp"
#include "lootpath/plan.hpp"

namespace lootpath {

/// What a replay found. The totals run up to the fault, if there is one.
struct Verdict {
    bool legal = false;
    /// The first rule that the walk breaks, in words.
    std::string fault{};
    /// The place in the walk of the cell where it breaks.
    std::optional<std::size_t> step{};
    Value value = 0;
    Time time{};
    std::vector<Pickup> collected{};
};

/// Replays a walk, given as in Plan::path, with code that shares only the model with the solver.
/// Its cost follows the walk and what lies on the map, not the size of the map.
Verdict check(const Level& level, std::span<const Cell> walk);

/// A walk as someone wrote it down.
struct Answer {
    enum class Form {
        none,     ///< A JSON line with no walk, such as that of an impossible level.
        cells,    ///< Every cell.
        nodes,    ///< Cell{n, 0} for each node number n, counted from Level::first_node.
        letters,  ///< Cells counted from the start. Each move is a step, even between touching portals.
    };
    Form form = Form::none;
    std::vector<Cell> walk{};
    /// The totals that it claims.
    std::optional<Value> value{};
    std::optional<double> time{};
};

/// Reads a `solve --json` line, a JSON list of cells or of nodes, or the letters U, D, L and R.
/// `where` is the place at which `text` begins. Throws Error for anything else.
Answer parse_answer(std::string_view text, const Location& where = {});

struct AnswerText {
    std::string_view text{};
    long line = 1;
};
/// Cuts the answers to many cases apart: each is one JSON value or one line of letters.
std::vector<AnswerText> split_answers(std::string_view text);

/// Replays an answer. A total that it claims and the replay does not give is a fault with no step.
Verdict check_answer(const Level& level, const Answer& answer);

}  // namespace lootpath
