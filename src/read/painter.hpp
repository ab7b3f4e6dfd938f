#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <span>
#include <string_view>

#include "read/board.hpp"
#include "read/row_scan.hpp"
#include "read/sheet.hpp"

namespace lootpath::read {

/// Puts rows of symbols on a board, by a legend.
class Painter {
public:
    /// `board` must outlive it, and so must every tile that it is given.
    Painter(Board& board, int width) : board_(board), scanner_(plain_, width) {}

    void define(char32_t symbol, const Tile& tile);
    /// Lays the legends of `sheets` over what is defined so far.
    void define(Sheets sheets);

    /// `row` lies in an Input and begins at `where`. Its first symbol goes to `first`, and its cost to `costs`.
    void paint_ascii(std::string_view row, Cell first, std::uint8_t* costs, const Location& where);
    void paint_utf8(std::string_view row, Cell first, std::uint8_t* costs, const Location& where);

private:
    struct Symbol {
        const Tile* tile = nullptr;
        /// Made on first use, so that the level has no kinds that are not on the map.
        std::optional<Board::Stamp> stamp{};
    };

    Symbol& entry_of(char32_t symbol) { return symbol < ascii_.size() ? ascii_[symbol] : others_[symbol]; }
    std::uint8_t paint(char32_t symbol, Cell cell, const Location& where);

    Board& board_;
    PlainSymbols plain_;
    RowScanner scanner_;
    std::array<Symbol, PlainSymbols::end> ascii_{};
    boost::unordered_flat_map<char32_t, Symbol> others_;
    Location where_;
};

/// The maps that are drawn in symbols.
Board read_text_map(const MapText& map, Sheets sheets);
Board read_movingai(Input& input, Sheets sheets);

}  // namespace lootpath::read
