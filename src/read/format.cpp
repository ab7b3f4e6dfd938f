#include "read/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "read/tsplib.hpp"

namespace lootpath {
namespace {

constexpr auto format_names =
    std::to_array<std::string_view>({"hdu1044", "princess", "level", "movingai", "tiled", "tsplib", "text"});

}  // namespace

std::string_view to_string(Format format) { return format_names[static_cast<std::size_t>(format)]; }

Format format_named(std::string_view name) {
    const auto found = std::find(format_names.begin(), format_names.end(), read::lower_case(name));
    if (found != format_names.end()) return static_cast<Format>(found - format_names.begin());
    throw Error(
        fmt::format("{} is not a format; choose from {}", read::quote(name), fmt::join(format_names, ", ")));
}

namespace read {
namespace {

constexpr std::size_t bytes_to_recognise = std::size_t{16} << 10;

std::optional<Format> format_by_extension(std::string_view name) {
    const std::string extension = lower_case(name.substr(std::min(name.rfind('.'), name.size())));
    if (extension == ".toml") return Format::level;
    if (extension == ".tmx" || extension == ".tmj" || extension == ".json") return Format::tiled;
    if (extension == ".oplib" || extension == ".gtsp" || extension == ".tsp") return Format::tsplib;
    return std::nullopt;
}

/// 0 if the line holds anything else.
int count_numbers(std::string_view line) {
    int count = 0;
    for (; !line.empty(); ++count) {
        if (!parse_real(take_word(line))) return 0;
    }
    return count;
}

/// "limit = 30" or "[legend]". One or two letters before '=' could be a row of a map.
bool is_level_line(std::string_view line) {
    if (line.starts_with("[legend") || line.starts_with("[[place]]") || line.starts_with("[[tiled]]")) return true;
    const std::size_t key = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
    if (key < 3 || key == std::string_view::npos) return false;
    std::string_view rest = trim_start(line.substr(key));
    return rest.starts_with('=') && trim_start(rest.substr(1)).find_first_of("\"'[{0123456789") == 0;
}

bool is_movingai_line(std::string_view line) {
    return lower_case(take_word(line)) == "type" && lower_case(take_word(line)) == "octile";
}

bool is_tiled_text(std::string_view text) {
    if (text.starts_with("<?xml") || text.starts_with("<map ")) return true;
    return text.starts_with('{') && trim_start(text.substr(1)).starts_with('"');
}

/// Looks past the first line, so that a title or a comment does not hide the format.
std::optional<Format> format_by_content(std::string_view text) {
    if (is_tiled_text(trim_start(text))) return Format::tiled;
    for (bool after_count = false; !text.empty();) {
        const std::string_view line = trim(take_until(text, '\n'));
        if (line.empty()) continue;
        const int numbers = count_numbers(line);
        if (after_count && numbers == 4) return Format::hdu1044;
        if (after_count && numbers == 3) return Format::princess;
        after_count = parse_whole(line).has_value();
        if (line[0] < 'A') continue;
        if (is_movingai_line(line)) return Format::movingai;
        if (is_tsplib_header(line)) return Format::tsplib;
        if (is_level_line(line)) return Format::level;
    }
    return std::nullopt;
}

}  // namespace

Format recognise(Input& input) {
    if (const auto format = format_by_extension(input.name())) return *format;
    // A pipe is not waited on for more once its first lines tell.
    for (std::size_t seen = 0;;) {
        const std::string_view head = input.peek(seen + 1).substr(0, bytes_to_recognise);
        if (head.size() == seen) return format_by_content(head).value_or(Format::text);
        if (const auto format = format_by_content(head.substr(0, head.rfind('\n') + 1))) return *format;
        seen = head.size();
    }
}

}  // namespace read
}  // namespace lootpath
