#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "read/document.hpp"
#include "read/limits.hpp"

namespace lootpath::read {

/// Makes the nodes of a JSON or XML file in the order of its text, within the limits.
class NodeMaker {
public:
    NodeMaker(const Document& document, std::string_view text) : file_(document.file.get()), text_(text) {}

    /// A node for what lies at `offset` of the text, inside `depth` others.
    Node make(Node::Type type, std::string_view key, std::size_t offset, std::size_t depth) {
        for (offset = std::min(offset, text_.size()); line_end_ < offset; ++line_) {
            line_start_ = line_end_ + 1;
            line_end_ = text_.find('\n', line_start_);
        }
        const auto column = static_cast<std::int32_t>(std::max(offset, line_start_) - line_start_ + 1);
        Node node{.type = type, .key = std::string(key), .file = file_, .line = line_, .column = column};
        if (depth > max_nesting) node.fail(fmt::format("the nesting is past the limit of {} levels", max_nesting));
        if (++count_ > max_nodes) node.fail(fmt::format("the file is past the limit of {} values", max_nodes));
        return node;
    }

private:
    const std::string* file_;
    std::string_view text_;
    std::size_t line_start_ = 0;
    std::size_t line_end_ = text_.find('\n');
    std::int32_t line_ = 1;
    std::size_t count_ = 0;
};

}  // namespace lootpath::read
