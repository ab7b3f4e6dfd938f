#include "order/branch_and_cut/flow.hpp"

#include <algorithm>
#include <utility>

#include "order/branch_and_cut/point.hpp"

namespace lootpath::order::proof {
namespace {
constexpr int no_arc = -1;
constexpr Node no_source = -1;
}  // namespace

FlowGraph::FlowGraph(int node_count, Budget& budget)
    : budget_(budget),
      first_into_(node_count, no_arc),
      is_source_(node_count),
      towards_sink_(node_count),
      seen_in_(node_count) {}

void FlowGraph::join(Node from, Node to, double forwards, double backwards) {
    const auto arc = static_cast<int>(arcs_.size());
    arcs_.push_back({from, std::exchange(first_into_[to], arc), forwards, forwards});
    arcs_.push_back({to, std::exchange(first_into_[from], arc + 1), backwards, backwards});
}

void FlowGraph::clear_flow() {
    for (const int used : used_) {
        for (const int arc : {used, used ^ 1}) arcs_[arc].room = arcs_[arc].capacity;
    }
    used_.clear();
}

bool FlowGraph::draw(Node sink, double amount) {
    if (is_source_[sink] != 0) return true;
    while (amount > lp_noise) {
        const Node source = find_source(sink);
        budget_.charge(20 * std::ssize(queue_));
        if (source == no_source) return false;
        const std::size_t first = used_.size();
        double step = amount;
        for (Node node = source; node != sink; node = arcs_[towards_sink_[node] ^ 1].from) {
            used_.push_back(towards_sink_[node]);
            step = std::min(step, arcs_[used_.back()].room);
        }
        for (std::size_t at = first; at < used_.size(); ++at) {
            arcs_[used_[at]].room -= step;
            arcs_[used_[at] ^ 1].room += step;
        }
        amount -= step;
    }
    return true;
}

Node FlowGraph::find_source(Node sink) {
    queue_.assign(1, sink);
    seen_in_[sink] = ++search_;
    for (std::size_t at = 0; at < queue_.size(); ++at) {
        for (int arc = first_into_[queue_[at]]; arc != no_arc; arc = arcs_[arc].next_into_same) {
            const Node from = arcs_[arc].from;
            if (arcs_[arc].room <= lp_noise || seen_in_[from] == search_) continue;
            seen_in_[from] = search_;
            towards_sink_[from] = arc;
            if (is_source_[from] != 0) return from;
            queue_.push_back(from);
        }
    }
    return no_source;
}

}  // namespace lootpath::order::proof
