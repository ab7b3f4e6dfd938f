// Delta debugging: take out the largest run of cases, rows, columns, loot or walls that leaves the property true,
// halve the run when none does, and go round until nothing changes. Every step makes the input simpler, so it ends.
// A descent can stick at a large map whose fault also shows on a tiny one, so it then looks among tiny maps.
#include "contest/descent.hpp"

#include <algorithm>
#include <unordered_set>

#include "contest/edits.hpp"
#include "contest/series.hpp"

namespace lootpath::contest {
namespace {

/// A length of run is given up after this many misses in a row, or a map that must stay large would take minutes.
constexpr int most_misses = 16;
constexpr int tiny_inputs_tried = 400;

class Descent {
public:
    Descent(const Judge& judge, const Input& input, bool strict, const Property& property)
        : judge_(judge), strict_(strict), property_(property), trail_{input} {}

    std::vector<Input> run() {
        for (std::size_t steps = 0; steps != trail_.size();) {
            steps = trail_.size();
            drop_cases();
            for (std::size_t place = 0; place < now().size(); ++place) {
                for (const Edit& edit : all_edits()) apply(edit, place);
            }
        }
        return trail_;
    }

private:
    const Input& now() const { return trail_.back(); }

    bool step_to(Input input) {
        const bool is_new = tried_.insert(std::hash<std::string>()(file_of(judge_, input).input)).second;
        if (!is_new || !property_.has_time() || !property_.holds(input)) return false;
        trail_.push_back(std::move(input));
        return true;
    }

    void try_runs(const std::function<int()>& parts, const std::function<bool(int, int)>& take_out) {
        for (int length = parts(); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
            for (int first = 0, misses = 0; first < parts() && misses < most_misses && property_.has_time();) {
                const bool hit = take_out(first, std::min(length, parts() - first));
                misses = hit ? 0 : misses + 1;
                if (!hit) first += length;
            }
        }
    }

    void drop_cases() {
        try_runs([&] { return static_cast<int>(now().size()); },
                 [&](int first, int count) {
                     Input rest = now();
                     rest.erase(rest.begin() + first, rest.begin() + first + count);
                     return !rest.empty() && step_to(std::move(rest));
                 });
    }

    void apply(const Edit& edit, std::size_t place) {
        try_runs([&] { return edit.parts(judge_, now()[place].puzzle); },
                 [&](int first, int count) {
                     const auto works = [&](const Puzzle& way) {
                         return try_case(place, way, edit.shortens_walks);
                     };
                     return std::ranges::any_of(edit.without(judge_, now()[place].puzzle, first, count), works);
                 });
    }

    bool try_case(std::size_t place, Puzzle puzzle, bool retime) {
        const std::optional<Solved> solved = admit(judge_, puzzle, strict_);
        if (!solved) return false;
        Input input = now();
        input[place] = *solved;
        if (step_to(std::move(input))) return true;
        if (!retime || !judge_.has_jewels() || !solved->plan.time) return false;
        // The fault may need a walk that ends on the limit, or just past it.
        puzzle.demand = static_cast<int>(solved->plan.time->to_double());
        return try_case(place, puzzle, false) ||
               try_case(place, {puzzle.board, puzzle.demand - 1, puzzle.values}, false);
    }

    const Judge& judge_;
    bool strict_;
    const Property& property_;
    std::vector<Input> trail_;
    std::unordered_set<std::size_t> tried_;
};

}  // namespace

std::vector<Input> descend(const Judge& judge, const Input& input, bool strict, const Property& property) {
    std::vector<Input> trail = Descent(judge, input, strict, property).run();
    const Finding::Size reached = size_of(trail.back());
    if (reached.cells <= Series::tiny_cells * reached.cases) return trail;

    const Series tiny(judge, {.size = "tiny", .cases = Judge::max_cases, .strict = strict});
    for (long number = 1; number <= tiny_inputs_tried && property.has_time(); ++number) {
        const Input fresh = tiny.input(number);
        if (!property.holds(fresh)) continue;
        const Input end = Descent(judge, fresh, strict, property).run().back();
        if (size_of(end).cases > reached.cases) continue;
        trail.push_back(end);
        break;
    }
    return trail;
}

}  // namespace lootpath::contest
