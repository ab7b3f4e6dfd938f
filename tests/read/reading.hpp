#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/read.hpp"

namespace lootpath {

inline void PrintTo(const Cell& cell, std::ostream* out) { *out << cell.x << ',' << cell.y; }

namespace test {

using Cells = std::vector<Cell>;
using Rows = std::vector<std::string>;

/// '#' for a wall, '.' for cost 1, a digit for costs up to 9, and '+' for more.
Rows ground_of(const Level& level);
/// "x,y value kind name required", without the parts that an item lacks.
Rows items_of(const Level& level);
/// All that the levels of a reader hold, as text to compare.
std::string contents(Reader reader);
std::string contents(std::string_view text, const ReadOptions& options = {});

/// The message of the Error that reading gives; empty if there is none.
std::string refusal(std::string_view text, const ReadOptions& options = {});
std::string refusal_of_file(const std::filesystem::path& file, const ReadOptions& options = {});
Rows warnings_of(std::string_view text, ReadOptions options = {});

struct Refusal {
    std::string text;
    /// How the message begins.
    std::string place;
    std::string cause;
    std::string mend;
};
void expect_refusals(const std::vector<Refusal>& refusals, const ReadOptions& options = {});

std::string repeated(std::string_view text, std::size_t times);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A temporary folder.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    std::string write(const std::string& name, std::string_view text) const;

private:
    std::filesystem::path path_;
};

}  // namespace test
}  // namespace lootpath
