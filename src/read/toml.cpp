#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "read/document.hpp"

#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#define TOML_FLOAT_CHARCONV 1
#include <toml++/impl/preprocessor.h>
// toml++ 3.3 promises the compiler things that bad input makes false, and then goes on to report that input well.
#undef TOML_ASSERT
#undef TOML_ASSUME
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_ASSUME(condition) static_assert(true)
#include <toml++/toml.h>

namespace lootpath::read {
namespace {

/// A double keeps this many decimal digits.
constexpr std::size_t exact_digits = 15;
/// The members of a list take its key, for messages.
constexpr std::size_t longest_list_key = 15;

std::string decimal_text(double number, const Node& node) {
    std::array<char, 400> digits{};
    const auto written = std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed);
    std::string text(digits.data(), written.ptr);
    if (number > 1 && text.find('.') != std::string::npos && text.size() > exact_digits + 1) {
        node.fail("TOML would round a number with so many digits; put it in quotes");
    }
    return text;
}

void convert_toml(const toml::node& from, Node& to);

void add_toml_child(Node& parent, std::string_view key, const toml::node& from, const toml::source_position& at) {
    Node& child = parent.children.emplace_back();
    child.key = key;
    child.file = parent.file;
    child.line = static_cast<std::int32_t>(at.line);
    child.column = static_cast<std::int32_t>(at.column);
    convert_toml(from, child);
}

void convert_toml(const toml::node& from, Node& to) {
    if (const auto* table = from.as_table()) {
        to.type = Node::Type::table;
        to.children.reserve(table->size());
        for (const auto& [key, value] : *table) add_toml_child(to, key.str(), value, key.source().begin);
        std::sort(to.children.begin(), to.children.end(), [](const Node& a, const Node& b) {
            return std::tie(a.line, a.column) < std::tie(b.line, b.column);
        });
    } else if (const auto* list = from.as_array()) {
        to.type = Node::Type::list;
        to.children.reserve(list->size());
        const std::string_view key = std::string_view(to.key).substr(0, longest_list_key);
        for (const toml::node& value : *list) add_toml_child(to, key, value, value.source().begin);
    } else if (const auto* text = from.as_string()) {
        to.text = text->get();
    } else if (const auto* flag = from.as_boolean()) {
        to.type = Node::Type::boolean;
        to.text = flag->get() ? "true" : "false";
    } else if (from.is_number()) {
        to.type = Node::Type::number;
        to.text = from.is_integer() ? std::to_string(from.as_integer()->get())
                                    : decimal_text(from.as_floating_point()->get(), to);
    } else {
        to.fail("no key takes a date or a time of day; write a number, or text in quotes");
    }
}

std::string_view toml_mend(std::string_view fault) {
    if (fault.find("redefine") != std::string_view::npos) return "give each key once";
    if (fault.find("string") != std::string_view::npos)
        return "close the quotes, and put a map between ''' and '''";
    return "write key = value, with text and symbols in quotes";
}

}  // namespace

Document parse_toml(std::string name, std::string_view text) {
    Document document(std::move(name));
    try {
        convert_toml(toml::parse(text), document.root);
    } catch (const toml::parse_error& error) {
        const toml::source_position& at = error.source().begin;
        throw Error(
            {*document.file, static_cast<long>(at.line), static_cast<long>(at.column)},
            fmt::format("this is not valid TOML ({}); {}", error.description(), toml_mend(error.description())));
    }
    return document;
}

}  // namespace lootpath::read
