#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "exit_status.hpp"
#include "lootpath/read.hpp"
#include "lootpath/solve.hpp"

namespace lootpath::cli {

/// What the command line asks of a command that reads levels.
struct Request {
    /// None means standard input.
    std::vector<std::string> files{};
    ReadOptions reading{};
    SolveOptions solving{};
    bool timeout_is_given = false;
    std::string answer_file{};
    bool json = false;
    bool draw = false;
    std::string svg_file{};
};

ExitStatus run_solve(const Request& request);
ExitStatus run_curve(const Request& request);
ExitStatus run_check(const Request& request);
ExitStatus run_show(const Request& request);

}  // namespace lootpath::cli
