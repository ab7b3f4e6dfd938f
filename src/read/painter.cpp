#include "read/painter.hpp"

#include <fmt/format.h>

#include <cctype>

namespace lootpath::read {
namespace {

std::uint8_t ground_cost(const Tile& tile) {
    return tile.is == Tile::Is::wall ? Terrain::wall : tile.cost.value_or(1);
}

[[noreturn]] void refuse_map_symbol(char32_t symbol, const Location& where) {
    const std::string text = to_utf8(symbol);
    if (symbol == '\t') throw Error(where, "there is a tab in the map, and its width is not known; use spaces");
    if (symbol < ' ' || symbol == 0x7f)
        throw Error(where, fmt::format("{} is a control character; remove it", quote(text)));
    const bool bare = symbol < PlainSymbols::end && std::isalnum(static_cast<int>(symbol)) != 0;
    const std::string key = bare ? text : symbol == '"' || symbol == '\\' ? "'" + text + "'" : '"' + text + '"';
    const std::string code = symbol < PlainSymbols::end ? "" : fmt::format(" (U+{:04X})", std::uint32_t{symbol});
    const std::string_view rules = symbol == '%' ? ", or try --rules pacman"
                                   : symbol == '@' || (bare && std::isalpha(text[0]) != 0) ? ", or try --rules keys"
                                                                                           : "";
    throw Error(where, fmt::format("'{}'{} is not in the legend; add it under [legend], as in {} = \"wall\"{}",
                                   text, code, key, rules));
}

}  // namespace

void Painter::define(char32_t symbol, const Tile& tile) {
    entry_of(symbol).tile = &tile;
    plain_.set(symbol, tile.is_plain() ? ground_cost(tile) : PlainSymbols::special);
}

void Painter::define(Sheets sheets) {
    for (const Sheet* sheet : sheets) {
        for (const auto& [symbol, tile] : sheet->legend) define(symbol, tile);
    }
}

std::uint8_t Painter::paint(char32_t symbol, Cell cell, const Location& where) {
    Symbol& entry = entry_of(symbol);
    if (entry.tile == nullptr) refuse_map_symbol(symbol, where);
    if (!entry.stamp) entry.stamp = board_.prepare(*entry.tile, to_utf8(symbol));
    if (entry.tile->is_marker()) board_.mark({&cell, 1}, *entry.stamp, where);
    board_.add_item(cell, *entry.stamp, where);
    return ground_cost(*entry.tile);
}

void Painter::paint_ascii(std::string_view row, Cell first, std::uint8_t* costs, const Location& where) {
    const auto specials = scanner_.scan(row, costs);
    if (!specials.empty()) where_ = where;
    for (const std::uint32_t x : specials) {
        where_.column = where.column + x;
        costs[x] = paint(static_cast<unsigned char>(row[x]), {first.x + static_cast<int>(x), first.y}, where_);
    }
}

void Painter::paint_utf8(std::string_view row, Cell first, std::uint8_t* costs, const Location& where) {
    where_ = where;
    for (Cell cell = first; !row.empty(); ++cell.x, ++where_.column) {
        const auto symbol = take_character(row);
        if (!symbol) throw Error(where_, "this is not UTF-8; save the file as UTF-8");
        *costs++ = paint(*symbol, cell, where_);
    }
}

}  // namespace lootpath::read
