#include "order/local_search/local_search.hpp"

#include <optional>

#include "order/local_search/evolution.hpp"

namespace lootpath::order {
namespace {

/// How often the search looks at the board, for a proof or for a better route.
constexpr Work board_interval = 200 * microsecond_of_work;
constexpr double steered_sweeps = 2;

local::Aim aim_of(const Problem& problem) {
    return {problem.goal != Goal::time && total_value(problem) > 0, problem.limit, problem.min_value};
}

/// Each stop where the route first comes to it.
local::Order first_visits(const Problem& problem, const Route& route) {
    IdVector<StopId, bool> is_seen(problem.stops.size());
    is_seen[StopId::start] = is_seen[StopId::end] = problem.shape == Shape::ring;
    local::Order order;
    for (const StopId stop : route) {
        if (!is_seen[stop]) order.push_back(stop);
        is_seen[stop] = true;
    }
    return order;
}

}  // namespace

class BoardOutlet : public local::Outlet {
public:
    BoardOutlet(Scoreboard& board, Legs& legs, const local::Aim& aim) : board_(board), legs_(legs), aim_(aim) {}

    bool wants(const Score& score) const override { return !best_ || aim_.prefers({score}, {*best_}); }
    void take(Route route, const Score& score) override {
        board_.offer(route, legs_);
        best_ = score;
    }
    /// The board's route, if it is better than any that has passed through here.
    std::optional<Found> news() {
        const std::optional<Score> score = board_.best_score();
        if (!score || !wants(*score)) return std::nullopt;
        std::optional<Found> found = board_.best();
        best_ = found->score;
        return found;
    }

private:
    Scoreboard& board_;
    Legs& legs_;
    local::Aim aim_;
    std::optional<Score> best_;
};

class LocalSearch::Search {
public:
    Search(const Problem& problem, Legs& legs, Scoreboard& board, Budget& budget, std::uint64_t seed)
        : problem_(problem),
          legs_(legs),
          board_(board),
          budget_(budget),
          random_(seed),
          aim_(aim_of(problem)),
          outlet_(board, legs, aim_) {}

    void run(Work work) {
        const Work until = budget_.spent() + std::min(work, endless_work);
        if (!open()) return;
        while (budget_.spent() < until && !board_.is_settled()) {
            adopt_news();
            const Work pause = std::min(until, budget_.spent() + board_interval);
            while (budget_.spent() < pause) evolution_->step();
        }
        is_mid_step_ = false;
    }

    void steer(std::span<const LegUse> hint) {
        if (!open()) return;
        if (!guide_) guide_.emplace(*atlas_, random_, outlet_);
        guide_->start_along(aim_, hint);
        for (guide_->plan(local::tuning::warm, steered_sweeps); !guide_->is_done();) guide_->step();
        evolution_->welcome(guide_->best());
        is_mid_step_ = false;
    }

private:
    /// Sets up on first use, and again if an interruption left a tour half changed.
    bool open() {
        if (problem_.shape == Shape::ring && problem_.stops.size() == first_ordinary_stop) {
            if (const Route empty{StopId::start, StopId::end}; assess(problem_, legs_, empty))
                board_.offer(empty, legs_);
            return false;
        }
        if (!atlas_) atlas_.emplace(problem_, legs_, budget_);
        if (!evolution_ || is_mid_step_) {
            guide_.reset();
            evolution_.emplace(*atlas_, random_, outlet_, aim_);
        }
        return is_mid_step_ = true;
    }

    void adopt_news() {
        if (!evolution_->champion()) return;
        if (const std::optional<Found> found = outlet_.news()) {
            evolution_->welcome(
                {first_visits(problem_, found->route), {found->score}, evolution_->champion()->rate});
        }
    }

    const Problem& problem_;
    Legs& legs_;
    Scoreboard& board_;
    Budget& budget_;
    Random random_;
    local::Aim aim_;
    BoardOutlet outlet_;
    std::optional<local::Atlas> atlas_;
    std::optional<local::Evolution> evolution_;
    /// Follows hints, so that the evolution's run is not disturbed.
    std::optional<local::Annealer> guide_;
    bool is_mid_step_ = false;
};

LocalSearch::LocalSearch(const Problem& problem, Legs& legs, Scoreboard& board, Budget& budget, std::uint64_t seed)
    : search_(std::make_unique<Search>(problem, legs, board, budget, seed)) {}

LocalSearch::~LocalSearch() = default;

void LocalSearch::run(Work work) { search_->run(work); }

void LocalSearch::steer(std::span<const LegUse> hint) { search_->steer(hint); }

}  // namespace lootpath::order
