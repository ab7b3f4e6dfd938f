#pragma once

#include "lootpath/plan.hpp"

namespace lootpath::cli {

/// From the least to the most serious, so that std::max gives the status of many cases.
enum class ExitStatus { success, undecided, fault, bad_input };

constexpr int exit_code(ExitStatus status) {
    switch (status) {
        case ExitStatus::success: return 0;
        case ExitStatus::fault: return 1;
        case ExitStatus::bad_input: return 2;
        default: return 3;
    }
}

constexpr ExitStatus exit_status_of(Status status) {
    if (status == Status::impossible) return ExitStatus::fault;
    return status == Status::unknown ? ExitStatus::undecided : ExitStatus::success;
}

}  // namespace lootpath::cli
