#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lootpath::read {

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr std::string_view trim_end(std::string_view text) {
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

constexpr std::string_view trim_start(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    return text;
}

constexpr std::string_view trim(std::string_view text) { return trim_start(trim_end(text)); }

/// `line` is not empty.
constexpr bool opens_with_number(std::string_view line) {
    return (line[0] >= '0' && line[0] <= '9') || line[0] == '-' || line[0] == '+' || line[0] == '.';
}

/// Takes the first run of non-blanks off `text`; empty if there is none.
std::string_view take_word(std::string_view& text);
/// Takes what comes before the first `separator` off `text`, and the separator too.
std::string_view take_until(std::string_view& text, char separator);

std::string lower_case(std::string_view text);
/// Users' text for a message: in quotes, cut short if it is long, and valid UTF-8.
std::string quote(std::string_view text);

/// Also with a plus sign, or with a fraction of only zeros.
std::optional<std::int64_t> parse_whole(std::string_view text);
/// Finite numbers only.
std::optional<double> parse_real(std::string_view text);

/// Takes one character off `text`, which is not empty; nothing if it is not UTF-8.
std::optional<char32_t> take_character(std::string_view& text);
bool is_ascii(std::string_view text);
/// No fewer than take_character() gives before it meets a fault.
std::size_t count_characters(std::string_view text);
std::string to_utf8(char32_t character);

/// The mend for a word that is none of `known`: the one that it resembles, or else a list.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace lootpath::read
