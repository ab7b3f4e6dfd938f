#include "contest/series.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "lootpath/error.hpp"

namespace lootpath {
namespace contest {
namespace {

constexpr std::array<std::string_view, 4> scale_names{"tiny", "small", "medium", "full"};

/// One round, a letter an input: the initial of its scale, in capitals if it has many cases.
constexpr std::string_view round_plan = "StTTsTSMTFTStTSmTSTfTSTM";
static_assert(round_plan.size() == Series::round_length);

std::optional<Cell> parse_sides(std::string_view text) {
    Cell sides;
    const char* const end = text.data() + text.size();
    const char* const cross = std::from_chars(text.data(), end, sides.x).ptr;
    if (cross == end || (*cross != 'x' && *cross != 'X')) return std::nullopt;
    return std::from_chars(cross + 1, end, sides.y).ptr == end ? std::optional(sides) : std::nullopt;
}

}  // namespace

Series::Series(const Judge& judge, const GenerateOptions& options)
    : judge_(judge), options_(options), families_(families_of(judge)) {
    if (!options.family.empty()) {
        std::erase_if(families_, [&](const Family& family) { return family.name != options.family; });
    }
    if (families_.empty()) {
        throw Error(fmt::format("{} has no family '{}'; use one of {}", to_string(judge.format), options.family,
                                fmt::join(input_families(judge.format), ", ")));
    }
    if (options.cases && (*options.cases < 1 || *options.cases > Judge::max_cases)) {
        throw Error(fmt::format("the judge allows 1 to {} cases in an input, not {}; for more, write several files",
                                Judge::max_cases, *options.cases));
    }
    if (!options.size.empty()) read_size(options.size);
}

void Series::read_size(std::string_view size) {
    if (const auto* const named = std::ranges::find(scale_names, size); named != scale_names.end()) {
        scale_ = static_cast<Scale>(named - scale_names.begin());
        return;
    }
    sides_ = parse_sides(size);
    if (!sides_) {
        throw Error(fmt::format("'{}' is not a size; use {}, or a width and height such as 30x20", size,
                                fmt::join(scale_names, ", ")));
    }
    const auto [shorter, longer] = std::minmax(sides_->x, sides_->y);
    if (shorter < 1 || longer > judge_.max_side || shorter * longer < judge_.least_cells()) {
        throw Error(
            fmt::format("the size {} does not fit {}; a map has 1 to {} cells on a side, and {} or more in all",
                        size, to_string(judge_.format), judge_.max_side, judge_.least_cells()));
    }
}

void Series::choose_sides(Recipe& recipe, Scale scale, Random& random) const {
    constexpr int small_side = 10;
    constexpr int thickest_strip = 3;
    const int full = judge_.max_side;
    int& width = recipe.width;
    int& height = recipe.height;
    const auto side = [&] {
        if (scale == Scale::full) return full;
        return scale == Scale::medium ? random.between(small_side, 2 * small_side + full / 5)
                                      : random.between(thickest_strip, small_side);
    };
    if (scale == Scale::tiny) {
        width = random.between(1, 4);
        height = random.between(width == 1 ? judge_.least_cells() : 2, std::min(small_side, tiny_cells / width));
    } else {
        width = side();
        height = side();
    }
    if (recipe.family.trap == Trap::strip) {
        width = std::min(width, random.between(1, scale == Scale::full ? full / 2 : thickest_strip));
        height = std::max(height, judge_.least_cells());
    }
    if (random.chance(0.5)) std::swap(width, height);
}

Input Series::input(long number) const {
    Random random(Random(options_.seed).bits() ^ Random(~static_cast<std::uint64_t>(number)).bits());
    const char letter = round_plan[static_cast<std::size_t>((number - 1) % round_length)];
    const std::size_t initial = std::string_view("tsmfTSMF").find(letter);
    const Scale scale = scale_.value_or(static_cast<Scale>(initial % scale_names.size()));
    const bool has_many = initial >= scale_names.size();
    const int many = scale == Scale::full || random.chance(0.8) ? Judge::max_cases : random.between(2, 4);
    const int count = options_.cases.value_or(has_many ? many : 1);

    // Every other full file is of one family, since a slow program may pass unless all ten cases are hard for it.
    const auto round = static_cast<std::size_t>((number - 1) / round_length);
    const bool is_uniform = scale == Scale::full && round % 2 == 0;
    Input input;
    for (int place = 0; place < count; ++place) {
        const std::size_t family = is_uniform && has_many ? round / 2 : random.below(families_.size());
        Recipe recipe{.family = families_[family % families_.size()], .place = place, .strict = options_.strict};
        choose_sides(recipe, scale, random);
        if (sides_) std::tie(recipe.width, recipe.height) = std::pair(sides_->x, sides_->y);
        input.push_back(make_case(judge_, recipe, random));
    }
    return input;
}

}  // namespace contest

std::vector<std::string_view> input_families(Format format) {
    std::vector<std::string_view> names;
    for (const contest::Family& family : contest::families_of(contest::judge_of(format)))
        names.push_back(family.name);
    return names;
}

TestFile generate(Format format, const GenerateOptions& options, long number) {
    if (number < 1) throw Error("inputs are numbered from 1");
    const contest::Judge& judge = contest::judge_of(format);
    return contest::file_of(judge, contest::Series(judge, options).input(number));
}

}  // namespace lootpath
