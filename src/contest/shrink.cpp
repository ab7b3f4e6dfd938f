// Every run that times out costs a whole time limit, so a timeout is first shrunk against a cutoff of about an
// eighth of the limit, and only the end of that trail is run in full. A hang still fails there. A slow program does
// not, but it then fails on an earlier input of the trail, or on ten copies of the last.
//
// Allowances are counted in the program's own time, so a busy machine shrinks as far as a quiet one.
#include "contest/shrink.hpp"

#include <algorithm>
#include <cmath>

#include "contest/descent.hpp"
#include "contest/series.hpp"

namespace lootpath::contest {
namespace {

/// A smaller input must pass the time limit by this factor, or it would fail only now and then.
constexpr double timing_margin = 1.3;
/// In time limits.
constexpr int usual_allowance = 15;
constexpr int cutoff_allowance = 4;
constexpr int slow_allowance = 2;
/// What starting and watching a program costs us.
constexpr Seconds cost_of_a_run{0.001};

class Shrinker {
public:
    Shrinker(const Contestant& contestant, bool strict, Failure& failure)
        : contestant_(contestant), strict_(strict), failure_(failure) {}

    void run() {
        const Input least = Series(contestant_.judge, {.size = "3x1", .cases = 1}).input(1);
        if (size_of(least).cells < size_of(failure_.input).cells && !keep_if_failing(least)) {
            start_up_ = std::min(last_cost_, limit() / 2);
        }
        if (ran_away(failure_.trial) && cost_of(failure_.trial) > share_of_one_case(timing_margin)) {
            shrink_against_a_cutoff();
        } else {
            shrink_in_full(usual_allowance);
        }
    }

private:
    static bool ran_away(const Trial& trial) {
        return trial.fault == Fault::timeout || trial.fault == Fault::too_much_memory;
    }
    static Seconds cost_of(const Trial& trial) { return trial.run.usage.busy + trial.run.usage.idle; }
    Seconds limit() const { return contestant_.limits.time; }
    /// How long a case runs alone if ten of it take `limits` time limits.
    Seconds share_of_one_case(double limits) const {
        return start_up_ + (limits * limit() - start_up_) / Judge::max_cases;
    }

    Trial attempt(const Input& input, Seconds time) {
        Trial trial = contestant_.attempt(file_of(contestant_.judge, input), {time, contestant_.limits.memory});
        last_cost_ = cost_of(trial);
        spent_ += last_cost_ + cost_of_a_run;
        return trial;
    }

    bool keep_if_failing(const Input& input, double margin = timing_margin) {
        const bool is_timeout = failure_.trial.fault == Fault::timeout;
        Trial trial = attempt(input, is_timeout ? margin * limit() : limit());
        if (!trial.fails_like(failure_.trial)) return false;
        trial.limits = contestant_.limits;
        failure_.input = input;
        failure_.trial = std::move(trial);
        return true;
    }

    std::vector<Input> descend_while(const Input& from, const std::function<bool(const Input&)>& holds,
                                     int allowance) {
        const Seconds end = spent_ + allowance * std::max(limit(), contestant_.judge.limits.time);
        const auto has_time = [&] { return spent_ < end; };
        std::vector<Input> trail = descend(contestant_.judge, from, strict_, {holds, has_time});
        failure_.is_minimal = has_time();
        return trail;
    }

    void shrink_in_full(int allowance) {
        descend_while(
            Input(failure_.input), [&](const Input& input) { return keep_if_failing(input); }, allowance);
    }

    /// The slowest case, if it bears its share of the blame, and otherwise the whole input; with a cutoff that
    /// it passes.
    std::pair<Input, Seconds> suspect() {
        const Seconds cutoff = share_of_one_case(timing_margin);
        std::pair<Input, Seconds> slowest{failure_.input, share_of_one_case(1)};
        for (const Solved& one : failure_.input) {
            if (failure_.input.size() == 1 || ran_away(attempt({one}, cutoff))) return {{one}, cutoff};
            if (last_cost_ > slowest.second) slowest = {{one}, last_cost_};
        }
        return {slowest.first, slowest.first.size() == 1 ? (slowest.second + share_of_one_case(1)) / 2 : cutoff};
    }

    void shrink_against_a_cutoff() {
        const std::pair<Input, Seconds> start = suspect();
        const auto passes_cutoff = [&](const Input& input) { return ran_away(attempt(input, start.second)); };
        const std::vector<Input> trail = descend_while(start.first, passes_cutoff, cutoff_allowance);
        if (keep_if_failing(trail.back())) return;
        const double copies = timing_margin * limit() / std::max(last_cost_ - start_up_, cost_of_a_run);

        // One case that fails alone tells more than copies of a smaller one.
        if (trail.front().size() == failure_.input.size() || keep_if_failing(trail.front())) {
            bisect(trail, [&](const Input& input) { return keep_if_failing(input); });
            return shrink_in_full(slow_allowance);
        }
        const auto keep_copies = [&](const Input& input, double count) {
            const auto cases = static_cast<std::size_t>(std::min<double>(std::ceil(count), Judge::max_cases));
            return keep_if_failing(repeated(input, cases), 1);
        };
        if (keep_copies(trail.back(), copies)) return;
        bisect(trail, [&](const Input& input) { return keep_copies(input, Judge::max_cases); });
    }

    /// Seeks the last input of a trail that is kept. The first fails, and the last does not.
    static void bisect(const std::vector<Input>& trail, const std::function<bool(const Input&)>& keep) {
        for (std::size_t fails = 0, passes = trail.size() - 1; passes - fails > 1;) {
            const std::size_t middle = (fails + passes) / 2;
            (keep(trail[middle]) ? fails : passes) = middle;
        }
    }

    const Contestant& contestant_;
    bool strict_;
    Failure& failure_;
    Seconds start_up_{};
    Seconds spent_{};
    Seconds last_cost_{};
};

}  // namespace

void shrink(const Contestant& contestant, bool strict, Failure& failure) {
    Shrinker(contestant, strict, failure).run();
}

Input repeated(const Input& input, std::size_t cases) {
    Input copies;
    for (std::size_t place = 0; place < cases; ++place) copies.push_back(input[place % input.size()]);
    return copies;
}

}  // namespace lootpath::contest
