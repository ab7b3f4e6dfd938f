#pragma once

#include <span>
#include <vector>

#include "contest/puzzle.hpp"

namespace lootpath::contest {

/// A way to make a case simpler, by taking out a run of its parts.
struct Edit {
    int (*parts)(const Judge& judge, const Puzzle& puzzle);
    /// What is left without `count` parts from `first` on, in one or more ways. They need not be legal.
    std::vector<Puzzle> (*without)(const Judge& judge, const Puzzle& puzzle, int first, int count);
    /// Whether walks may get shorter, so that a time limit that was tight no longer is.
    bool shortens_walks;
};

/// The ones that gain most come first.
std::span<const Edit> all_edits();

}  // namespace lootpath::contest
