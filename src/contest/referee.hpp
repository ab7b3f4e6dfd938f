#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/puzzle.hpp"

namespace lootpath::contest {

/// A case with its right totals.
struct Solved {
    Puzzle puzzle{};
    Plan plan{};
};
/// The cases of one file.
using Input = std::vector<Solved>;

Level level_of(const Judge& judge, const Puzzle& puzzle);
/// The best walk, and of those the quickest.
Plan best_plan(Level level, bool totals_only);

/// Why accepted solutions may answer this case differently; empty if they all agree.
std::string_view dispute(const Judge& judge, const Puzzle& puzzle);
/// Nothing if the case is past the judge's limits or, unless `strict`, in dispute.
std::optional<Solved> admit(const Judge& judge, Puzzle puzzle, bool strict);

TestFile file_of(const Judge& judge, const Input& input);
Finding::Size size_of(const Input& input);

/// Nothing if `output` is `expected`, byte for byte.
std::optional<Fault> compare_outputs(std::string_view output, std::string_view expected);
/// The place in `input` of the first case whose answer is not in `output`, or else of the last.
std::size_t first_wrong_case(const Judge& judge, const Input& input, std::string_view output);

}  // namespace lootpath::contest
