// The right answers come from the product's own reader, solver and writer.
//
// Accepted solutions read the statements in several ways. Most of those differences are avoided by how a case is
// written. Crossing the exit is not, so a case is also solved with the exit walled off until the last step. Every
// other reading lies between that one and ours, so if those two agree, all do.
#include "contest/referee.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <numeric>

#include "lootpath/write.hpp"

namespace lootpath::contest {
namespace {

std::string_view dispute_over_writing(const Judge& judge, const Puzzle& puzzle) {
    const std::string& symbols = puzzle.board.symbols;
    if (!judge.has_jewels()) {
        const auto is_spare = [&](char symbol) { return symbol >= '0' + puzzle.demand && symbol <= '9'; };
        return std::ranges::any_of(symbols, is_spare) ? "it has a gem outside the kinds 0 to K-1" : "";
    }
    if (std::reduce(puzzle.values.begin(), puzzle.values.end()) > std::numeric_limits<std::int32_t>::max()) {
        return "its values add up past 32 bits";
    }
    const auto jewels = std::ranges::count_if(symbols, [&](char symbol) { return judge.is_loot(symbol); });
    return jewels == std::ssize(puzzle.values) ? "" : "a jewel that has a value is not on its map";
}

/// The level of getting next to the exit, with one step in hand, without touching it.
Level up_to_the_exit(Level level, const Board& board) {
    const Cell exit = level.exits.front();
    const Terrain& open = *level.terrain;
    level.exits = board.beside(exit);
    std::erase_if(level.exits, [&](Cell cell) { return open.is_wall(cell); });
    level.terrain = std::make_shared<Terrain>(open.width(), open.height(), [&](int y, auto costs) {
        std::ranges::copy(open.row(y), costs.begin());
        if (y == exit.y) costs[static_cast<std::size_t>(exit.x)] = Terrain::wall;
    });
    if (level.rules.limit) level.rules.limit = *level.rules.limit - Time::whole(1);
    return level;
}

bool gains_by_crossing_the_exit(const Judge& judge, const Level& level, const Solved& solved) {
    if (solved.plan.status == Status::impossible) return false;
    const Plan short_of = best_plan(up_to_the_exit(level, solved.puzzle.board), true);
    if (short_of.status == Status::impossible) return true;
    return judge.has_jewels() ? short_of.value != solved.plan.value
                              : *short_of.time + Time::whole(1) != solved.plan.time;
}

/// What an output says, whatever its spacing, letter case and punctuation. A space parts two numbers.
std::string gist(std::string_view output) {
    const auto is_digit = [](char symbol) { return symbol >= '0' && symbol <= '9'; };
    std::string kept;
    char before = ' ';
    for (const char symbol : output) {
        const auto byte = static_cast<unsigned char>(symbol);
        if (is_digit(before) && !is_digit(symbol)) kept += ' ';
        if (std::isalnum(byte) != 0 || symbol == '-') kept += static_cast<char>(std::tolower(byte));
        before = symbol;
    }
    return is_digit(before) ? kept + ' ' : kept;
}

std::string answer_text(const Judge& judge, const Input& input, std::size_t place) {
    return judge_text(judge.format, static_cast<long>(place) + 1, input[place].plan);
}

}  // namespace

Level level_of(const Judge& judge, const Puzzle& puzzle) {
    return parse_level("1\n" + text_of(judge, puzzle), {.format = judge.format});
}

Plan best_plan(Level level, bool totals_only) {
    if (level.rules.goal == Goal::value) level.rules.goal = Goal::value_then_time;
    return solve(level, {.timeout = std::nullopt, .threads = 1, .totals_only = totals_only});
}

std::string_view dispute(const Judge& judge, const Puzzle& puzzle) {
    if (const std::string_view why = dispute_over_writing(judge, puzzle); !why.empty()) return why;
    return admit(judge, puzzle, false) ? "" : "its best route crosses the exit before the end";
}

std::optional<Solved> admit(const Judge& judge, Puzzle puzzle, bool strict) {
    if (!broken_limit(judge, puzzle).empty()) return std::nullopt;
    if (!strict && !dispute_over_writing(judge, puzzle).empty()) return std::nullopt;
    const Level level = level_of(judge, puzzle);
    Solved solved{std::move(puzzle), best_plan(level, true)};
    if (!strict && gains_by_crossing_the_exit(judge, level, solved)) return std::nullopt;
    return solved;
}

TestFile file_of(const Judge& judge, const Input& input) {
    TestFile file{.input = std::to_string(input.size()) + '\n'};
    for (std::size_t place = 0; place < input.size(); ++place) {
        file.input += text_of(judge, input[place].puzzle);
        file.output += answer_text(judge, input, place);
    }
    return file;
}

Finding::Size size_of(const Input& input) {
    Finding::Size size{.cases = std::ssize(input)};
    for (const Solved& one : input) size.cells += one.puzzle.board.size();
    return size;
}

std::optional<Fault> compare_outputs(std::string_view output, std::string_view expected) {
    if (output == expected) return std::nullopt;
    return gist(output) == gist(expected) ? Fault::wrong_format : Fault::wrong_answer;
}

std::size_t first_wrong_case(const Judge& judge, const Input& input, std::string_view output) {
    const std::string said = gist(output);
    std::string right;
    std::size_t place = 0;
    for (; place + 1 < input.size(); ++place) {
        right += gist(answer_text(judge, input, place));
        if (!said.starts_with(right)) break;
    }
    return place;
}

}  // namespace lootpath::contest
