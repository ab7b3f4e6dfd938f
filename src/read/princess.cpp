// Save the Princess: the least time to the exit with K kinds of gem, over one network of portals.

#include <fmt/format.h>

#include <array>
#include <limits>

#include "read/judge.hpp"

namespace lootpath::read {
namespace {

constexpr PlainSymbols princess_symbols('#', '.');
constexpr std::size_t max_gem_kinds = 8;

void mark_princess_cell(const JudgeFile& file, Level& level, Cell cell, char symbol) {
    if (symbol == 'S') return file.set_start(level, cell);
    if (symbol == 'E') return file.add_marked(level.exits, cell);
    if (symbol != '$') file.refuse_symbol(cell, "# . S E $ and 0 to 7");
    if (level.portals.empty()) level.portals.push_back({.name = "$"});
    file.add_marked(level.portals[0].cells, cell);
}

}  // namespace

Level read_princess_case(JudgeFile& file) {
    std::array<std::int64_t, 3> header{};
    file.read_header(header, "R C K (rows, columns, kinds)");
    const auto [rows, columns, kinds_wanted] = header;
    file.set_size(columns, rows);
    if (kinds_wanted > std::numeric_limits<int>::max()) file.fail("K is past the limit of 2147483647");

    Level level;
    level.rules.goal = Goal::time;
    level.rules.kinds = static_cast<int>(kinds_wanted);
    std::array<KindId, max_gem_kinds> kinds{};
    kinds.fill(KindId::none);
    file.read_map(level, princess_symbols, [&](Cell cell, char symbol) {
        const auto gem = static_cast<std::size_t>(symbol - '0');
        if (gem >= max_gem_kinds) return mark_princess_cell(file, level, cell, symbol);
        if (kinds[gem] == KindId::none) kinds[gem] = kind_named(level, std::string(1, symbol));
        Item& item = level.items.emplace_back();
        item.at = cell;
        item.kind = kinds[gem];
    });
    file.require_ends(level, 'S', 'E');
    return level;
}

}  // namespace lootpath::read
