#pragma once

#include <string>
#include <string_view>

namespace lootpath::cli {

/// The whole of a file; "-" is standard input. Throws Error if it cannot be read or is past 256 MB.
std::string read_file(const std::string& path);

/// "-" and "/dev/stdout".
bool is_standard_output(std::string_view path);

/// Throws Error if `path` is a folder or lies in none, so that this is known before a long search.
void require_place_for(const std::string& path);

/// The first bytes of the file that writing to `path` would replace; empty if there is none.
std::string head_of_replaced(const std::string& path, std::size_t bytes);

/// Replaces a file in one step, so that a failure leaves the old one whole. A device or a pipe is just written to.
/// Throws std::system_error.
void write_file(const std::string& path, std::string_view content);

}  // namespace lootpath::cli
