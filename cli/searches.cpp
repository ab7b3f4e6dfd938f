#include "searches.hpp"

#include <algorithm>

#include "console.hpp"
#include "signals.hpp"

namespace lootpath::cli {
namespace {

/// A drawing looks at every cell, and JSON may list most of them: on a huge map, much of a short timeout.
Seconds output_time(const Request& request, const Level& level) {
    constexpr Seconds to_draw_a_cell(4e-9);
    constexpr Seconds to_list_a_cell(10e-9);
    if (!level.terrain) return Seconds(0);
    const int drawings = (request.draw ? 1 : 0) + (request.svg_file.empty() ? 0 : 1);
    const Seconds for_each_cell = to_draw_a_cell * drawings + (request.json ? to_list_a_cell : Seconds(0));
    return for_each_cell * level.terrain->width() * level.terrain->height();
}

}  // namespace

Searches::Searches(const Request& request) : request_(request), options_(request.solving) {
    catch_interrupts();
    options_.cancel = &interrupted;
    if (!shows_progress()) return;
    options_.on_progress = [this](const Progress& progress) { show_progress(progress_text(*level_, progress)); };
}

const SolveOptions& Searches::begin(const Level& level, bool for_judge_text) {
    level_ = &level;
    options_.totals_only = for_judge_text;
    options_.timeout = for_judge_text && !request_.timeout_is_given ? std::nullopt : request_.solving.timeout;
    if (options_.timeout) {
        const Seconds for_output = std::min(output_time(request_, level), *options_.timeout / 4);
        options_.timeout = std::max<Seconds>(Seconds(0), *options_.timeout - for_output - (Clock::now() - began_));
    }
    return options_;
}

void Searches::end() {
    wipe_progress();
    began_ = Clock::now();
}

}  // namespace lootpath::cli
