#pragma once

#include <optional>
#include <vector>

#include "order/local_search/annealer.hpp"

namespace lootpath::order::local {

/// Decides which run the annealer makes next, not knowing how much time there is.
///
/// It first reheats one tour a few times, each for longer. Then it works in rounds: it anneals a population of
/// fresh tours, and crosses each with another until none improves. The best tour of the earlier rounds joins only
/// then, so that it cannot draw the others in before they have had their chance. Each round is larger than the
/// last.
class Evolution {
public:
    Evolution(Atlas& atlas, Random& random, Outlet& outlet, const Aim& aim)
        : atlas_(atlas), random_(random), annealer_(atlas, random, outlet), aim_(aim) {}

    /// One step of the annealer, or the start of its next run.
    void step();
    /// Takes in a tour from elsewhere.
    void welcome(Member member);
    const std::optional<Member>& champion() const { return champion_; }

private:
    enum class Phase { solo, founding, breeding, merging, hastening };

    void collect();
    void advance();
    void enter(Phase phase);
    void start_run();
    void breed(const Member& base, const Member& donor);
    std::size_t population_size() const;

    Atlas& atlas_;
    Random& random_;
    Annealer annealer_;
    Aim aim_;

    std::optional<Member> champion_;
    std::vector<Member> population_;
    Phase phase_ = Phase::solo;
    int round_ = 0;
    /// The runs that this phase has finished, and how many of the last of them gained nothing.
    std::size_t runs_ = 0;
    std::size_t idle_runs_ = 0;
    bool is_running_ = false;
};

}  // namespace lootpath::order::local
