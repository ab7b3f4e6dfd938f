#include "searches.hpp"

#include <algorithm>

#include "console.hpp"
#include "signals.hpp"

namespace lootpath::cli {
namespace {

/// Drawing looks at every cell, which on a huge map is a large part of a short timeout.
Seconds drawing_time(const Request& request, const Level& level) {
    constexpr Seconds for_each_cell(4e-9);
    const int drawings = (request.draw ? 1 : 0) + (request.svg_file.empty() ? 0 : 1);
    return level.terrain ? for_each_cell * drawings * level.terrain->width() * level.terrain->height() : Seconds(0);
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
        const Seconds for_drawing = std::min(drawing_time(request_, level), *options_.timeout / 4);
        options_.timeout = std::max<Seconds>(Seconds(0), *options_.timeout - for_drawing - (Clock::now() - began_));
    }
    return options_;
}

void Searches::end() {
    wipe_progress();
    began_ = Clock::now();
}

}  // namespace lootpath::cli
