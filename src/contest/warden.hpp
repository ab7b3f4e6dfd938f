#pragma once

#include <cstdint>

#include "lootpath/contest.hpp"

namespace lootpath::contest {

/// How one run went. It is plain data, because it crosses from one process to another.
struct Usage {
    /// The errno of a start that failed.
    int start_error = 0;
    /// As from wait(), if the program ended by itself.
    int status = 0;
    bool ended_by_itself = false;
    /// Processor time, over the program and all that it started.
    Seconds busy{};
    /// Time in which none of them wanted a processor.
    Seconds idle{};
    /// The most resident bytes.
    std::int64_t memory = 0;
};

struct WardenOrders {
    char* const* arguments;
    ProgramLimits limits;
    /// The program's standard input, output and error.
    int streams[3];
    /// The reading end of a pipe. Once nobody can write to it, the program is ended.
    int lifeline;
};

/// Runs a program, holds it to its limits, and ends every process that it started.
/// Call it in a process of its own, whose session, signals and limits it changes.
Usage act_as_warden(const WardenOrders& orders);

}  // namespace lootpath::contest
