#include <fmt/format.h>

#include <charconv>

#include "check/replay.hpp"

namespace lootpath {
namespace {

std::vector<Cell> cells_of(const Level& level, const Answer& answer) {
    const bool is_tour = answer.form == Answer::Form::nodes;
    if (answer.form == Answer::Form::none) throw Error("the answer holds no walk to replay");
    if (is_tour && !level.table)
        throw Error("the answer is a list of numbers; a walk on a map is a list of [x, y]");
    if (!is_tour && level.table && !answer.walk.empty()) {
        throw Error("the level has no map, so its answer is a list of node numbers, such as [1, 3, 2]");
    }
    Cell origin{is_tour ? -level.first_node : 0, 0};
    if (answer.form == Answer::Form::letters) origin = *level.start;
    std::vector<Cell> cells = answer.walk;
    for (Cell& cell : cells) cell = {cell.x + origin.x, cell.y + origin.y};
    return cells;
}

/// Through the digits, so that the result is what a JSON reader makes of them.
double as_read_from_json(Time time) {
    const std::string digits = time.to_string();
    double number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

std::string false_claim(const Answer& answer, const Verdict& verdict) {
    if (answer.value && *answer.value != verdict.value) {
        return fmt::format("the answer claims value {}, and the replay gives {}", *answer.value, verdict.value);
    }
    if (answer.time && *answer.time != as_read_from_json(verdict.time)) {
        return fmt::format("the answer claims time {}, and the replay gives {}", *answer.time,
                           verdict.time.to_string());
    }
    return {};
}

}  // namespace

Verdict check_answer(const Level& level, const Answer& answer) {
    validate(level);
    const Jumps jumps = answer.form == Answer::Form::letters ? Jumps::barred : Jumps::allowed;
    Verdict verdict = replay(level, cells_of(level, answer), jumps);
    if (verdict.legal) verdict.fault = false_claim(answer, verdict);
    verdict.legal = verdict.fault.empty();
    return verdict;
}

}  // namespace lootpath
