// The top-level keys. A setting is a node of text, so each key also takes its value as a command line has it.

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "read/limits.hpp"
#include "read/sheet.hpp"

namespace lootpath::read {
namespace {

constexpr auto sheet_keys =
    std::to_array<std::string_view>({"goal", "limit", "min_value", "kinds", "among", "finish", "moves", "diagonal",
                                     "start", "exit", "map", "map_file", "legend", "place", "tiled"});

template <class Enum>
Enum choose_of_three(const Node& entry) {
    const std::array words = {to_string(Enum{0}), to_string(Enum{1}), to_string(Enum{2})};
    return static_cast<Enum>(entry.one_of(words));
}

bool says(const Node& entry, std::string_view word) { return lower_case(trim(entry.scalar())) == word; }

Time read_decimal(const Node& entry, std::int64_t least, std::int64_t most) {
    const auto time = Time::parse(trim(entry.scalar()));
    if (time && *time >= Time::whole(least) && *time <= Time::whole(most)) return *time;
    entry.fail(fmt::format("{} is {}; it must be a number from {} to {}, with at most six places after the point",
                           entry.key, quote(entry.text), least, most));
}

int read_kinds(const Node& entry) {
    if (entry.type == Node::Type::list) entry.fail("kinds is a count; list the kinds that count under among");
    if (says(entry, "all")) return Rules::all_kinds;
    if (parse_real(trim(entry.text))) return static_cast<int>(entry.whole(0, std::numeric_limits<int>::max()));
    entry.fail(fmt::format("kinds is {}; it must be a whole number or \"all\"", quote(entry.text)));
}

std::string_view without_quotes(std::string_view text) {
    const bool quoted = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// The members of a list, or the parts of text between commas.
std::vector<std::string> read_members(const Node& entry) {
    std::vector<std::string> members;
    if (entry.type == Node::Type::list) {
        for (const Node& member : entry.children) members.emplace_back(member.scalar());
        return members;
    }
    std::string_view text = trim(entry.scalar());
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    while (!text.empty()) {
        if (members.size() == max_nodes)
            entry.fail(fmt::format("the list is past the limit of {} values", max_nodes));
        members.emplace_back(without_quotes(trim(take_until(text, ','))));
    }
    return members;
}

void read_exits(Sheet& sheet, const Node& entry) {
    if (!sheet.exits) sheet.exits.emplace();
    if (entry.children.empty() || entry.children[0].type != Node::Type::list) {
        sheet.exits->push_back(read_cell(entry));
    } else {
        for (const Node& cell : entry.children) sheet.exits->push_back(read_cell(cell));
    }
}

MapText read_map_text(const Node& entry) {
    std::string rows = entry.type == Node::Type::list ? fmt::to_string(fmt::join(read_members(entry), "\n"))
                                                      : std::string(entry.scalar());
    const auto input = std::make_shared<Input>(Input::of_text(rows, *entry.file));
    // Escapes and lists hide where a row stands in the file, so rows count from the top of the map.
    return {input->rest(), {fmt::format("{}{}map", *entry.file, entry.file->empty() ? "" : ": "), 1, 1}, input};
}

template <class Table>
void read_tables(std::vector<Table>& tables, const Node& entry, Table (*read_table)(const Node&)) {
    if (entry.type != Node::Type::list)
        entry.fail(fmt::format("write [[{}]], with two brackets, above each", entry.key));
    tables.reserve(entry.children.size());
    for (const Node& table : entry.children) tables.push_back(read_table(table));
}

bool set_rule_key(Sheet& sheet, const Node& entry) {
    const std::string_view key = entry.key;
    if (key == "goal") {
        sheet.goal = choose_of_three<Goal>(entry);
    } else if (key == "limit") {
        sheet.limit.emplace(says(entry, "none") ? std::nullopt
                                                : std::optional(read_decimal(entry, 0, Time::max_units)));
    } else if (key == "min_value") {
        sheet.min_value = entry.whole(0, max_total_value);
    } else if (key == "kinds") {
        sheet.kinds = read_kinds(entry);
    } else if (key == "among") {
        sheet.among = read_members(entry);
    } else if (key == "finish") {
        sheet.finish = choose_of_three<Finish>(entry);
    } else if (key == "moves") {
        if (!says(entry, "4") && !says(entry, "8"))
            entry.fail(fmt::format("moves is {}; it must be 4 or 8", quote(entry.text)));
        sheet.moves = says(entry, "4") ? 4 : 8;
    } else if (key == "diagonal") {
        sheet.diagonal = read_decimal(entry, 1, 2);
    } else {
        return false;
    }
    return true;
}

}  // namespace

Located<Cell> read_cell(const Node& entry) {
    const auto members = entry.type == Node::Type::table ? std::vector<std::string>() : read_members(entry);
    const auto coordinate = [&](std::size_t at) {
        const auto number = members.size() == 2 ? parse_whole(members[at]) : std::nullopt;
        if (number && std::in_range<int>(*number)) return static_cast<int>(*number);
        entry.fail(fmt::format("{} must be a cell: two whole numbers, x then y, as in {}", entry.key,
                               entry.line > 0 ? "[3, 4]" : "3,4"));
    };
    return {{coordinate(0), coordinate(1)}, entry.where()};
}

void set_sheet_key(Sheet& sheet, const Node& entry, const std::filesystem::path& folder) {
    const std::string_view key = entry.key;
    if (key == "start") {
        sheet.start = read_cell(entry);
    } else if (key == "exit") {
        read_exits(sheet, entry);
    } else if (key == "map") {
        sheet.map = read_map_text(entry);
    } else if (key == "map_file") {
        sheet.map_file = {folder / entry.scalar(), entry.where()};
    } else if (key == "legend") {
        read_legend(sheet, entry);
    } else if (key == "place") {
        read_tables(sheet.places, entry, read_place);
    } else if (key == "tiled") {
        read_tables(sheet.tiled, entry, read_tiled_rule);
    } else if (!set_rule_key(sheet, entry)) {
        entry.refuse_key("a level", sheet_keys);
    }
}

void refuse_misplaced_key(const Node& entry) {
    if (std::find(sheet_keys.begin(), sheet_keys.end(), entry.key) == sheet_keys.end()) return;
    entry.fail(fmt::format("{} is a top-level key; move it above the first [table]", quote(entry.key)));
}

}  // namespace lootpath::read
