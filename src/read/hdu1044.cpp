// HDU 1044, Collect More Jewels: the most value between a start and an exit, within a time limit.

#include <fmt/format.h>

#include <array>
#include <bitset>

#include "read/judge.hpp"

namespace lootpath::read {
namespace {

constexpr PlainSymbols hdu1044_symbols('*', '.');
constexpr int max_jewels = 20;

class Jewels {
public:
    Jewels(JudgeFile& file, std::int64_t count) : file_(file), count_(static_cast<std::size_t>(count)) {
        if (count > max_jewels)
            file.fail(fmt::format("M is {}; the limit is {} jewels, A to T", count, max_jewels));
        file.read_list(std::span(values_).first(count_), "the values of the jewels");
        Value total = 0;
        for (const Value value : values_) {
            if (value > max_total_value - total) file.fail("the values add up to more than 10^18; scale them down");
            total += value;
        }
    }

    void place(Level& level, Cell cell, char letter) {
        const auto jewel = static_cast<std::size_t>(letter - 'A');
        if (jewel >= max_jewels) file_.refuse_symbol(cell, "* . @ < and A to T");
        if (jewel >= count_) {
            file_.fail_at(cell,
                          fmt::format("jewel {} has no value, as M is {}; raise M or remove it", letter, count_));
        }
        if (placed_[jewel]) file_.fail_at(cell, fmt::format("jewel {} stands twice; keep one", letter));
        placed_[jewel] = true;
        level.items.push_back(
            {.at = cell, .value = values_[jewel], .name = static_cast<NameId>(level.names.size())});
        level.names.emplace_back(1, letter);
    }

private:
    const JudgeFile& file_;
    std::size_t count_;
    std::array<Value, max_jewels> values_{};
    std::bitset<max_jewels> placed_;
};

}  // namespace

Level read_hdu1044_case(JudgeFile& file) {
    std::array<std::int64_t, 4> header{};
    file.read_header(header, "W H L M (width, height, time limit, jewels)");
    const auto [width, height, limit, jewel_count] = header;
    file.set_size(width, height);
    if (limit > Time::max_units) file.fail(fmt::format("L is {}; the limit is {}", limit, Time::max_units));
    Jewels jewels(file, jewel_count);

    Level level;
    level.rules.goal = Goal::value;
    level.rules.limit = Time::whole(limit);
    level.items.reserve(max_jewels);
    level.names.reserve(static_cast<std::size_t>(jewel_count));
    file.read_map(level, hdu1044_symbols, [&](Cell cell, char symbol) {
        if (symbol == '@') return file.set_start(level, cell);
        if (symbol == '<') return file.add_marked(level.exits, cell);
        jewels.place(level, cell, symbol);
    });
    file.require_ends(level, '@', '<');
    return level;
}

}  // namespace lootpath::read
