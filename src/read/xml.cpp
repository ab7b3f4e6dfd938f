#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <pugixml.hpp>

#include "read/document.hpp"
#include "read/input.hpp"
#include "read/node_maker.hpp"

namespace lootpath::read {
namespace {

/// The parser takes about 60 bytes for each, even those that we then pack.
constexpr std::ptrdiff_t max_tags_and_attributes = 5'000'000;

bool is_xml_element(const pugi::xml_node& node) { return node.type() == pugi::node_element; }

Node convert_xml(const pugi::xml_node& element, NodeMaker& maker, std::size_t depth) {
    // The offset is that of the name, which follows '<'.
    const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug() - 1, 0));
    Node node = maker.make(Node::Type::table, element.name(), offset, depth);
    const bool holds_cells = node.key == "data" || node.key == "chunk";
    const auto parts = std::distance(element.attributes_begin(), element.attributes_end()) +
                       (holds_cells ? 0 : std::count_if(element.begin(), element.end(), is_xml_element));
    node.children.reserve(std::min(static_cast<std::size_t>(parts), max_nodes));
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        node.children.push_back(maker.make(Node::Type::text, attribute.name(), offset, depth));
        node.children.back().text = attribute.value();
    }
    for (const pugi::xml_node& child : element.children()) {
        if (!is_xml_element(child)) {
            node.text += child.value();
        } else if (holds_cells && std::string_view(child.name()) == "tile") {
            node.text.append(child.attribute("gid").as_string("0")).push_back(',');
        } else {
            node.children.push_back(convert_xml(child, maker, depth + 1));
        }
    }
    return node;
}

}  // namespace

Document parse_xml(std::string name, std::string_view text) {
    if (std::ranges::count(text, '<') + std::ranges::count(text, '=') > max_tags_and_attributes) {
        throw Error({name}, fmt::format("the file is past the limit of {} tags and attributes; in Tiled's map "
                                        "properties, set the tile layer format to CSV or Base64",
                                        max_tags_and_attributes));
    }
    pugi::xml_document xml;
    const auto result = xml.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) {
        throw Error(locate(name, text, text.substr(std::min(static_cast<std::size_t>(result.offset), text.size()))),
                    fmt::format("this is not valid XML ({}); save it again from Tiled", result.description()));
    }
    Document document(std::move(name));
    NodeMaker maker(document, text);
    document.root = convert_xml(xml.document_element(), maker, 0);
    return document;
}

}  // namespace lootpath::read
