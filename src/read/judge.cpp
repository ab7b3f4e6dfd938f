#include "read/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lootpath::read {

JudgeFile::JudgeFile(Input& input) : input_(input) {
    constexpr std::string_view what = "the number of cases";
    constexpr int max_title_lines = 100;
    std::string_view line = read_line(what);
    for (int skipped = 0; skipped < max_title_lines && !opens_with_number(line); ++skipped) line = read_line(what);
    read_numbers(line, {&count_, 1}, what);
}

bool JudgeFile::next_case() {
    if (number_ < count_) {
        ++number_;
        return true;
    }
    const std::string_view extra = input_.line();
    if (extra.empty()) return false;
    throw Error(input_.here(),
                fmt::format("there is text after the last case, case {}: {}; remove it, or raise the "
                            "number of cases on the first line",
                            count_, quote(extra)));
}

std::string_view JudgeFile::read_line(std::string_view what) {
    const std::string_view line = input_.line();
    if (line.empty()) fail(fmt::format("the file ends before {}; it is cut off, or a count is too high", what));
    return line;
}

std::size_t JudgeFile::read_numbers(std::string_view line, std::span<std::int64_t> numbers, std::string_view what) {
    std::size_t count = 0;
    while (!line.empty()) {
        const std::string_view word = take_word(line);
        const auto number = parse_whole(word);
        if (count == numbers.size()) {
            fail(input_.locate(word), fmt::format("{} is one too many for {}; remove it", quote(word), what));
        }
        if (!number || *number < 0) {
            fail(input_.locate(word),
                 fmt::format("expected {}, and found {}; write whole numbers from 0 to 10^18", what, quote(word)));
        }
        numbers[count++] = *number;
    }
    return count;
}

void JudgeFile::read_header(std::span<std::int64_t> numbers, std::string_view what) {
    const std::size_t count = read_numbers(read_line(what), numbers, what);
    header_line_ = input_.line_number();
    if (count == numbers.size()) return;
    fail(fmt::format("expected {}: {} numbers on one line, not {}", what, numbers.size(), count));
}

void JudgeFile::read_list(std::span<std::int64_t> numbers, std::string_view what) {
    while (!numbers.empty()) numbers = numbers.subspan(read_numbers(read_line(what), numbers, what));
}

void JudgeFile::set_size(std::int64_t width, std::int64_t height) {
    if (const auto fault = size_fault(width, height)) fail(*fault);
    width_ = static_cast<int>(width);
    height_ = static_cast<int>(height);
}

const char* JudgeFile::read_row(int y) {
    row_ = read_line("the last row of the map");
    if (std::ssize(row_) == width_) return row_.data();
    const auto odd = std::find_if(row_.begin(), row_.end(), [](unsigned char c) { return c <= ' ' || c > '~'; });
    if (odd != row_.end() && !is_blank(*odd))
        refuse_symbol({static_cast<int>(odd - row_.begin()), y}, "plain ASCII");
    fail(fmt::format("row {} of {} has {} symbols, and the header on line {} says {}; make them agree", y + 1,
                     height_, row_.size(), header_line_, width_));
}

/// Expects the rows to come to be like those so far, so that a map full of items is not copied over and over.
void JudgeFile::reserve(Level& level, std::size_t more, int y) const {
    const std::size_t needed = level.items.size() + more;
    if (needed > max_items) fail(fmt::format("the map is past the limit of {} items", max_items));
    const std::size_t expected = needed * static_cast<std::size_t>(height_) / static_cast<std::size_t>(y + 1);
    level.items.reserve(std::min(std::max(expected + expected / 8, 2 * level.items.size()), max_items));
}

void JudgeFile::set_start(Level& level, Cell cell) const {
    if (level.start) {
        fail_at(cell,
                fmt::format("a second start; the first is at {},{}; keep one", level.start->x, level.start->y));
    }
    level.start = cell;
}

void JudgeFile::add_marked(std::vector<Cell>& cells, Cell cell) const {
    if (cells.size() == max_marked_cells) {
        fail_at(cell, fmt::format("the map is past the limit of {} exits or portals", max_marked_cells));
    }
    cells.push_back(cell);
}

void JudgeFile::require_ends(const Level& level, char start, char exit) const {
    if (level.start && !level.exits.empty()) return;
    fail({input_.name(), header_line_}, fmt::format("the map has no {}; mark one with '{}'",
                                                    level.start ? "exit" : "start", level.start ? exit : start));
}

void JudgeFile::fail(const Location& where, std::string_view message) const {
    if (number_ == 0) throw Error(where, message);
    throw Error(where, fmt::format("case {}: {}", number_, message));
}

void JudgeFile::fail(std::string_view message) const { fail(input_.here(), message); }

void JudgeFile::fail_at(Cell cell, std::string_view message) const {
    fail(input_.locate(row_.substr(static_cast<std::size_t>(cell.x))), message);
}

void JudgeFile::refuse_symbol(Cell cell, std::string_view known) const {
    const std::string_view rest = row_.substr(static_cast<std::size_t>(cell.x));
    std::string_view after = rest;
    take_character(after);
    fail_at(cell,
            fmt::format("{} is not a symbol of this format; use {}", quote({rest.data(), after.data()}), known));
}

}  // namespace lootpath::read
