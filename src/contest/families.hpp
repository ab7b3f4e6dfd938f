#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "contest/layouts.hpp"
#include "contest/referee.hpp"

namespace lootpath::contest {

/// A twist that catches a common mistake.
enum class Trap { none, lure, sealed, deadline, portals, strip, rich, crowded, leftover, far_ends };

struct Family {
    std::string_view name;
    /// Null means any.
    Layout layout;
    Trap trap;
    /// The one problem that it suits, if not both.
    std::optional<Format> only;
};

std::vector<Family> families_of(const Judge& judge);

struct Recipe {
    Family family;
    int width = 0;
    int height = 0;
    /// The case's place in its file, from 0.
    int place = 0;
    bool strict = false;
};

/// The size must leave room for Judge::least_cells().
Solved make_case(const Judge& judge, const Recipe& recipe, Random& random);

}  // namespace lootpath::contest
