#pragma once

#include <chrono>

#include "commands.hpp"

namespace lootpath::cli {

/// Gives each search in turn its options: Ctrl-C, the progress line, and what is left of the timeout.
/// A level's time begins when the one before it is done, so reading counts.
class Searches {
public:
    explicit Searches(const Request& request);
    Searches(const Searches&) = delete;
    Searches& operator=(const Searches&) = delete;

    /// The judge's text needs no walk, and has no timeout unless one was given.
    const SolveOptions& begin(const Level& level, bool for_judge_text = false);
    /// Call it once the level's output is written.
    void end();

private:
    using Clock = std::chrono::steady_clock;

    const Request& request_;
    SolveOptions options_;
    const Level* level_ = nullptr;
    Clock::time_point began_ = Clock::now();
};

}  // namespace lootpath::cli
