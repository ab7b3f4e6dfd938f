#pragma once

#include <string>
#include <string_view>

namespace lootpath::cli {

/// The whole of a file; "-" is standard input. Throws Error if it cannot be read or is past 256 MB.
std::string read_file(const std::string& path);

/// "-" and "/dev/stdout".
bool is_standard_output(std::string_view path);

/// Replaces a file in one step, so that a failure leaves the old one whole. A device or a pipe is just written to.
/// Throws std::system_error.
void write_file(const std::string& path, std::string_view content);

}  // namespace lootpath::cli
