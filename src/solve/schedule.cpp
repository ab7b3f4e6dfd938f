#include "solve/schedule.hpp"

#include <algorithm>
#include <optional>

#include "order/branch_and_cut/branch_and_cut.hpp"
#include "order/local_search/local_search.hpp"
#include "order/simple_bound.hpp"
#include "order/state_search/state_search.hpp"
#include "support/threads.hpp"

namespace lootpath {

namespace {

using order::StateSearch;

/// What the state search may do before any other search is set up.
constexpr Work head_start = 30 * millisecond_of_work;
constexpr Work first_slice = millisecond_of_work / 2;
constexpr Work longest_slice = 40 * millisecond_of_work;
/// Threads are started only for a search that outlasts the first of these or, while it has no route, the second.
constexpr Work solo_work = 20 * millisecond_of_work;
constexpr Work first_route_work = 2000 * millisecond_of_work;
constexpr std::size_t most_stops_to_prove = 2500;
/// How the first second is divided, if no proof comes sooner.
constexpr Work early_proof_work = 300 * millisecond_of_work;
constexpr Work early_local_work = 700 * millisecond_of_work;
/// Past this many stops a quick proof is rare, and the local search leads for at least this long.
constexpr Work many_stops = 400 + first_ordinary_stop;
constexpr Work long_settling = 5000 * millisecond_of_work;

/// Whether the table fits in memory, and takes no more than this share of the effort.
bool table_fits(const Legs& legs, Effort& effort, double share) {
    const auto stops = static_cast<std::int64_t>(legs.stop_count());
    return stops * stops * std::int64_t{sizeof(Ticks)} <=
               std::max<std::int64_t>(effort.budget().limits().bytes / 6, 1 << 20) &&
           static_cast<double>(legs.table_work()) <= share * static_cast<double>(effort.expected_work());
}

/// The state search, if the problem is small enough for it, and the work that it has saved up.
class SmallSearch {
public:
    SmallSearch(Method method, const order::Problem& problem, Legs& legs, Budget& budget) {
        if (method == Method::local_search || method == Method::branch_and_cut) return;
        if (!legs.is_tabulated()) return;
        search_.emplace(problem, legs, budget,
                        method == Method::subset_dp     ? StateSearch::Kernels::only_subset_dp
                        : method == Method::beam_search ? StateSearch::Kernels::only_beam
                                                        : StateSearch::Kernels::both);
    }

    bool is_promising() const { return search_ && search_->is_promising(); }
    bool can_go_on() const { return search_ && search_->next_work(); }

    /// Adds to its allowance, and takes the steps that it can pay for, until `step` says that it is done.
    template <class Step>
    bool run(Work allowance, Step step) {
        saved_ += allowance;
        while (can_go_on() && *search_->next_work() <= saved_) {
            saved_ -= *search_->next_work();
            if (step(*search_)) return true;
        }
        return false;
    }

private:
    std::optional<StateSearch> search_;
    Work saved_ = 0;
};

class Schedule {
public:
    Schedule(Method method, const order::Problem& problem, Legs& legs, order::Scoreboard& board, Effort& effort)
        : method_(method),
          problem_(problem),
          legs_(legs),
          board_(board),
          effort_(effort),
          budget_(effort.budget()) {}

    void run(const std::function<void()>& before_long_search) {
        if (method_ == Method::subset_dp || method_ == Method::beam_search) return run_state_search(endless_work);
        if (method_ == Method::branch_and_cut) return run_prover(endless_work);
        if (legs_.is_tabulated()) run_state_search(small().is_promising() ? head_start : first_slice);
        // A proof of value says nothing of time, and a full plan has a bound on both.
        const bool wants_time_bound = problem_.goal == Goal::value && !effort_.options().totals_only;
        if (board_.is_settled() && !wants_time_bound) return;

        // Without the table, even simple bounds cost a search of the map, so a first route goes before them.
        if (legs_.is_tabulated()) order::post_simple_bounds(problem_, legs_, board_, budget_);
        const Work began = budget_.spent();
        while (!board_.is_settled() &&
               budget_.spent() - began < (board_.best_score() ? solo_work : first_route_work)) {
            run_round();
        }
        if (board_.is_settled() && legs_.is_tabulated()) return;

        order::post_simple_bounds(problem_, legs_, board_, budget_);
        before_long_search();
        if (!legs_.is_tabulated()) {
            run_with_workers([&] { return is_time_for_table(); });
            if (!board_.is_settled()) legs_.tabulate();
        }
        run_with_workers([] { return false; });
    }

private:
    /// The table is bought once as much has been spent without it.
    bool is_time_for_table() const {
        return budget_.spent() >= legs_.table_work() && table_fits(legs_, effort_, 0.3);
    }

    SmallSearch& small() {
        if (!small_) small_.emplace(method_, problem_, legs_, budget_);
        return *small_;
    }

    order::LocalSearch& local() {
        if (!local_) local_.emplace(problem_, legs_, board_, budget_, effort_.options().seed);
        return *local_;
    }

    void run_state_search(Work work) {
        small().run(work, [&](StateSearch& search) {
            search.step(board_);
            return board_.is_settled();
        });
    }

    bool can_prove() const {
        return method_ != Method::local_search && !prover_is_done_ && legs_.is_tabulated() &&
               problem_.stops.size() <= most_stops_to_prove;
    }

    void run_prover(Work work) {
        if (board_.is_settled() || !can_prove()) return;
        if (!prover_) {
            prover_.emplace(problem_, legs_, board_, budget_, [this](auto hint) {
                if (method_ == Method::automatic) local().steer(hint);
            });
        }
        prover_is_done_ = !prover_->run(work);
    }

    /// The local search has most of the effort until it has had time to settle down, which grows with the square
    /// of the stops. Other threads run nothing else, so then it needs little of this one.
    double local_share() const {
        const auto stops = static_cast<Work>(problem_.stops.size());
        if (!can_prove()) return 1;
        if (has_workers_) return 0.05;
        // The prover may take its part of the first second early, which is enough for most small levels.
        if (prover_work_ >= early_proof_work && local_work_ < early_local_work) return 1;
        const Work settling =
            std::max(stops * stops * 5 * microsecond_of_work, stops > many_stops ? long_settling : 0);
        return local_work_ < settling ? 0.8 : 0.15;
    }

    void run_round() {
        const auto share = [&](double part) { return static_cast<Work>(part * static_cast<double>(slice_)); };
        const Work local_slice = share(local_share());
        local().run(local_slice);
        local_work_ += local_slice;
        run_prover(slice_ - local_slice);
        prover_work_ += slice_ - local_slice;
        if (legs_.is_tabulated() && !board_.is_settled()) {
            run_state_search(share(small().is_promising() ? 4 : problem_.doors.empty() ? 0.05 : 0.3));
        }
        slice_ = std::min(slice_ + slice_ / 2, longest_slice);
        budget_.charge(microsecond_of_work);
    }

    /// Goes on with the rounds here, and with a local search on each other thread.
    template <class Until>
    void run_with_workers(Until until) {
        if (board_.is_settled()) return;
        const int threads = thread_count(budget_);
        has_workers_ = threads > 1;
        // Workers fork this copy, because the legs themselves are in use by then.
        const std::unique_ptr<Legs> idle_legs = has_workers_ ? legs_.fork(budget_) : nullptr;
        const std::uint64_t seed = effort_.options().seed + static_cast<std::uint64_t>(budget_.spent());
        std::atomic<bool> over = false;
        run_on_threads(threads, budget_, [&](int number, Budget& account) {
            if (number == 0) {
                while (!board_.is_settled() && !until()) run_round();
                over = true;
                return;
            }
            runs_to_its_end([&] {
                const std::unique_ptr<Legs> legs = idle_legs->fork(account);
                order::LocalSearch search(problem_, *legs, board_, account,
                                          seed + static_cast<std::uint64_t>(number));
                while (!over && !board_.is_settled()) {
                    search.run(first_slice);
                    account.charge(microsecond_of_work);
                }
            });
        });
    }

    Method method_;
    const order::Problem& problem_;
    Legs& legs_;
    order::Scoreboard& board_;
    Effort& effort_;
    Budget& budget_;

    std::optional<SmallSearch> small_;
    std::optional<order::LocalSearch> local_;
    std::optional<order::BranchAndCut> prover_;
    bool prover_is_done_ = false;
    bool has_workers_ = false;
    Work slice_ = first_slice;
    Work local_work_ = 0;
    Work prover_work_ = 0;
};

}  // namespace

bool should_tabulate_first(const Legs& legs, Effort& effort) {
    const Work work = legs.table_work();
    if (work <= millisecond_of_work) return true;
    if (legs.stop_count() <= 2 * StateSearch::few_things + first_ordinary_stop)
        return table_fits(legs, effort, 1.0);
    return work <= 400 * millisecond_of_work && table_fits(legs, effort, 0.15);
}

void search_for_best(Method method, const order::Problem& problem, Legs& legs, order::Scoreboard& board,
                     Effort& effort, const std::function<void()>& before_long_search) {
    Schedule(method, problem, legs, board, effort).run(before_long_search);
}

bool search_for_curve(Method method, const order::Problem& problem, Legs& legs, order::Front& front,
                      Effort& effort) {
    Budget& budget = effort.budget();
    if (table_fits(legs, effort, 0.3)) legs.tabulate();
    SmallSearch small(method, problem, legs, budget);
    const auto step = [&](StateSearch& search) { return search.step(front); };
    if (method == Method::subset_dp || method == Method::beam_search) return small.run(endless_work, step);

    if (small.run(head_start, step)) return true;
    std::uint64_t seed = effort.options().seed;
    for (Work slice = 20 * millisecond_of_work;; slice = std::min(2 * slice, endless_work / 16)) {
        if (small.run(small.is_promising() ? 8 * slice : slice / 8, step)) return true;
        order::trace_curve(problem, legs, front, budget, seed++, slice);
        budget.charge(millisecond_of_work);
    }
}

}  // namespace lootpath
