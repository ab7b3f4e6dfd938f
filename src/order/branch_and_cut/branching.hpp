#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "order/branch_and_cut/relaxation.hpp"

namespace lootpath::order::proof {

/// Parts a box: `var` is at most `most`, or more than that.
struct Split {
    Var var;
    int most;
    /// About how far the cost rises in each part.
    std::array<double, 2> rises{};
};

/// Pseudo-cost branching. A variable is probed with a few pivots the first time that it is a candidate.
class Brancher {
public:
    explicit Brancher(const Model& model) : model_(model) {}

    /// `relaxation` must be as solved. Nothing if no variable is fractional.
    std::optional<Split> choose(Relaxation& relaxation, const Box& box, double cutoff);
    /// For when the LP is no help. Nothing if the box holds a single route.
    std::optional<Split> choose_blindly(const Point& point, const Box& box, std::span<const Var> live) const;

private:
    /// Rises for each unit of rounding, down and up.
    struct Record {
        std::array<double, 2> sums{};
        int count = 0;
    };
    std::vector<Split> candidates(const Point& point, const Box& box) const;
    bool is_parity_open(const Box& box) const;
    Split guess(Var var, double value) const;
    void learn(const Split& split, double value);

    const Model& model_;
    std::unordered_map<Var, Record> records_;
    /// Over all links, and over all other variables.
    std::array<Record, 2> overall_{};
};

}  // namespace lootpath::order::proof
