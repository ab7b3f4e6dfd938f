#include <fmt/format.h>

#include "cases.hpp"
#include "console.hpp"
#include "pictures.hpp"
#include "searches.hpp"
#include "signals.hpp"

namespace lootpath::cli {
namespace {

bool wants_judge_text(const Request& request, const Case& found) {
    if (!is_judge_format(found.format) || request.json || request.draw || !request.svg_file.empty()) return false;
    // With --goal, the search may not be proving the number that the judge asks for.
    const Goal other_goal = found.format == Format::hdu1044 ? Goal::time : Goal::value;
    return found.level.rules.goal != other_goal;
}

ExitStatus print_judge_text(const Request& request, const Case& found, const Plan& plan) {
    if (plan.status == Status::optimal || plan.status == Status::impossible) {
        print(judge_text(found.format, found.number, plan));
        return ExitStatus::success;
    }
    report(fmt::format("{}not proved, so there is no answer to print; --json gives the best walk found",
                       label_of(request, found)));
    // Later answers would stand on the wrong lines.
    interrupted = true;
    return ExitStatus::undecided;
}

void print_plan(const Request& request, const Case& found, const Plan& plan, const Pictures& pictures) {
    const std::string label = label_of(request, found);
    if (request.json) {
        write_json(found.level, plan, origin_of(found), print);
    } else if (!pictures.go_to_standard_output()) {
        const bool in_full = label.empty() || request.draw;
        print(label + (in_full ? summary(found.level, plan) : summary_line(found.level, plan)));
    }
    if (request.draw) print('\n' + draw(found.level, plan, console_drawing()) + (label.empty() ? "" : "\n"));
    flush_output();
}

}  // namespace

ExitStatus run_solve(const Request& request) {
    Searches searches(request);
    Pictures pictures(request);
    return for_each_case(request, [&](const Case& found) {
        const bool for_judge = wants_judge_text(request, found);
        const Plan plan = solve(found.level, searches.begin(found.level, for_judge));
        ExitStatus status = exit_status_of(plan.status);
        if (for_judge) {
            status = print_judge_text(request, found, plan);
        } else {
            print_plan(request, found, plan, pictures);
            pictures.add([&] { return to_svg(found.level, plan); });
        }
        searches.end();
        return status;
    });
}

}  // namespace lootpath::cli
