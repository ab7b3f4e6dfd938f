#include "order/branch_and_cut/branching.hpp"

#include <algorithm>
#include <functional>

namespace lootpath::order::proof {
namespace {

constexpr std::size_t most_candidates = 10;
constexpr int pivots_a_probe = 30;
/// Until there is a record, a link is guessed to be worth this much of any other variable.
constexpr double first_worth_of_a_link = 0.8;

/// The product of the rises, where one that is next to nothing does not hide the other.
double merit(const Split& split) {
    constexpr double least_rise = 1e-4;
    constexpr double least_share = 0.02;
    const double floor = least_rise + least_share * std::max(split.rises[0], split.rises[1]);
    return std::max(split.rises[0], floor) * std::max(split.rises[1], floor);
}

std::array<double, 2> roundings(double value) { return {value - std::floor(value), std::ceil(value) - value}; }

}  // namespace

Split Brancher::guess(Var var, double value) const {
    const auto own = records_.find(var);
    const Record& record = own != records_.end() ? own->second : overall_[model_.is_link(var) ? 0 : 1];
    Split split{var, static_cast<int>(value), roundings(value)};
    for (const int side : {0, 1}) {
        if (record.count > 0)
            split.rises[side] *= record.sums[side] / record.count;
        else if (model_.is_link(var))
            split.rises[side] *= first_worth_of_a_link;
    }
    return split;
}

void Brancher::learn(const Split& split, double value) {
    // A variable that is nearly whole would have its rise multiplied out of all proportion.
    constexpr double least_rounding = 0.1;
    for (Record* record : {&records_[split.var], &overall_[model_.is_link(split.var) ? 0 : 1]}) {
        for (const int side : {0, 1}) {
            record->sums[side] += split.rises[side] / std::max(least_rounding, roundings(value)[side]);
        }
        ++record->count;
    }
}

std::vector<Split> Brancher::candidates(const Point& point, const Box& box) const {
    std::vector<Split> splits;
    const auto consider = [&](Var var) {
        const double value = point[var];
        if (!is_whole(value) && box[var].lower < value && value < box[var].upper)
            splits.push_back(guess(var, value));
    };
    for (Var var = model_.network.link_count(); var < model_.var_count(); ++var) consider(var);
    for (const Var var : point.links) consider(var);
    std::ranges::stable_sort(splits, std::greater(), merit);
    return splits;
}

bool Brancher::is_parity_open(const Box& box) const {
    return model_.aim.by_time && model_.odd_time != no_var && !box[model_.odd_time].is_fixed();
}

std::optional<Split> Brancher::choose(Relaxation& relaxation, const Box& box, double cutoff) {
    const Point& point = relaxation.point();
    std::vector<Split> splits = candidates(point, box);
    if (splits.empty()) return std::nullopt;
    // Once the parity is known, every bound below is rounded twice as far.
    if (is_parity_open(box)) return Split{model_.odd_time, 0};
    splits.resize(std::min(splits.size(), most_candidates));
    const auto is_known = [&](const Split& split) { return records_.contains(split.var); };
    const auto unknown = std::stable_partition(splits.begin(), splits.end(), is_known);
    if (unknown != splits.end()) {
        std::vector<Var> vars;
        for (auto split = unknown; split != splits.end(); ++split) vars.push_back(split->var);
        const double gap = std::max(0.0, cutoff - relaxation.objective());
        auto split = unknown;
        for (const auto& rises : relaxation.probe(vars, pivots_a_probe, cutoff)) {
            split->rises = {std::min(gap, rises[0]), std::min(gap, rises[1])};
            learn(*split, point[split->var]);
            ++split;
        }
    }
    return *std::ranges::max_element(splits, {}, merit);
}

std::optional<Split> Brancher::choose_blindly(const Point& point, const Box& box, std::span<const Var> live) const {
    const auto halve = [&](Var var) { return Split{var, box[var].lower}; };
    if (is_parity_open(box)) return halve(model_.odd_time);
    for (const Term& prize : model_.prizes) {
        if (!box[prize.var].is_fixed()) return halve(prize.var);
    }
    for (const std::span<const Var> vars : {std::span<const Var>(point.links), live}) {
        for (const Var var : vars) {
            if (model_.is_link(var) && !box[var].is_fixed()) return halve(var);
        }
    }
    return std::nullopt;
}

}  // namespace lootpath::order::proof
