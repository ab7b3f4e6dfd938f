// The grid maps of the MovingAI benchmarks: "type octile", "height H", "width W", "map", then the rows.

#include <fmt/format.h>

#include "read/limits.hpp"
#include "read/painter.hpp"

namespace lootpath::read {
namespace {

constexpr int max_movingai_header_lines = 1000;

struct MovingAiSize {
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
};

/// Other lines are passed over: only the size matters, and the rows are checked against it.
MovingAiSize read_movingai_header(Input& input) {
    MovingAiSize size;
    for (int count = 0; count < max_movingai_header_lines; ++count) {
        std::string_view line = input.line();
        if (line.empty()) break;
        const std::string keyword = lower_case(take_word(line));
        if (keyword == "map" && line.empty() && size.width && size.height) return size;
        if (keyword == "map" && line.empty()) {
            throw Error(input.here(),
                        fmt::format("the header has no {0}; add a line such as '{0} 32' above this one",
                                    size.width ? "height" : "width"));
        }
        if (keyword != "width" && keyword != "height") continue;
        auto& side = keyword == "width" ? size.width : size.height;
        side = parse_whole(trim(line));
        if (!side)
            throw Error(input.here(),
                        fmt::format("{} is {}; it must be a whole number", keyword, quote(trim(line))));
    }
    throw Error({input.name()}, "the header does not end; put a line that says 'map' above the rows");
}

}  // namespace

Board read_movingai(Input& input, Sheets sheets) {
    const MovingAiSize size = read_movingai_header(input);
    if (const auto fault = size_fault(*size.width, *size.height)) throw Error(input.here(), *fault);
    const auto width = static_cast<int>(*size.width);
    const auto height = static_cast<int>(*size.height);

    Board board({.rules = {.moves = 8}});
    Painter painter(board, width);
    const Tile wall{.is = Tile::Is::wall};
    const Tile floor{};
    for (char32_t symbol = PlainSymbols::first; symbol < PlainSymbols::end; ++symbol) {
        painter.define(symbol, symbol == '.' || symbol == 'G' || symbol == 'S' ? floor : wall);
    }
    painter.define(sheets);
    Location where{input.name(), 0, 1};
    board.set_terrain(std::make_shared<const Terrain>(width, height, [&](int y, std::span<std::uint8_t> costs) {
        const std::string_view row = input.line();
        where.line = input.line_number();
        if (row.empty())
            throw Error(
                input.here(),
                fmt::format("the file ends after {} of {} rows; it is cut off, or height is too high", y, height));
        if (row.size() != costs.size()) {
            throw Error(input.here(),
                        fmt::format("the row has {} symbols, and width is {}; make them agree", row.size(), width));
        }
        painter.paint_ascii(row, {0, y}, costs.data(), where);
    }));
    if (!input.line().empty()) {
        throw Error(input.here(),
                    fmt::format("there is text after the last of {} rows; remove it, or raise height", height));
    }
    return board;
}

}  // namespace lootpath::read
