#include "read/tsplib_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "read/input.hpp"
#include "read/tsplib.hpp"

namespace lootpath::read {
namespace {

constexpr auto tsplib_keywords = std::to_array<std::string_view>({"NAME",
                                                                  "TYPE",
                                                                  "COMMENT",
                                                                  "DIMENSION",
                                                                  "COST_LIMIT",
                                                                  "GTSP_SETS",
                                                                  "EDGE_WEIGHT_TYPE",
                                                                  "EDGE_WEIGHT_FORMAT",
                                                                  "NODE_COORD_SECTION",
                                                                  "EDGE_WEIGHT_SECTION",
                                                                  "NODE_SCORE_SECTION",
                                                                  "DEPOT_SECTION",
                                                                  "GTSP_SET_SECTION",
                                                                  "EOF",
                                                                  "NODE_COORD_TYPE",
                                                                  "DISPLAY_DATA_TYPE",
                                                                  "DISPLAY_DATA_SECTION",
                                                                  "CAPACITY",
                                                                  "DEMAND_SECTION",
                                                                  "EDGE_DATA_FORMAT",
                                                                  "EDGE_DATA_SECTION",
                                                                  "FIXED_EDGES_SECTION",
                                                                  "TOUR_SECTION",
                                                                  "TSPSOL"});
constexpr int max_tsplib_text_lines = 10'000;

std::string_view first_keyword(std::string_view line) { return line.substr(0, line.find_first_of(": \t")); }

std::optional<std::string_view> known_keyword(std::string_view word) {
    for (const std::string_view keyword : tsplib_keywords) {
        if (keyword.size() == word.size() && lower_case(keyword) == lower_case(word)) return keyword;
    }
    return std::nullopt;
}

}  // namespace

bool is_tsplib_header(std::string_view line) {
    const std::size_t colon = line.find(':');
    return colon != std::string_view::npos && known_keyword(trim(line.substr(0, colon)));
}

TsplibText::TsplibText(std::string name, std::string_view text) : name_(std::move(name)), text_(text) {
    Span* section = nullptr;
    for (int text_lines = 0; !text.empty() && text_lines <= max_tsplib_text_lines;) {
        const std::string_view line = trim(take_until(text, '\n'));
        if (line.empty()) continue;
        if (section != nullptr && opens_with_number(line)) {
            section->body = {section->body.data(), line.data() + line.size()};
            continue;
        }
        ++text_lines;
        const auto keyword = known_keyword(first_keyword(line));
        if (keyword == "EOF") return;
        const bool is_title = entries_.empty() && !keyword;
        if (!is_title && line[0] != '#') section = add(line);
    }
    if (!text.empty()) fail(text, fmt::format("the header is past the limit of {} lines", max_tsplib_text_lines));
}

/// Gives the entry if it is a section, which the lines of numbers that follow belong to.
TsplibText::Span* TsplibText::add(std::string_view line) {
    const std::string_view word = first_keyword(line);
    const auto keyword = known_keyword(word);
    if (!keyword)
        fail(word, fmt::format("{} is not a TSPLIB keyword; {}", quote(word), suggestion(word, tsplib_keywords)));
    std::string_view body = trim_start(line.substr(word.size()));
    if (body.starts_with(':')) body.remove_prefix(1);
    const auto [entry, is_new] = entries_.try_emplace(*keyword, Span{word, body});
    if (!is_new && keyword != "COMMENT") fail(word, fmt::format("{} is given twice; keep one", *keyword));
    return keyword->ends_with("_SECTION") ? &entry->second : nullptr;
}

std::optional<TsplibEntry> TsplibText::find(std::string_view keyword) const {
    const auto entry = entries_.find(keyword);
    if (entry == entries_.end()) return std::nullopt;
    return TsplibEntry(*this, entry->second.keyword, entry->second.body);
}

TsplibEntry TsplibText::require(std::string_view keyword) const {
    if (const auto entry = find(keyword)) return *entry;
    throw Error({name_}, fmt::format("{} is missing; add it, or see whether the file is cut off", keyword));
}

void TsplibText::fail(std::string_view part, std::string_view message) const {
    throw Error(locate(name_, text_, part), message);
}

bool TsplibEntry::at_end() const { return trim_start(body_).empty(); }

std::string_view TsplibEntry::word() {
    const std::string_view next = take_word(body_);
    if (next.empty()) fail("it ends too soon; the file is cut off, or DIMENSION is too high");
    return last_ = next;
}

std::int64_t TsplibEntry::whole(std::int64_t least, std::int64_t most) {
    const auto number = parse_whole(word());
    if (number && *number >= least && *number <= most) return *number;
    fail(fmt::format("expected a whole number from {} to {}, and found {}", least, most, quote(last_)));
}

double TsplibEntry::real() {
    if (const auto number = parse_real(word())) return *number;
    fail(fmt::format("expected a number, such as 12.5, and found {}", quote(last_)));
}

Time TsplibEntry::time() {
    if (const auto time = Time::parse(word())) return *time;
    if (const auto time = Time::from_double(parse_real(last_).value_or(-1))) return *time;
    fail(fmt::format("expected a number from 0 to 10^12 with at most six decimal places, and found {}",
                     quote(last_)));
}

std::optional<int> TsplibEntry::listed_node(int size) {
    const auto number = parse_whole(word());
    if (number == -1) return std::nullopt;
    if (number && *number >= 1 && *number <= size) return static_cast<int>(*number - 1);
    fail(fmt::format("expected a node from 1 to {}, or -1 to end the list, and found {}", size, quote(last_)));
}

int TsplibEntry::new_node(std::vector<bool>& seen) {
    const auto node = static_cast<std::size_t>(whole(1, std::ssize(seen)) - 1);
    if (seen[node]) fail(fmt::format("{} is listed twice; give each number once", node + 1));
    seen[node] = true;
    return static_cast<int>(node);
}

void TsplibEntry::require_end() {
    if (!at_end())
        fail(fmt::format("{} is more than the header allows for; remove it, or mend the header", quote(word())));
}

void TsplibEntry::fail(std::string_view message) const {
    file_->fail(last_, fmt::format("{}: {}", keyword_, message));
}

}  // namespace lootpath::read
