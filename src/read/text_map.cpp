#include <fmt/format.h>

#include <algorithm>

#include "read/limits.hpp"
#include "read/painter.hpp"

namespace lootpath::read {
namespace {

/// The rows of a map, without the empty ones round them or their trailing blanks.
struct TextRows {
    std::vector<std::string_view> rows{};
    long first_line = 0;
    /// The blanks that every row begins with.
    std::size_t indent = 0;
};

TextRows split_rows(const MapText& map) {
    std::string_view text = trim_end(map.rows);
    const auto first_symbol = static_cast<std::size_t>(trim_start(text).data() - text.data());
    const std::string_view above = text.substr(0, text.substr(0, first_symbol).rfind('\n') + 1);
    TextRows found{.first_line = map.first_row.line + std::count(above.begin(), above.end(), '\n')};
    text.remove_prefix(above.size());
    std::string_view indent = text.substr(0, first_symbol - above.size());
    while (!text.empty()) {
        const std::string_view row = trim_end(take_until(text, '\n'));
        if (row.empty() || std::ssize(found.rows) == Terrain::max_side) {
            throw Error({map.first_row.file, found.first_line + std::ssize(found.rows)},
                        row.empty() ? "there is an empty row inside the map; remove it, or any title above the "
                                      "map, or fill it with '.' or '#'"
                                    : too_many_rows());
        }
        indent = {indent.begin(), std::mismatch(indent.begin(), indent.end(), row.begin(), row.end()).first};
        found.rows.push_back(row);
    }
    if (found.rows.empty()) throw Error({map.first_row.file}, "the map is empty; draw one, such as S.*.E");
    found.indent = indent.size();
    for (std::string_view& row : found.rows) row.remove_prefix(found.indent);
    return found;
}

/// A judge's file whose first lines are damaged is not recognised, and would be blamed on the legend.
void refuse_numbers(const MapText& map, const TextRows& text, Sheets sheets) {
    std::string_view row = text.rows[0];
    const std::string_view word = take_word(row);
    if (!parse_whole(word) || map.first_row.column > 1) return;
    for (const Sheet* sheet : sheets) {
        for (const auto& entry : sheet->legend) {
            if (entry.first == static_cast<char32_t>(word[0])) return;
        }
    }
    throw Error({map.first_row.file, text.first_line},
                fmt::format("'{}' is not in the legend; add it under [legend], or, if this is a judge's file, see "
                            "whether it is cut off: "
                            "it opens with the number of cases, and case 1 with a line 'W H L M' or 'R C K'",
                            word[0]));
}

struct DefaultLegend {
    Tile wall{.is = Tile::Is::wall};
    Tile floor{};
    Tile start{.is = Tile::Is::start};
    Tile exit{.is = Tile::Is::exit};
    Tile item{.value = 1};
    Tile portal{.portal = "$"};

    void teach(Painter& painter) const {
        painter.define('#', wall);
        painter.define('.', floor);
        painter.define(' ', floor);
        painter.define('S', start);
        painter.define('E', exit);
        painter.define('*', item);
        painter.define('$', portal);
    }
};

}  // namespace

Board read_text_map(const MapText& map, Sheets sheets) {
    const TextRows text = split_rows(map);
    refuse_numbers(map, text, sheets);
    const bool ascii = is_ascii(map.rows);
    std::size_t width = 0;
    for (const std::string_view row : text.rows)
        width = std::max(width, ascii ? row.size() : count_characters(row));
    if (const auto fault = size_fault(static_cast<std::int64_t>(width), std::ssize(text.rows))) {
        throw Error({map.first_row.file, text.first_line}, *fault);
    }

    Board board({});
    Painter painter(board, static_cast<int>(width));
    const DefaultLegend defaults;
    defaults.teach(painter);
    painter.define(sheets);
    Location where = map.first_row;
    const auto fill = [&](int y, std::span<std::uint8_t> costs) {
        const std::string_view row = text.rows[static_cast<std::size_t>(y)];
        const std::size_t outside = row.find_first_not_of(' ');
        where.line = text.first_line + y;
        where.column = (where.line == map.first_row.line ? map.first_row.column : 1) +
                       static_cast<long>(text.indent + outside);
        const auto paint = ascii ? &Painter::paint_ascii : &Painter::paint_utf8;
        (painter.*paint)(row.substr(outside), {static_cast<int>(outside), y}, costs.data() + outside, where);
    };
    board.set_terrain(
        std::make_shared<const Terrain>(static_cast<int>(width), static_cast<int>(text.rows.size()), fill));
    return board;
}

}  // namespace lootpath::read
