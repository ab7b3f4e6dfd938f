#pragma once

#include <optional>
#include <vector>

#include "contest/families.hpp"

namespace lootpath::contest {

/// The numbered inputs of one seed. Small ones are many, as they are quick to run and find most wrong answers.
class Series {
public:
    /// Any run of this many inputs has every size, with one case and with many.
    static constexpr long round_length = 24;
    /// The most cells of a tiny map.
    static constexpr int tiny_cells = 20;

    /// Throws Error if an option makes no sense.
    Series(const Judge& judge, const GenerateOptions& options);
    /// Counted from 1.
    Input input(long number) const;

    enum class Scale { tiny, small, medium, full };

private:
    void read_size(std::string_view size);
    void choose_sides(Recipe& recipe, Scale scale, Random& random) const;

    const Judge& judge_;
    GenerateOptions options_;
    std::vector<Family> families_;
    std::optional<Scale> scale_;
    /// The width and height, if they are fixed.
    std::optional<Cell> sides_;
};

}  // namespace lootpath::contest
