#include "order/branch_and_cut/certificate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lootpath::order::proof {
namespace {

/// No reduced cost passes 2^94, and the ranges of all variables come to less than 2^31, so no sum overflows.
constexpr int magnitude_bits = 92;
/// A Cost with this many bits after the point still fits.
constexpr int finest_shift = 63;

bool is_usable(const Multiple& multiple) {
    return std::isfinite(multiple.factor) &&
           (multiple.constraint->exact ? multiple.factor != 0 : multiple.factor > 0);
}

}  // namespace

Certificate::Certificate(const Model& model, Budget& budget)
    : model_(model), budget_(budget), reduced_(model.box.size()) {
    for (const Link& link : model.network.links) {
        budget.charge(5);
        longest_link_ = std::max(longest_link_, link.time);
    }
}

void Certificate::derive(Of what, std::span<const Multiple> multiples, const Box& box, std::span<const Var> live) {
    what_ = what;
    if (!choose_scale(multiples)) choose_scale(multiples = {});
    const Wide one = what == Of::cost ? Wide{1} << shift_ : 0;
    total_ = 0;
    per_tick_ = model_.aim.by_time ? one : 0;
    for (const Var var : live) reduced_[var] = 0;
    budget_.charge(std::ssize(live));
    for (const Multiple& multiple : multiples) {
        for (const Term& term : multiple.constraint->terms) reduced_[term.var] = 0;
    }
    if (!model_.aim.by_time) {
        for (const Term& prize : model_.prizes) reduced_[prize.var] = -one * prize.weight;
    }
    subtract(multiples);
    for (const Var var : live) {
        const Range range = box[var];
        if (range.upper == 0) continue;
        budget_.charge(10);
        if (model_.is_link(var)) reduced_[var] += link_cost(model_.network.links[var]);
        total_ += reduced_[var] * (reduced_[var] < 0 ? range.upper : range.lower);
    }
}

/// False if the multiples are too large for any scale.
bool Certificate::choose_scale(std::span<const Multiple> multiples) {
    double magnitude = 1;
    if (what_ == Of::cost && model_.aim.by_time) magnitude += static_cast<double>(longest_link_);
    if (what_ == Of::cost && !model_.aim.by_time) {
        for (const Term& prize : model_.prizes) magnitude += static_cast<double>(prize.weight);
    }
    std::size_t sets = 0;
    for (const Multiple& multiple : multiples) {
        if (!is_usable(multiple)) continue;
        const Constraint& constraint = *multiple.constraint;
        double size = 2 + std::abs(static_cast<double>(constraint.least));
        if (constraint.timed) size += static_cast<double>(longest_link_);
        for (const Term& term : constraint.terms) size += std::abs(static_cast<double>(term.weight));
        magnitude += std::abs(multiple.factor) * size;
        if (constraint.set.size() > 1) ++sets;
    }
    if (!(magnitude < std::ldexp(1.0, magnitude_bits))) return false;
    shift_ = std::min(finest_shift, magnitude_bits - 1 - std::ilogb(magnitude));
    unit_ = std::ldexp(1.0, -shift_);
    words_ = (sets + 63) / 64;
    return true;
}

void Certificate::subtract(std::span<const Multiple> multiples) {
    node_tolls_.assign(model_.nodes.size(), {});
    set_tolls_.clear();
    sets_at_.assign(model_.nodes.size() * words_, 0);
    for (const Multiple& multiple : multiples) {
        if (!is_usable(multiple)) continue;
        const Constraint& constraint = *multiple.constraint;
        budget_.charge(40 + 4 * std::ssize(constraint.set) + 4 * std::ssize(constraint.terms));
        const auto factor = static_cast<Wide>(multiple.factor / unit_);
        total_ += factor * constraint.least;
        if (constraint.timed) per_tick_ += factor;
        for (const Term& term : constraint.terms) reduced_[term.var] -= factor * term.weight;
        subtract_flow(constraint, factor, set_tolls_.size());
    }
}

void Certificate::subtract_flow(const Constraint& constraint, Wide factor, std::size_t slot) {
    const Tolls tolls{factor, constraint.counts_doubled ? factor : 0};
    const bool is_several = constraint.set.size() > 1;
    if (is_several) set_tolls_.push_back(tolls);
    for (const Node node : constraint.set) {
        node_tolls_[node].once += tolls.once;
        node_tolls_[node].doubled += tolls.doubled;
        if (is_several) sets_at_[node * words_ + slot / 64] |= std::uint64_t{1} << slot % 64;
    }
}

Wide Certificate::link_cost(const Link& link) const {
    Wide inside = 0;
    for (std::size_t word = 0; word < words_; ++word) {
        std::uint64_t both = sets_at_[link.from * words_ + word] & sets_at_[link.to * words_ + word];
        for (; both != 0; both &= both - 1) {
            const Tolls& tolls = set_tolls_[word * 64 + std::countr_zero(both)];
            inside += link.doubled ? tolls.doubled : tolls.once;
        }
    }
    const Wide at_ends =
        link.doubled ? 2 * node_tolls_[link.to].doubled : node_tolls_[link.from].once + node_tolls_[link.to].once;
    return per_tick_ * link.time - at_ends + 2 * inside;
}

Cost Certificate::bound() const {
    if (what_ == Of::infeasibility) return total_ > 0 ? endless_cost : -endless_cost;
    const Wide rounded_up = -(-total_ >> shift_);
    return static_cast<Cost>(std::clamp<Wide>(rounded_up, -endless_cost, endless_cost));
}

Range Certificate::narrowed(Var var, Range range, Cost dearest) const {
    const Wide room = (Wide{dearest} << shift_) - total_;
    const Wide rate = reduced_[var] < 0 ? -reduced_[var] : reduced_[var];
    if (rate * (range.upper - range.lower) <= room) return range;
    const int width = rate > room ? 0 : static_cast<int>(room / rate);
    return reduced_[var] > 0 ? Range{range.lower, range.lower + width} : Range{range.upper - width, range.upper};
}

}  // namespace lootpath::order::proof
