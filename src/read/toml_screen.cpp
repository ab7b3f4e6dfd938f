#include "read/toml_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "read/input.hpp"
#include "read/limits.hpp"

namespace lootpath::read {
namespace {

constexpr int max_key_dots = 8;
constexpr std::size_t max_toml_dots = 50'000;
constexpr std::size_t max_table_lists = 64;
/// A double keeps this many decimal digits.
constexpr std::size_t exact_digits = 15;
constexpr std::size_t longest_map_key = 256;

class TomlScreen {
public:
    TomlScreen(const std::string& name, std::string_view text) : name_(name), text_(text) {}

    std::optional<std::string_view> run() {
        while (at_ < text_.size()) {
            const char c = text_[at_];
            if (c == '#') {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else if (c == '"' || c == '\'') {
                skip_string(c);
            } else {
                count(c);
                ++at_;
            }
            require(at_ - map_.value_or("").size() <= max_toml_bytes,
                    "apart from its map, the file is past the limit of 32 MiB");
        }
        return map_;
    }

private:
    void require(bool holds, std::string_view message) const {
        if (!holds) throw Error(locate(name_, text_, text_.substr(at_)), message);
    }

    void count(char c) {
        if (static_cast<unsigned char>(c) >= 0x80) refuse_character();
        if (c == '[' && depth_ == 0 && at_ == line_start_) note_header();
        if (c == '\n' || (is_blank(c) && at_ == line_start_)) line_start_ = at_ + 1;
        count_dots(c);
        if (c == '[' || c == '{') require(++depth_ <= max_nesting, "the nesting is past the limit of 64 levels");
        if (c == ']' || c == '}') depth_ = std::max(depth_ - 1, 0);
        if (c == '[' || c == '=' || c == ',')
            require(++nodes_ <= max_nodes, "the file is past the limit of 2000000 values");
    }

    [[noreturn]] void refuse_character() const {
        std::string_view rest = text_.substr(at_);
        const Location where = locate(name_, text_, rest);
        const auto character = take_character(rest);
        if (!character) throw Error(where, "this is not UTF-8; save the file as UTF-8");
        throw Error(where, fmt::format("{} (U+{:04X}) stands outside quotes; use plain spaces and straight quotes, "
                                       "and put a symbol in quotes, as in \"é\"",
                                       quote(to_utf8(*character)), std::uint32_t{*character}));
    }

    /// The dots since the last separator are those of a key only if '=' follows, or this is a [header].
    void count_dots(char c) {
        if (c == '.') {
            require(++key_dots_ <= max_key_dots,
                    "the key has too many dots; if this is a map, put it in map = '''...'''");
            require(digits_round_point() <= exact_digits,
                    "the number has more than 15 digits; keep at most six after the point, and put it in quotes if "
                    "it is still as long");
        }
        if (c != '\n' && c != '=' && c != ',') return;
        if (c == '=' || in_header_) dots_ += static_cast<std::size_t>(key_dots_);
        require(dots_ <= max_toml_dots, "the file is past the limit of 50000 dotted keys; use inline tables");
        key_dots_ = 0;
        in_header_ = false;
    }

    /// Zeros at the end do not count.
    std::size_t digits_round_point() const {
        constexpr std::string_view digits = "0123456789_";
        const std::size_t first = text_.substr(0, at_).find_last_not_of(digits) + 1;
        std::string_view number = text_.substr(first, text_.find_first_not_of(digits, at_ + 1) - first);
        number = number.substr(0, number.find_last_not_of("0_.") + 1);
        return static_cast<std::size_t>(std::ranges::count_if(number, [](char c) { return c != '_' && c != '.'; }));
    }

    void note_header() {
        at_top_ = false;
        in_header_ = true;
        const std::string_view header = text_.substr(at_);
        if (!header.starts_with("[[")) return;
        table_lists_.insert(header.substr(0, header.find_first_of("]\n")));
        require(table_lists_.size() <= max_table_lists,
                "too many kinds of [[table]]; there are only place and tiled");
    }

    void skip_string(char mark) {
        const std::size_t length = text_.substr(at_, 3) == std::string(3, mark) ? 3 : 1;
        const std::string closing(length, mark);
        const std::size_t body = at_ + length;
        std::size_t end = text_.find(closing, body);
        while (mark == '"' && end != std::string_view::npos && is_escaped(end)) end = text_.find(closing, end + 1);
        if (end == std::string_view::npos ||
            (length == 1 && text_.substr(body, end - body).find('\n') != std::string_view::npos)) {
            // The library stops here, and names the fault.
            require(text_.size() - map_.value_or("").size() <= max_toml_bytes,
                    "the quotes are not closed; close them");
            text_ = text_.substr(0, at_);
            return;
        }
        // Up to two more marks belong to the string.
        for (int extra = 0; length == 3 && extra < 2 && text_.substr(end + 3).starts_with(mark); ++extra) ++end;
        const std::string_view content = text_.substr(body, end - body);
        const bool plain = mark == '\'' || content.find('\\') == std::string_view::npos;
        if (length == 3 && plain && follows_map_key()) map_ = content;
        at_ = end + length;
    }

    bool is_escaped(std::size_t at) const { return (at - text_.find_last_not_of('\\', at - 1)) % 2 == 0; }

    bool follows_map_key() const {
        const std::string_view before = text_.substr(line_start_, at_ - line_start_);
        return at_top_ && depth_ == 0 && !map_ && before.size() <= longest_map_key && before.starts_with("map") &&
               trim(before.substr(3)) == "=";
    }

    const std::string& name_;
    std::string_view text_;
    std::size_t at_ = 0;
    /// Past the blanks that the line opens with.
    std::size_t line_start_ = 0;
    bool at_top_ = true;
    bool in_header_ = false;
    int depth_ = 0;
    int key_dots_ = 0;
    std::size_t dots_ = 0;
    std::size_t nodes_ = 0;
    std::set<std::string_view> table_lists_;
    std::optional<std::string_view> map_;
};

}  // namespace

std::optional<std::string_view> screen_toml(const std::string& name, std::string_view text) {
    return TomlScreen(name, text).run();
}

}  // namespace lootpath::read
