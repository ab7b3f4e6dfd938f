#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/error.hpp"

namespace lootpath::read {

/// A value of a TOML, JSON or XML file, so that each parsing library is met in only one source file.
/// An XML element is a table of its attributes and elements, and holds its own text.
struct Node {
    enum class Type { text, number, boolean, list, table };

    Type type = Type::text;
    std::string key{};
    /// Numbers and booleans too, as a user would type them.
    std::string text{};
    /// In the order of the file.
    std::vector<Node> children{};
    const std::string* file = nullptr;
    std::int32_t line = 0;
    std::int32_t column = 0;

    const Node* find(std::string_view name) const;
    /// Empty if there is no such child.
    std::string_view text_of(std::string_view name) const;

    Location where() const { return {*file, line, column}; }
    [[noreturn]] void fail(std::string_view message) const { throw Error(where(), message); }

    /// These throw Error if the node has another shape; `example` shows the right one.
    std::string_view scalar() const;
    const std::vector<Node>& entries(std::string_view example) const;
    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    bool flag() const;
    /// The place in `words` of the text, in any letter case.
    std::size_t one_of(std::span<const std::string_view> words) const;
    /// Throws Error for a key that is none of `known`, with the one that was probably meant.
    [[noreturn]] void refuse_key(std::string_view of_what, std::span<const std::string_view> known) const;
};

/// A file's nodes, with the name that they point to.
struct Document {
    explicit Document(std::string name) : file(std::make_shared<const std::string>(std::move(name))) {
        root.type = Node::Type::table;
        root.file = file.get();
    }
    std::shared_ptr<const std::string> file;
    Node root{};
};

Document parse_toml(std::string name, std::string_view text);
/// In these two, the cells of a Tiled layer are packed into the text of one node, with commas between them.
Document parse_json(std::string name, std::string_view text);
Document parse_xml(std::string name, std::string_view text);

}  // namespace lootpath::read
