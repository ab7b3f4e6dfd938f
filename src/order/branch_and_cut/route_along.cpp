#include <algorithm>

#include "order/branch_and_cut/network.hpp"

namespace lootpath::order::proof {

// Hierholzer's method.
Route route_along(const Network& network, std::span<const int> used) {
    std::vector<std::vector<Node>> onward(network.sites.size());
    for (const int at : used) {
        const Link& link = network.links[at];
        if (network.is_gate(link.from) && link.to == root_node) continue;
        onward[link.from].insert(onward[link.from].end(), link.doubled ? 2 : 1, link.to);
        onward[link.to].insert(onward[link.to].end(), link.doubled ? 2 : 1, link.from);
    }
    Route route;
    for (std::vector<Node> trail{root_node}; !trail.empty();) {
        const Node node = trail.back();
        if (onward[node].empty()) {
            if (!network.is_gate(node)) route.push_back(network.sites[node].stop);
            trail.pop_back();
            continue;
        }
        const Node next = onward[node].back();
        onward[node].pop_back();
        onward[next].erase(std::ranges::find(onward[next], node));
        trail.push_back(next);
    }
    std::ranges::reverse(route);
    if (!network.is_gate(network.node_count() - 1) && route.size() > 1) route.pop_back();
    if (route.front() != StopId::start) route.insert(route.begin(), StopId::start);
    route.push_back(StopId::end);
    return route;
}

}  // namespace lootpath::order::proof
