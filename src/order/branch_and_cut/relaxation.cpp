#include "order/branch_and_cut/relaxation.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace lootpath::order::proof {
namespace {

constexpr int no_column = -1;
/// What the LP's usual cost is scaled to: large enough that a millionth of it is well above Clp's tolerance.
constexpr double usual_lp_cost = 1000;
/// What the whole limit costs when the aim is value, in steps of value.
constexpr double cost_of_the_limit = 0.05;
/// A link whose reduced cost in the LP is above this is not worth adding.
constexpr double attractive_lp_cost = -1e-6;
/// An unused link is dropped only if its reduced cost is more than this.
constexpr double trifling_lp_cost = 1;
constexpr std::size_t spare_links_a_node = 4;
constexpr std::ptrdiff_t links_looked_at_a_node = 20;

}  // namespace

Relaxation::Relaxation(const Model& model, Budget& budget)
    : model_(model),
      budget_(budget),
      lp_(budget),
      point_{std::vector<double>(model.box.size()), {}},
      column_of_(model.box.size(), no_column),
      links_at_(model.nodes.size()),
      inside_(model.nodes.size()),
      prize_costs_(model.var_count() - model.network.link_count()) {
    budget.charge(5 * Work{model.var_count()});
    choose_first_links();
    find_usual_time();
    cost_scale_ = usual_lp_cost / usual_time_;
    for (Var var = model.network.link_count(); var < model.var_count(); ++var) {
        columns_.push_back({var, Standing::at_lower});
    }
    for (const SharedConstraint& row : model.rows) rows_.push_back({row});
}

void Relaxation::choose_first_links() {
    std::vector<Var> chosen;
    for (Var var = 0; var < model_.network.link_count(); ++var) {
        if (model_.box[var].lower > 0) chosen.push_back(var);
    }
    for (const auto& links : model_.network.shortest_at) chosen.insert(chosen.end(), links.begin(), links.end());
    std::ranges::sort(chosen);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    for (const Var var : chosen) columns_.push_back({var, Standing::at_lower});
}

void Relaxation::find_usual_time() {
    std::vector<Ticks> times;
    const auto note = [&](const Link& link) {
        if (link.time > 0) times.push_back(link.time);
    };
    for (const Column& column : columns_) note(model_.network.links[column.var]);
    if (times.empty()) std::ranges::for_each(model_.network.links, note);
    if (times.empty()) return;
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    usual_time_ = static_cast<double>(*middle);
}

/// Prizes that are settled stay out of the LP, where a huge one would drown the rest.
void Relaxation::weigh_prizes(const Box& box) {
    auto largest = static_cast<double>(model_.step);
    Value settled = 0;
    for (const auto& [var, value] : model_.prizes) {
        const double open = box[var].is_fixed() ? 0 : static_cast<double>(value);
        prize_costs_[var - model_.network.link_count()] = -open;
        largest = std::max(largest, open);
        settled += value * box[var].lower;
    }
    cost_scale_ = usual_lp_cost / largest;
    const double limit = -static_cast<double>(model_.rows[model_.time_row]->least);
    tick_cost_ = cost_of_the_limit * static_cast<double>(model_.step) / std::max(limit, usual_time_);
    cost_offset_ = -static_cast<double>(settled) - tick_cost_ * limit;
}

double Relaxation::lp_cost(Var var) const {
    if (!model_.is_link(var)) return cost_scale_ * prize_costs_[var - model_.network.link_count()];
    return cost_scale_ * tick_cost_ * static_cast<double>(model_.network.links[var].time);
}

void Relaxation::index_columns() {
    for (const Var var : indexed_) column_of_[var] = no_column;
    indexed_.clear();
    for (auto& links : links_at_) links.clear();
    for (int column = 0; column < std::ssize(columns_); ++column) {
        const Var var = columns_[column].var;
        column_of_[var] = column;
        indexed_.push_back(var);
        if (!model_.is_link(var)) continue;
        const Link& link = model_.network.links[var];
        for (const Node end : {link.from, link.to}) links_at_[end].push_back({link, column});
    }
    weights_.assign(columns_.size(), 0);
    for (Row& row : rows_) row.is_written = false;
    is_indexed_ = true;
}

void Relaxation::write_term(Var var, double weight) {
    const int column = column_of_[var];
    if (column == no_column) return;
    written_.push_back(column);
    weights_[column] += weight;
}

void Relaxation::write(Row& row) {
    const Constraint& constraint = *row.constraint;
    row.less_flow_into.clear();
    if (!constraint.set.empty()) write_flow(row);
    double largest = constraint.timed ? usual_time_ : 1;
    for (const Term& term : constraint.terms) {
        write_term(term.var, static_cast<double>(term.weight));
        largest = std::max(largest, std::abs(static_cast<double>(term.weight)) / 2);
    }
    if (constraint.timed) {
        for (const Var var : indexed_) {
            if (model_.is_link(var)) write_term(var, -static_cast<double>(model_.network.links[var].time));
        }
    }
    row.scale = 1 / largest;
    row.entries.clear();
    for (const int column : written_) {
        const double weight = std::exchange(weights_[column], 0);
        if (weight != 0) row.entries.push_back({column, weight * row.scale});
    }
    budget_.charge(100 + 10 * std::ssize(written_));
    written_.clear();
    row.is_written = true;
}

void Relaxation::write_flow(Row& row) {
    const Constraint& constraint = *row.constraint;
    for (const Node node : constraint.set) inside_[node] = 1;
    const bool is_set_smaller = 2 * constraint.set.size() <= inside_.size();
    std::vector<Node>& side = row.less_flow_into;
    if (is_set_smaller) side = constraint.set;
    for (Node node = 0; !is_set_smaller && node < std::ssize(inside_); ++node) {
        if (inside_[node] == 0) side.push_back(node);
    }
    // Calls `use` once for each link at the side, with its weight in the cut and in the side's flow rows.
    const auto scan = [&](auto use) {
        for (const Node node : side) {
            budget_.charge(3 * std::ssize(links_at_[node]));
            for (const auto& [link, column] : links_at_[node]) {
                const bool from = inside_[link.from] != 0;
                const bool to = inside_[link.to] != 0;
                if (from == to && node != link.to) continue;
                const int at_from = from == is_set_smaller ? flow_of(link, true, false) : 0;
                const int at_to = to == is_set_smaller ? flow_of(link, false, true) : 0;
                use(column, flow_of(link, from, to, constraint.counts_doubled), at_from + at_to);
            }
        }
    };
    std::ptrdiff_t saved = -std::ssize(side) * (model_.shape == Shape::walk ? 2 : 1);
    if (!constraint.exact) scan([&](int, int own, int in_rows) { saved += (own != 0) - (own != in_rows); });
    const bool subtracts = saved > 0;
    scan([&](int column, int own, int in_rows) {
        const int weight = subtracts ? own - in_rows : own;
        if (weight == 0) return;
        written_.push_back(column);
        weights_[column] = weight;
    });
    for (const Node node : constraint.set) inside_[node] = 0;
    if (!subtracts) side.clear();
    for (const Node node : side) {
        for (const Term& term : model_.rows[node]->terms) write_term(term.var, -static_cast<double>(term.weight));
    }
}

Lp::Outcome Relaxation::solve(const Box& box, Work work) {
    if (!is_indexed_) index_columns();
    if (!model_.aim.by_time) weigh_prizes(box);
    std::vector<LpColumn> columns;
    columns.reserve(columns_.size());
    for (const auto& [var, standing] : columns_) {
        columns.push_back(
            {lp_cost(var), static_cast<double>(box[var].lower), static_cast<double>(box[var].upper), standing});
    }
    std::vector<LpRow> rows;
    rows.reserve(rows_.size());
    for (Row& row : rows_) {
        if (!row.is_written) write(row);
        const Constraint& constraint = *row.constraint;
        rows.push_back(
            {row.entries, static_cast<double>(constraint.least) * row.scale, constraint.exact, row.standing});
    }
    lp_.load(columns, rows);
    const Lp::Outcome outcome = lp_.solve(work);
    read_solution();
    return outcome;
}

void Relaxation::read_solution() {
    for (const Var var : point_.links) point_.values[var] = 0;
    point_.links.clear();
    const std::span<const double> values = lp_.values();
    for (int at = 0; at < std::ssize(columns_); ++at) {
        auto& [var, standing] = columns_[at];
        standing = lp_.column_standing(at);
        point_.values[var] = values[at] > lp_noise ? values[at] : 0;
        if (model_.is_link(var) && point_[var] > 0) point_.links.push_back(var);
    }
    for (int at = 0; at < std::ssize(rows_); ++at) {
        Row& row = rows_[at];
        row.standing = lp_.row_standing(at);
        row.idle_solves = row.standing == Standing::basic ? row.idle_solves + 1 : 0;
    }
}

double Relaxation::objective() const { return lp_.objective() / cost_scale_ + cost_offset_; }

void Relaxation::forget_basis() {
    for (Column& column : columns_) column.standing = Standing::at_lower;
    for (Row& row : rows_) row.standing = Standing::basic;
}

std::vector<Multiple> Relaxation::multiples(std::span<const double> duals, double factor) const {
    std::vector<Multiple> found;
    found.reserve(duals.size());
    for (std::size_t at = 0; at < duals.size(); ++at) {
        const Row& row = rows_[at];
        const double dual = duals[at] * row.scale * factor;
        found.push_back({row.constraint.get(), row.constraint->exact ? dual : std::max(dual, 0.0)});
        if (found.back().factor == 0) continue;
        for (const Node node : row.less_flow_into) found[node].factor -= dual;
    }
    return found;
}

std::vector<Multiple> Relaxation::duals() const {
    std::vector<Multiple> found = multiples(lp_.duals(), 1 / cost_scale_);
    if (!model_.aim.by_time) found[model_.time_row].factor += tick_cost_;
    return found;
}

std::vector<Multiple> Relaxation::ray(bool surely) {
    const std::vector<double> weights = surely ? lp_.ray_by_least_breach() : lp_.ray();
    double largest = lp_noise;
    for (const double weight : weights) largest = std::max(largest, std::abs(weight));
    // As large as duals, so that the same links are attractive, and large enough to survive rounding.
    return multiples(weights, std::max(usual_time_, usual_lp_cost / cost_scale_) / largest);
}

std::vector<std::array<double, 2>> Relaxation::probe(std::span<const Var> vars, int pivots, double cutoff) {
    std::vector<int> columns;
    for (const Var var : vars) columns.push_back(column_of_[var]);
    auto rises = lp_.probe(columns, pivots, lp_.objective() + (cutoff - objective()) * cost_scale_);
    for (auto& both : rises) both = {both[0] / cost_scale_, both[1] / cost_scale_};
    return rises;
}

int Relaxation::add_links(const Certificate& certificate, const Box& box, std::span<const Var> live) {
    std::vector<std::pair<double, Var>> attractive;
    for (const Var var : live) {
        if (box[var].upper == 0 || column_of_[var] != no_column || !certificate.would_lower_bound(var)) continue;
        const double cost = certificate.reduced_cost(var);
        if (cost * cost_scale_ < attractive_lp_cost) attractive.emplace_back(cost, var);
    }
    budget_.charge(2 * std::ssize(live) + 30 * std::ssize(attractive));
    const std::ptrdiff_t looked_at = std::min(std::ssize(attractive), links_looked_at_a_node * std::ssize(inside_));
    std::nth_element(attractive.begin(), attractive.begin() + looked_at, attractive.end());
    attractive.resize(looked_at);
    std::ranges::sort(attractive);
    // One node's wrong dual makes all its links look good, and a few of them mend it.
    constexpr int most_at_a_node = 3;
    std::vector<int> added_at(inside_.size());
    const std::size_t before = columns_.size();
    for (const auto& [cost, var] : attractive) {
        const Link& link = model_.network.links[var];
        if (std::max(added_at[link.from], added_at[link.to]) >= most_at_a_node) continue;
        for (const Node end : {link.from, link.to}) added_at[end] += model_.network.is_gate(end) ? 0 : 1;
        columns_.push_back({var, Standing::at_lower});
        is_indexed_ = false;
    }
    return static_cast<int>(columns_.size() - before);
}

void Relaxation::add_cuts(std::vector<Constraint> cuts) {
    for (Constraint& cut : cuts) rows_.push_back({std::make_shared<const Constraint>(std::move(cut))});
}

void Relaxation::drop_idle_cuts(int solves) {
    const auto is_idle = [&](const Row& row) { return row.idle_solves >= solves; };
    rows_.erase(std::remove_if(rows_.begin() + std::ssize(model_.rows), rows_.end(), is_idle), rows_.end());
}

void Relaxation::drop_idle_links(const Box& box) {
    const std::span<const double> costs = lp_.reduced_costs();
    const auto is_unused = [&](const Column& column) {
        return model_.is_link(column.var) && column.standing != Standing::basic && point_[column.var] == 0 &&
               box[column.var].lower == 0;
    };
    std::vector<double> spare;
    for (const Column& column : columns_) {
        if (is_unused(column) && box[column.var].upper > 0) spare.push_back(costs[column_of_[column.var]]);
    }
    const auto most = spare_links_a_node * inside_.size();
    double dearest = HUGE_VAL;
    if (spare.size() > most) {
        std::nth_element(spare.begin(), spare.begin() + static_cast<std::ptrdiff_t>(most), spare.end());
        dearest = std::max(spare[most], trifling_lp_cost);
    }
    const auto is_idle = [&](const Column& column) {
        return is_unused(column) && (box[column.var].upper == 0 || costs[column_of_[column.var]] > dearest);
    };
    if (std::erase_if(columns_, is_idle) > 0) is_indexed_ = false;
}

Relaxation::Snapshot Relaxation::snapshot() const {
    Snapshot snapshot{columns_, {}, {}};
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        if (at >= model_.rows.size()) snapshot.cuts.push_back(rows_[at].constraint);
        snapshot.row_standings.push_back(rows_[at].standing);
    }
    return snapshot;
}

void Relaxation::restore(const Snapshot& snapshot) {
    columns_ = snapshot.columns;
    is_indexed_ = false;
    rows_.resize(snapshot.row_standings.size());
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        if (at >= model_.rows.size()) rows_[at].constraint = snapshot.cuts[at - model_.rows.size()];
        rows_[at].standing = snapshot.row_standings[at];
        rows_[at].idle_solves = 0;
    }
}

std::int64_t Relaxation::bytes() const {
    // Here, in Lp, and in Clp by rows, by columns and in the factors.
    constexpr std::int64_t bytes_an_entry = 80;
    std::int64_t entries = 0;
    for (const Row& row : rows_) entries += std::ssize(row.entries) + std::ssize(row.constraint->set) / 8;
    return bytes_an_entry * entries;
}

}  // namespace lootpath::order::proof
