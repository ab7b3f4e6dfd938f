#pragma once

#include <vector>

#include "order/branch_and_cut/network.hpp"

namespace lootpath::order::proof {

/// Small cuts by augmenting paths. It searches from the sink, so the work stays near it when sources are many.
class FlowGraph {
public:
    FlowGraph(int node_count, Budget& budget);

    void join(Node from, Node to, double forwards, double backwards);
    void set_source(Node node, bool is_source) { is_source_[node] = static_cast<char>(is_source); }
    void clear_flow();

    /// Adds `amount` to the flow from the sources to `sink`, or all that fits, and says whether it did fit.
    bool draw(Node sink, double amount);
    /// After a draw that did not fit: the nodes on the sink's side of the least cut that is nearest to it.
    const std::vector<Node>& sink_side() const { return queue_; }

private:
    /// Arcs come in pairs: the reverse of arc a is a ^ 1.
    struct Arc {
        Node from;
        int next_into_same;
        double capacity;
        double room;
    };
    Node find_source(Node sink);

    Budget& budget_;
    std::vector<Arc> arcs_;
    std::vector<int> first_into_;
    std::vector<char> is_source_;
    std::vector<int> used_;
    std::vector<Node> queue_;
    std::vector<int> towards_sink_;
    std::vector<int> seen_in_;
    int search_ = 0;
};

}  // namespace lootpath::order::proof
