#include "read/document.hpp"

#include <fmt/format.h>

#include "read/words.hpp"

namespace lootpath::read {

const Node* Node::find(std::string_view name) const {
    for (const Node& child : children) {
        if (child.key == name) return &child;
    }
    return nullptr;
}

std::string_view Node::text_of(std::string_view name) const {
    const Node* child = find(name);
    return child != nullptr ? std::string_view(child->text) : std::string_view();
}

std::string_view Node::scalar() const {
    if (type != Type::list && type != Type::table) return text;
    fail(fmt::format("{} takes one value, not a {}", quote(key), type == Type::list ? "list" : "table"));
}

const std::vector<Node>& Node::entries(std::string_view example) const {
    if (type != Type::table) fail(fmt::format("{} must be a table, as in {}", quote(key), example));
    return children;
}

std::int64_t Node::whole(std::int64_t least, std::int64_t most) const {
    const auto number = parse_whole(trim(scalar()));
    if (number && *number >= least && *number <= most) return *number;
    fail(fmt::format("{} is {}; it must be a whole number from {} to {}", key, quote(text), least, most));
}

bool Node::flag() const {
    constexpr std::string_view words[] = {"false", "true"};
    return one_of(words) == 1;
}

std::size_t Node::one_of(std::span<const std::string_view> words) const {
    const std::string word = lower_case(trim(scalar()));
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at] == word) return at;
    }
    fail(fmt::format("{} cannot be {}; {}", key, quote(text), suggestion(text, words)));
}

void Node::refuse_key(std::string_view of_what, std::span<const std::string_view> known) const {
    fail(fmt::format("{} is not a key of {}; {}", quote(key), of_what, suggestion(key, known)));
}

}  // namespace lootpath::read
