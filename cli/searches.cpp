#include "searches.hpp"

#include <algorithm>

#include "console.hpp"
#include "signals.hpp"

namespace lootpath::cli {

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
    if (options_.timeout)
        options_.timeout = std::max<Seconds>(Seconds(0), *options_.timeout - (Clock::now() - began_));
    return options_;
}

void Searches::end() {
    wipe_progress();
    began_ = Clock::now();
}

}  // namespace lootpath::cli
