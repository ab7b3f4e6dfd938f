#include "order/branch_and_cut/cuts.hpp"

#include <algorithm>
#include <utility>

namespace lootpath::order::proof {

CutSearch::CutSearch(const Model& of, const Point& at, const Aim& aim, Budget& account)
    : model(of), point(at), wanted(aim), budget(account), links_at(of.nodes.size()), inside_(of.nodes.size()) {
    budget.charge(300 * std::ssize(point.links) + 100 * std::ssize(inside_));
    for (const Var var : point.links) {
        for (const Node end : {link(var).from, link(var).to}) links_at[end].push_back(var);
    }
}

double CutSearch::breach_of(const Constraint& cut) {
    budget.charge(100 + 20 * std::ssize(cut.set));
    auto breach = static_cast<double>(cut.least);
    for (const Term& term : cut.terms) breach -= static_cast<double>(term.weight) * point[term.var];
    for (const Node node : cut.set) inside_[node] = 1;
    for (const Node node : cut.set) {
        for (const Var var : links_at[node]) {
            const Link& used = link(var);
            breach -=
                point[var] * flow_of(used, inside_[used.from] != 0, inside_[used.to] != 0, cut.counts_doubled);
        }
    }
    for (const Node node : cut.set) inside_[node] = 0;
    return breach;
}

bool CutSearch::propose(Constraint cut) {
    const double breach = breach_of(cut);
    if (breach < least_breach) return false;
    std::ranges::sort(cut.set);
    broken_.push_back({breach, std::move(cut)});
    return true;
}

std::vector<Constraint> CutSearch::take(std::size_t most) {
    std::ranges::stable_sort(broken_, [](const Broken& a, const Broken& b) { return a.breach > b.breach; });
    std::vector<Constraint> cuts;
    for (Broken& broken : broken_) {
        if (cuts.size() == most) break;
        budget.charge(3 * std::ssize(cuts));
        const auto is_alike = [&](const Constraint& cut) {
            return cut.counts_doubled == broken.cut.counts_doubled && cut.set == broken.cut.set;
        };
        if (broken.cut.set.empty() || std::ranges::none_of(cuts, is_alike)) cuts.push_back(std::move(broken.cut));
    }
    return cuts;
}

void find_logical_cuts(CutSearch& search) {
    const Model& model = search.model;
    for (Node node = 0; node < model.network.node_count(); ++node) {
        double visited = 0;
        for (const Var visit : model.nodes[node].so_far) visited += search.point[visit];
        for (const Var var : search.links_at[node]) {
            const auto [first, last] = links_alongside(model.network, var);
            double used = 0;
            for (Var other = first; other < last; ++other) used += search.point[other];
            const bool is_first_used = std::all_of(&search.point.values[first], &search.point.values[var],
                                                   [](double value) { return value == 0; });
            if (used < visited + least_breach || !is_first_used) continue;
            Constraint cut;
            for (const Var visit : model.nodes[node].so_far) cut.terms.push_back({visit, 1});
            for (Var other = first; other < last; ++other) cut.terms.push_back({other, -1});
            search.propose(std::move(cut));
        }
    }
}

namespace {

/// Of variables from 0 to 1.
struct CoverItem {
    Var var;
    Wide weight;
    /// How far it is from being in the cover.
    double shortfall;
};

/// Few items, and little short, that weigh more than `capacity`. Nothing if there are none.
std::optional<std::vector<CoverItem>> find_cover(std::vector<CoverItem> items, Wide capacity) {
    std::erase_if(items, [](const CoverItem& item) { return item.weight == 0; });
    std::ranges::stable_sort(items, {}, [](const CoverItem& item) {
        return (item.shortfall + lp_noise) / static_cast<double>(item.weight);
    });
    std::size_t count = 0;
    Wide excess = -capacity;
    while (count < items.size() && excess <= 0) excess += items[count++].weight;
    if (excess <= 0) return std::nullopt;
    std::vector<CoverItem> cover;
    while (count-- > 0) {
        if (items[count].weight < excess)
            excess -= items[count].weight;
        else
            cover.push_back(items[count]);
    }
    return cover;
}

}  // namespace

void find_cover_cuts(CutSearch& search) {
    std::vector<CoverItem> links;
    for (const Var var : search.point.links) links.push_back({var, search.link(var).time, 1 - search.point[var]});
    if (const auto cover = find_cover(std::move(links), search.wanted.limit)) {
        Constraint cut{.least = 1 - std::ssize(*cover)};
        for (const CoverItem& item : *cover) cut.terms.push_back({item.var, -1});
        search.propose(std::move(cut));
    }
    std::vector<CoverItem> left_out;
    Wide spare = -search.wanted.worth;
    for (const Term& prize : search.model.prizes) {
        left_out.push_back({prize.var, prize.weight, search.point[prize.var]});
        spare += prize.weight;
    }
    if (const auto cover = find_cover(std::move(left_out), spare)) {
        Constraint cut{.least = 1};
        for (const CoverItem& item : *cover) cut.terms.push_back({item.var, 1});
        search.propose(std::move(cut));
    }
}

std::vector<Constraint> find_cuts(const Model& model, const Point& point, const Aim& wanted, Budget& budget) {
    constexpr std::size_t least_room_for_cuts = 50;
    CutSearch search(model, point, wanted, budget);
    find_logical_cuts(search);
    find_connectivity_cuts(search);
    find_parity_cuts(search);
    find_cover_cuts(search);
    return search.take(least_room_for_cuts + model.nodes.size() / 2);
}

}  // namespace lootpath::order::proof
