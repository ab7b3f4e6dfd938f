#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exit_status.hpp"
#include "lootpath/contest.hpp"

namespace lootpath::cli {

struct GenerateRequest {
    std::string format{};
    GenerateOptions inputs{};
    long first_number = 1;
    /// With a folder, this many pairs of files are written. Without, one input is printed.
    std::optional<long> files{};
    std::string folder{};
    bool overwrite = false;
};

struct StressRequest {
    std::string format{};
    std::vector<std::string> command{};
    StressOptions options{};
    std::optional<Seconds> time_limit{};
    std::optional<std::int64_t> megabytes{};
    std::string input_file{};
    std::string save_file{};
};

ExitStatus run_generate(const GenerateRequest& request);
ExitStatus run_stress(const StressRequest& request);

}  // namespace lootpath::cli
