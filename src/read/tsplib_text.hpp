#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lootpath/table.hpp"

namespace lootpath::read {

class TsplibText;

/// The value of a keyword, or the numbers of a section, to be taken one at a time.
class TsplibEntry {
public:
    TsplibEntry(const TsplibText& file, std::string_view keyword, std::string_view body)
        : file_(&file), keyword_(keyword), body_(body), last_(keyword) {}

    bool at_end() const;
    std::size_t bytes_left() const { return body_.size(); }
    std::string_view word();
    std::int64_t whole(std::int64_t least, std::int64_t most);
    double real();
    Time time();
    /// A node's number, less 1; nothing for the -1 that ends a list.
    std::optional<int> listed_node(int size);
    /// A node's number, less 1, which is not yet in `seen`, and then is.
    int new_node(std::vector<bool>& seen);
    void require_end();

    /// About the word last taken, or else the keyword.
    [[noreturn]] void fail(std::string_view message) const;

private:
    const TsplibText* file_;
    std::string_view keyword_;
    std::string_view body_;
    std::string_view last_;
};

/// A TSPLIB file cut into its entries, which may come in any order and any letter case.
class TsplibText {
public:
    TsplibText(std::string name, std::string_view text);

    std::optional<TsplibEntry> find(std::string_view keyword) const;
    TsplibEntry require(std::string_view keyword) const;
    [[noreturn]] void fail(std::string_view part, std::string_view message) const;

private:
    struct Span {
        std::string_view keyword;
        std::string_view body;
    };
    Span* add(std::string_view line);

    std::string name_;
    std::string_view text_;
    std::map<std::string_view, Span> entries_;
};

/// The times between the `size` nodes.
Table read_tsplib_table(const TsplibText& file, int size);

}  // namespace lootpath::read
