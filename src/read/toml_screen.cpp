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
constexpr std::size_t max_toml_bytes = std::size_t{32} << 20;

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
        require(static_cast<unsigned char>(c) < 0x80,
                "only ASCII may stand outside quotes; put a symbol or a name in straight quotes, as in \"é\"");
        if (c == '\n') line_start_ = at_ + 1;
        if (c == '\n' || c == '=' || c == ',') key_dots_ = 0;
        if (c == '.') {
            require(++key_dots_ <= max_key_dots,
                    "the key has too many dots; if this is a map, put it in map = '''...'''");
            require(++dots_ <= max_toml_dots, "the file is past the limit of 50000 dotted keys; use inline tables");
        }
        if (c == '[' && depth_ == 0 && trim(text_.substr(line_start_, at_ - line_start_)).empty()) note_header();
        if (c == '[' || c == '{') require(++depth_ <= max_nesting, "the nesting is past the limit of 64 levels");
        if (c == ']' || c == '}') depth_ = std::max(depth_ - 1, 0);
        if (c == '[' || c == '=' || c == ',')
            require(++nodes_ <= max_nodes, "the file is past the limit of 2000000 values");
    }

    void note_header() {
        at_top_ = false;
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
        if (end == std::string_view::npos) {
            at_ = text_.size();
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
        const std::string_view before = trim(text_.substr(line_start_, at_ - line_start_));
        return at_top_ && depth_ == 0 && !map_ && before.starts_with("map") && trim(before.substr(3)) == "=";
    }

    const std::string& name_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_start_ = 0;
    bool at_top_ = true;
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
