// Where sheets come from: a level file, a rules file, built-in rules and the settings.

#include "read/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/limits.hpp"
#include "read/toml_screen.hpp"

namespace lootpath::read {
namespace {

struct BuiltInRules {
    std::string_view name;
    std::string_view text;
};
constexpr BuiltInRules built_in_rules[] = {
#include "built_in_rules.inc"
};

Input open_rules(const std::string& file_or_name) {
    std::vector<std::string_view> names;
    for (const BuiltInRules& rules : built_in_rules) {
        if (rules.name == file_or_name) return Input::of_text(rules.text, file_or_name);
        names.push_back(rules.name);
    }
    std::error_code ignored;
    if (file_or_name.find_first_of("./") == std::string::npos && !std::filesystem::exists(file_or_name, ignored)) {
        throw Error(fmt::format("{} is neither a file nor the name of built-in rules; {}", quote(file_or_name),
                                suggestion(file_or_name, names)));
    }
    return Input::open(file_or_name);
}

/// `text` with only the line ends of `map`, so that the lines after it keep their numbers.
std::string hollow_out(const std::string& file, std::string_view text, std::string_view map) {
    const auto line_ends = std::count(map.begin(), map.end(), '\n');
    // Empty rows may stand above and below the map.
    if (line_ends > 2 * Terrain::max_side) throw Error(locate(file, text, map), too_many_rows());
    const auto offset = static_cast<std::size_t>(map.data() - text.data());
    std::string rest(text.substr(0, offset));
    rest.append(static_cast<std::size_t>(line_ends), '\n');
    return rest.append(text.substr(offset + map.size()));
}

}  // namespace

Sheet read_level_file(Input& input) {
    const std::string_view text = input.rest();
    const auto map = screen_toml(input.name(), text);
    Sheet sheet;
    sheet.document = std::make_unique<const Document>(
        map ? parse_toml(input.name(), hollow_out(input.name(), text, *map)) : parse_toml(input.name(), text));
    const std::filesystem::path folder = input.folder();
    for (const Node& entry : sheet.document->root.children) set_sheet_key(sheet, entry, folder);
    if (map) sheet.map = MapText{*map, locate(input.name(), text, *map)};
    if (sheet.map && sheet.map_file)
        throw Error(sheet.map_file->where, "both map and map_file are given; keep one");
    return sheet;
}

Sheet read_rules(const std::string& file_or_name) {
    if (file_or_name.empty()) return {};
    Input input = open_rules(file_or_name);
    Sheet sheet = read_level_file(input);
    if (!sheet.map && !sheet.map_file) return sheet;
    throw Error(sheet.map ? sheet.map->first_row : sheet.map_file->where,
                "a rules file has no map; remove it, or give this file as the level");
}

Sheet read_settings(const std::vector<std::pair<std::string, std::string>>& settings) {
    Sheet sheet;
    for (const auto& [key, value] : settings) {
        std::string flag = "--" + key;
        std::replace(flag.begin(), flag.end(), '_', '-');
        Node entry{.key = key, .text = value, .file = &flag};
        std::replace(entry.key.begin(), entry.key.end(), '-', '_');
        set_sheet_key(sheet, entry, {});
    }
    return sheet;
}

}  // namespace lootpath::read
