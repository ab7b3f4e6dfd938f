#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "contest/referee.hpp"
#include "contest/run.hpp"

namespace lootpath::contest {

/// One run, judged.
struct Trial {
    TestFile file{};
    ProgramLimits limits{};
    Run run{};
    std::optional<Fault> fault{};

    /// The same fault and, for a crash, the same signal or exit status.
    bool fails_like(const Trial& other) const;
    /// What went wrong, in a sentence.
    std::string account() const;
};

/// The program under test.
struct Contestant {
    const Judge& judge;
    std::vector<std::string> command;
    ProgramLimits limits;
    /// As for run_program.
    std::function<void()> on_wait;

    Trial attempt(TestFile file, const ProgramLimits& allowed) const;
    Trial attempt(const Input& input) const { return attempt(file_of(judge, input), limits); }
};

}  // namespace lootpath::contest
