#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "read/document.hpp"
#include "read/input.hpp"
#include "read/node_maker.hpp"

namespace lootpath::read {
namespace {

/// How far the parser has read. It jumps over `cells`, which we read many times faster ourselves.
struct JsonProgress {
    const char* at;
    std::string_view cells{};
};

struct JsonIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *progress->at; }
    JsonIterator& operator++() {
        if (++progress->at == progress->cells.data()) progress->at += progress->cells.size();
        return *this;
    }
    bool operator==(const JsonIterator& other) const { return progress->at == other.progress->at; }

    JsonProgress* progress;
};

/// The inside of the flat list or plain string that `rest`, the text after a key, gives; empty for other values.
std::string_view packed_cells(std::string_view rest) {
    rest = trim_start(rest);
    if (!rest.starts_with(':')) return {};
    rest = trim_start(rest.substr(1));
    if (!rest.starts_with('[') && !rest.starts_with('"')) return {};
    const std::string_view inside = rest.substr(1, rest.find('"', 1) - 1);
    if (rest[0] == '[') {
        const std::string_view list = inside.substr(0, inside.find(']'));
        const bool flat = list.size() < inside.size() && list.find('[') == list.npos && list.find('{') == list.npos;
        return flat ? list : std::string_view();
    }
    for (std::size_t at = inside.find('\\'); at != inside.npos; at = inside.find('\\', at + 1)) {
        if (!inside.substr(at).starts_with("\\/")) return {};
    }
    return inside;
}

/// Turns the parser's events into nodes.
class JsonHandler {
public:
    JsonHandler(Document& document, std::string_view text)
        : document_(document), text_(text), maker_(document, text), progress_{text.data()} {}

    void parse() {
        JsonProgress end{text_.data() + text_.size()};
        nlohmann::json::sax_parse(JsonIterator{&progress_}, JsonIterator{&end}, this);
    }

    bool null() { return add(Node::Type::text, ""); }
    bool boolean(bool value) { return add(Node::Type::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(Node::Type::number, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Node::Type::number, std::to_string(value)); }
    bool number_float(double, const std::string& text) { return add(Node::Type::number, text); }
    bool binary(const nlohmann::json::binary_t&) { return null(); }
    bool string(std::string& text) {
        if (progress_.cells.empty()) return add(Node::Type::text, std::move(text));
        std::string cells(progress_.cells);
        std::erase(cells, '\\');
        return add(Node::Type::text, std::move(cells));
    }
    bool start_object(std::size_t) { return add(Node::Type::table, ""); }
    bool start_array(std::size_t) { return add(Node::Type::list, std::string(progress_.cells)); }
    bool end_object() {
        open_.pop_back();
        return true;
    }
    bool end_array() { return end_object(); }

    bool key(std::string& name) {
        key_ = std::move(name);
        if (key_ == "data") progress_.cells = packed_cells(text_.substr(offset()));
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) {
        // The library's message opens with a position that leaves out the cells, and quotes the input at length.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause = dash == cause.npos ? "a number is too large" : cause.substr(dash + 3);
        throw Error(locate(*document_.file, text_, text_.substr(std::max<std::size_t>(offset(), 1) - 1)),
                    fmt::format("this is not valid JSON ({}); save it again from Tiled", take_until(cause, ';')));
    }

private:
    std::size_t offset() const { return static_cast<std::size_t>(progress_.at - text_.data()); }

    bool add(Node::Type type, std::string text) {
        const char* start = progress_.cells.empty() ? progress_.at : progress_.cells.data();
        Node& node = open_.empty() ? document_.root : open_.back()->children.emplace_back();
        node = maker_.make(type, key_, static_cast<std::size_t>(start - text_.data()) - 1, open_.size());
        node.text = std::move(text);
        if (type == Node::Type::list || type == Node::Type::table) open_.push_back(&node);
        key_.clear();
        progress_.cells = {};
        return true;
    }

    Document& document_;
    std::string_view text_;
    NodeMaker maker_;
    JsonProgress progress_;
    std::string key_;
    std::vector<Node*> open_;
};

}  // namespace

Document parse_json(std::string name, std::string_view text) {
    Document document(std::move(name));
    JsonHandler(document, text).parse();
    return document;
}

}  // namespace lootpath::read
