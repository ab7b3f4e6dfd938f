#pragma once

// The loop over the levels of the input, which every command that reads levels shares.

#include <functional>
#include <string>

#include "commands.hpp"
#include "lootpath/write.hpp"

namespace lootpath::cli {

/// Streams the levels that the request names, and prints their warnings.
Reader open_levels(const Request& request);

ExitStatus report_bad_input(const Error& error);

/// Calls `handle` on each level until Ctrl-C, and gives the most serious status. Bad input is reported, and the
/// next file is still read.
ExitStatus for_each_case(const Request& request, const std::function<ExitStatus(const Case&)>& handle,
                         const std::function<ExitStatus(const Error&)>& on_error = report_bad_input);

/// "cave.toml: " or "case 3: " where the input may hold many levels, and otherwise nothing.
std::string label_of(const Request& request, const Case& found);
inline Origin origin_of(const Case& found) { return {found.file, found.number}; }

}  // namespace lootpath::cli
