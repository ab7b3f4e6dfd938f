// Two nodes that are joined by as much as flows into either can be merged: a broken cut that parts them is no less
// broken with both inside. That leaves a small graph. Least cuts from the root to each of its nodes, the most
// visited first, then find a broken cut if there is one; and a node that is done can serve as a source for the
// rest.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "order/branch_and_cut/cuts.hpp"
#include "order/branch_and_cut/flow.hpp"

namespace lootpath::order::proof {
namespace {

/// How strongly a growing region prefers stops that are visited more. Each finds cuts that the others miss.
constexpr std::array pulls_of_visits{0.5, 1.0, 2.0, 4.0, 10.0};

/// What flows between a cluster and one next to it.
struct Tie {
    Node other;
    double in;
    double out;
};

/// Nodes that are merged. It goes by the number of one of them.
struct Cluster {
    std::vector<Node> members;
    std::vector<Tie> ties;
    double inflow = 0;
    /// The most that one member is visited.
    double visited = 0;
};

void add_tie(Cluster& cluster, const Tie& tie) {
    const auto old = std::ranges::find(cluster.ties, tie.other, &Tie::other);
    if (old == cluster.ties.end()) return cluster.ties.push_back(tie);
    old->in += tie.in;
    old->out += tie.out;
}

class ConnectivitySearch {
public:
    explicit ConnectivitySearch(CutSearch& search)
        : search_(search),
          model_(search.model),
          clusters_(model_.nodes.size()),
          cluster_of_(model_.nodes.size()),
          inside_(model_.nodes.size()),
          flow_(model_.network.node_count(), search.budget) {}

    void run() {
        gather();
        if (model_.shape == Shape::ring) cut_fans();
        shrink();
        adopt_unvisited();
        for (const Node cluster : alive_) {
            for (const Tie& tie : clusters_[cluster].ties) {
                if (cluster < tie.other) flow_.join(cluster, tie.other, tie.out, tie.in);
            }
        }
        flow_.set_source(root_node, true);
        for (const std::vector<Claim>& group : model_.groups) cut_off_group(group);
        cut_off_stops();
        if (search_.wanted.worth == 0) return;
        for (const double pull : pulls_of_visits) cut_off_value(pull);
    }

private:
    double visited(Node node) const { return search_.point[model_.nodes[node].first_visit]; }

    bool is_on_route(Node node) const { return node == root_node || !search_.links_at[node].empty(); }

    void gather() {
        std::iota(cluster_of_.begin(), cluster_of_.end(), 0);
        for (const Var var : search_.point.links) {
            const Link& link = search_.link(var);
            const double forwards = search_.point[var] * flow_of(link, false, true);
            const double backwards = search_.point[var] * flow_of(link, true, false);
            add_tie(clusters_[link.to], {link.from, forwards, backwards});
            add_tie(clusters_[link.from], {link.to, backwards, forwards});
            clusters_[link.to].inflow += forwards;
            clusters_[link.from].inflow += backwards;
        }
        for (Node node = 0; node < std::ssize(clusters_); ++node) {
            clusters_[node].members = {node};
            clusters_[node].visited = visited(node);
            if (node == root_node || !clusters_[node].ties.empty()) alive_.push_back(node);
        }
    }

    void shrink() {
        for (bool merged = true; std::exchange(merged, false);) {
            for (const Node cluster : alive_) {
                if (cluster != root_node && merge_a_neighbour(cluster)) merged = true;
            }
            std::erase_if(alive_, [&](Node cluster) { return clusters_[cluster].members.empty(); });
        }
    }

    bool merge_a_neighbour(Node kept) {
        Cluster& cluster = clusters_[kept];
        search_.budget.charge(20 + 5 * std::ssize(cluster.ties));
        const auto is_tight = [&](const Tie& tie) {
            const double most = std::max(cluster.inflow, clusters_[tie.other].inflow);
            return tie.other != root_node && tie.in + tie.out >= most - lp_noise;
        };
        const auto tight = std::ranges::find_if(cluster.ties, is_tight);
        if (tight == cluster.ties.end()) return false;
        const Tie between = *tight;
        const Cluster gone = std::exchange(clusters_[between.other], {});
        const bool was_broken = is_broken(cluster) || is_broken(gone);
        cluster.inflow += gone.inflow - between.in - between.out;
        cluster.visited = std::max(cluster.visited, gone.visited);
        cluster.members.insert(cluster.members.end(), gone.members.begin(), gone.members.end());
        for (const Node member : gone.members) cluster_of_[member] = kept;
        for (const Tie& tie : gone.ties) {
            std::erase_if(clusters_[tie.other].ties, [&](const Tie& back) { return back.other == between.other; });
            if (tie.other == kept) continue;
            add_tie(cluster, tie);
            add_tie(clusters_[tie.other], {kept, tie.out, tie.in});
        }
        if (!was_broken && is_broken(cluster) && cluster.members.size() > 2) propose_set(cluster.members);
        return true;
    }

    /// An unvisited node goes with the nearest visited one. Otherwise the next solution would slip through it.
    void adopt_unvisited() {
        std::vector<Node> strays;
        for (Node node = 0; node < std::ssize(clusters_); ++node) {
            if (!is_on_route(node)) strays.push_back(node);
        }
        for (std::vector<std::pair<Node, Node>> adoptions;; adoptions.clear()) {
            search_.budget.charge(30 * std::ssize(strays));
            for (const Node node : strays) {
                if (const std::optional<Node> near = nearest_placed(node))
                    adoptions.emplace_back(node, cluster_of_[*near]);
            }
            if (adoptions.empty()) return;
            for (const auto& [node, cluster] : adoptions) {
                cluster_of_[node] = cluster;
                clusters_[cluster].members.push_back(node);
            }
            std::erase_if(strays, [&](Node node) { return cluster_of_[node] != node; });
        }
    }

    std::optional<Node> nearest_placed(Node node) const {
        for (const Var var : model_.network.shortest_at[node]) {
            const Node near = search_.link(var).from + search_.link(var).to - node;
            if (!model_.network.is_gate(near) && (is_on_route(near) || cluster_of_[near] != near)) return near;
        }
        return std::nullopt;
    }

    static bool is_broken(const Cluster& cluster) { return cluster.inflow < 2 * cluster.visited - least_breach; }

    std::vector<Node> members_of(const std::vector<Node>& clusters) const {
        std::vector<Node> members;
        for (const Node cluster : clusters) {
            members.insert(members.end(), clusters_[cluster].members.begin(), clusters_[cluster].members.end());
        }
        return members;
    }

    void propose_set(std::vector<Node> set) {
        const Node best = *std::ranges::max_element(
            set, {}, [&](Node node) { return visited(node) + model_.box[model_.nodes[node].first_visit].lower; });
        search_.propose({.set = std::move(set), .terms = {{model_.nodes[best].first_visit, -2}}});
    }

    /// In a ring, a set is never the worse for holding all of a kind.
    void propose_group(std::vector<Node> set, const std::vector<Claim>& group) {
        Constraint cut;
        for (const Node node : set) inside_[node] = 1;
        for (const Claim& claim : group) {
            const bool joins = inside_[claim.node] == 0 && model_.shape == Shape::ring;
            if (joins) set.push_back(claim.node);
            if (joins || inside_[claim.node] != 0) cut.terms.push_back({claim.var, -2});
        }
        for (const Node node : set) inside_[node] = 0;
        if (std::ranges::find(set, root_node) != set.end()) return;
        cut.set = std::move(set);
        search_.propose(std::move(cut));
    }

    /// The sets of one kind and one more node.
    void cut_fans() {
        for (const std::vector<Claim>& group : model_.groups) {
            Cluster kind;
            for (const Claim& claim : group) {
                for (const Tie& tie : clusters_[claim.node].ties) add_tie(kind, tie);
            }
            for (const Tie& tie : kind.ties) {
                if (tie.in > visited(tie.other) + least_breach) propose_group({tie.other}, group);
            }
        }
    }

    void cut_off_group(const std::vector<Claim>& group) {
        std::vector<Node> side;
        for (const Claim& claim : group) {
            if (flow_.draw(cluster_of_[claim.node], 2 * search_.point[claim.var])) continue;
            side.insert(side.end(), flow_.sink_side().begin(), flow_.sink_side().end());
        }
        flow_.clear_flow();
        std::ranges::sort(side);
        side.erase(std::unique(side.begin(), side.end()), side.end());
        if (!side.empty()) propose_group(members_of(side), group);
    }

    void cut_off_stops() {
        std::ranges::stable_sort(alive_, {}, [&](Node cluster) { return -clusters_[cluster].visited; });
        for (const Node cluster : alive_) {
            const double wanted = 2 * clusters_[cluster].visited - least_breach;
            if (!flow_.draw(cluster, wanted)) propose_set(members_of(flow_.sink_side()));
            flow_.set_source(cluster, true);
        }
    }

    /// Grows a region from the root, by whatever adds least to the flow out of it, while it is worth too little.
    void cut_off_value(double pull) {
        std::vector<double> growth(clusters_.size());
        for (const Node cluster : alive_) {
            for (const Tie& tie : clusters_[cluster].ties) growth[cluster] += tie.out;
        }
        std::vector<Node> order = alive_;
        std::iter_swap(order.begin(), std::ranges::find(order, root_node));
        Wide worth = 0;
        double outflow = 0;
        std::pair<double, std::ptrdiff_t> best{2 - least_breach, 0};
        for (auto next = order.begin(); next != order.end(); ++next) {
            search_.budget.charge(2 * std::ssize(order));
            if (next != order.begin()) {
                std::iter_swap(next, std::ranges::min_element(next, order.end(), {}, [&](Node cluster) {
                                   return growth[cluster] - pull * clusters_[cluster].visited;
                               }));
            }
            for (const Node member : clusters_[*next].members)
                worth += is_on_route(member) ? model_.nodes[member].value : 0;
            if (worth >= search_.wanted.worth) break;
            outflow += growth[*next];
            for (const Tie& tie : clusters_[*next].ties) growth[tie.other] -= tie.in + tie.out;
            best = std::min(best, {outflow, next - order.begin() + 1});
        }
        if (best.second == 0) return;
        order.resize(best.second);
        propose_all_but(members_of(order));
    }

    /// The region's visited nodes must be worth too little. Its others stay in it while that holds.
    void propose_all_but(std::vector<Node> region) {
        std::stable_partition(region.begin(), region.end(), [&](Node node) { return is_on_route(node); });
        Wide worth = 0;
        for (const Node node : region) {
            if (worth + model_.nodes[node].value >= search_.wanted.worth) continue;
            worth += model_.nodes[node].value;
            inside_[node] = 1;
        }
        Constraint cut{.least = 2};
        for (Node node = 0; node < std::ssize(inside_); ++node) {
            if (std::exchange(inside_[node], 0) == 0) cut.set.push_back(node);
        }
        search_.propose(std::move(cut));
    }

    CutSearch& search_;
    const Model& model_;
    std::vector<Cluster> clusters_;
    std::vector<Node> cluster_of_;
    std::vector<Node> alive_;
    std::vector<char> inside_;
    FlowGraph flow_;
};

}  // namespace

void find_connectivity_cuts(CutSearch& search) { ConnectivitySearch(search).run(); }

}  // namespace lootpath::order::proof
