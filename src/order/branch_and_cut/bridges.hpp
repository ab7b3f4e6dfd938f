#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "order/branch_and_cut/network.hpp"

namespace lootpath::order::proof {

/// Finds the links without which a layer would fall apart, by Tarjan's depth-first search.
class Bridges {
public:
    struct Bridge {
        /// The end that is further from the layer's entry.
        Node beyond;
        /// No link leads from beyond it to the gate.
        bool is_dead_end;
    };

    explicit Bridges(const Network& network)
        : network_(network),
          links_at_(network.sites.size()),
          rank_(network.sites.size()),
          found_(network.links.size()) {
        for (int at = 0; at < network.link_count(); ++at) {
            links_at_[network.links[at].from].push_back(at);
            links_at_[network.links[at].to].push_back(at);
        }
        for (Node node = 0; node < network.node_count(); ++node) {
            if (network.sites[node].role == Site::Role::entry) explore(node, -1);
        }
    }

    const std::optional<Bridge>& operator[](int link) const { return found_[link]; }

private:
    struct Subtree {
        int lowest_rank;
        bool has_gate;
    };

    Subtree explore(Node node, int came_by) {
        Subtree all{rank_[node] = ++ranked_, false};
        for (const int link : links_at_[node]) {
            if (link == came_by) continue;
            const Node next = network_.links[link].from + network_.links[link].to - node;
            Subtree part{rank_[next], false};
            if (network_.is_gate(next)) {
                part = {all.lowest_rank, true};
            } else if (rank_[next] == 0) {
                part = explore(next, link);
                if (part.lowest_rank > rank_[node]) found_[link] = Bridge{next, !part.has_gate};
            }
            all = {std::min(all.lowest_rank, part.lowest_rank), all.has_gate || part.has_gate};
        }
        return all;
    }

    const Network& network_;
    std::vector<std::vector<int>> links_at_;
    std::vector<int> rank_;
    int ranked_ = 0;
    std::vector<std::optional<Bridge>> found_;
};

}  // namespace lootpath::order::proof
