#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/warden.hpp"

namespace lootpath::contest {

/// A right answer is under a kilobyte.
inline constexpr std::size_t max_output = std::size_t{1} << 20;

struct Run {
    Usage usage{};
    /// Longer than max_output if the program was ended for that.
    std::string output{};
    /// The end of its standard error.
    std::string errors{};
};

/// Runs a program with `input` as a file on its standard input. `on_wait` is called at least 20 times a second,
/// and may throw to end the run. No process is left either way. Throws Error if the program cannot be started.
Run run_program(std::vector<std::string> command, std::string_view input, const ProgramLimits& limits,
                const std::function<void()>& on_wait);

}  // namespace lootpath::contest
