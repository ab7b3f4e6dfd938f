#include "grid/reach.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace lootpath::grid {

// A flood fill by runs along rows. Four moves are enough: the cells beside a diagonal step are open floor.
class Reach::Flood {
public:
    Flood(Reach& reach, const Level& level, Doors doors)
        : reach_(reach),
          level_(level),
          state_(reach.state_),
          waiting_(level.kinds.size()),
          jumped_(level.portals.size()) {
        IdVector<KindId, bool> is_key(level.kinds.size());
        for (const Door& door : level.doors) is_key[door.key] = true;
        for (std::size_t item = 0; item < level.items.size(); ++item) {
            const KindId kind = level.items[item].kind;
            if (kind != KindId::none && is_key[kind]) mark(level.items[item].at, Feature::key, item, special);
        }
        for (std::size_t network = 0; network < level.portals.size(); ++network) {
            for (const Cell cell : level.portals[network].cells) mark(cell, Feature::portal, network, special);
        }
        for (std::size_t door = 0; doors == Doors::need_keys && door < level.doors.size(); ++door) {
            for (const Cell cell : level.doors[door].cells) mark(cell, Feature::door, door, shut);
        }
        std::ranges::sort(features_, {}, &Feature::offset);
    }

    void run(Budget& budget) {
        seeds_.push_back(offset(*level_.start));
        while (!seeds_.empty()) {
            const std::uint32_t at = seeds_.back();
            seeds_.pop_back();
            if (state_[at] == shut) knock(at);
            if (state_[at] == special) use(at);
            if (state_[at] == plain) budget.charge(10 + 3 * fill_run(at));
        }
    }

private:
    struct Feature {
        enum Role { key, portal, door };
        std::uint32_t offset;
        Role role;
        std::size_t which;
    };

    std::uint32_t offset(Cell cell) const { return static_cast<std::uint32_t>(level_.terrain->offset(cell)); }
    std::span<const Feature> features_at(std::uint32_t at) const {
        return {std::ranges::lower_bound(features_, at, {}, &Feature::offset),
                std::ranges::upper_bound(features_, at, {}, &Feature::offset)};
    }

    void mark(Cell cell, Feature::Role role, std::size_t which, State state) {
        features_.push_back({offset(cell), role, which});
        state_[offset(cell)] = state;
    }

    void knock(std::uint32_t at) {
        for (const Feature& feature : features_at(at)) {
            if (feature.role != Feature::door) continue;
            const Door& door = level_.doors[feature.which];
            const bool opens = reach_.items_[door.key] >= door.needs;
            state_[at] = opens ? special : knocked;
            if (!opens) waiting_[door.key].emplace(door.needs, at);
        }
    }

    void use(std::uint32_t at) {
        state_[at] = plain;
        for (const Feature& feature : features_at(at)) {
            if (feature.role == Feature::key) take_key(level_.items[feature.which].kind);
            if (feature.role != Feature::portal || jumped_[feature.which]) continue;
            jumped_[feature.which] = true;
            for (const Cell cell : level_.portals[feature.which].cells) seeds_.push_back(offset(cell));
        }
    }

    void take_key(KindId kind) {
        const auto [first, last] = waiting_[kind].equal_range(++reach_.items_[kind]);
        for (auto door = first; door != last; ++door) {
            state_[door->second] = special;
            seeds_.push_back(door->second);
        }
    }

    Work fill_run(std::uint32_t at) {
        std::uint32_t first = at;
        std::uint32_t end = at;
        while (state_[first - 1] == plain) --first;
        while (state_[end] == plain) ++end;
        std::fill(&state_[first], &state_[end], reached);
        const auto stride = static_cast<std::uint32_t>(level_.terrain->stride());
        seed_along(first - 1, first);
        seed_along(end, end + 1);
        seed_along(first - stride, end - stride);
        seed_along(first + stride, end + stride);
        return end - first;
    }

    void seed_along(std::uint32_t first, std::uint32_t end) {
        State before = wall;
        for (std::uint32_t at = first; at < end; before = state_[at++]) {
            const State state = state_[at];
            if (state == special || state == shut || (state == plain && before != plain)) seeds_.push_back(at);
        }
    }

    Reach& reach_;
    const Level& level_;
    std::vector<State>& state_;
    std::vector<Feature> features_;
    std::vector<std::uint32_t> seeds_;
    /// The door cells that have been knocked on, by the number of keys that they wait for.
    IdVector<KindId, std::multimap<int, std::uint32_t>> waiting_;
    std::vector<bool> jumped_;
};

Reach::Reach(const Level& level, Budget& budget, Doors doors)
    : terrain_(*level.terrain), state_(terrain_.padded().size()), items_(level.kinds.size()) {
    std::ranges::transform(terrain_.padded(), state_.begin(),
                           [](std::uint8_t cost) { return cost == Terrain::wall ? wall : plain; });
    Flood(*this, level, doors).run(budget);
    std::ranges::fill(items_, 0);
    for (const Item& item : level.items) {
        if (item.kind != KindId::none && contains(item.at)) ++items_[item.kind];
    }
}

}  // namespace lootpath::grid
