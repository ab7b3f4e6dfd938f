#include "order/local_search/evolution.hpp"

#include <cmath>

namespace lootpath::order::local {
namespace {

constexpr double solo_growth = 4;
constexpr int most_detours = 2;
/// A population holds no more stops than this in all.
constexpr std::size_t most_stops_held = 8'000'000;
constexpr int last_growing_round = 30;

}  // namespace

void Evolution::step() {
    if (!annealer_.is_done()) return annealer_.step();
    if (is_running_) {
        collect();
        advance();
    }
    start_run();
    is_running_ = true;
}

void Evolution::welcome(Member member) {
    if (!champion_ || aim_.prefers(member.standing, champion_->standing)) champion_ = std::move(member);
}

std::size_t Evolution::population_size() const {
    const std::size_t wanted = std::min(tuning::first_population << std::min(round_, 8), tuning::most_population);
    return std::clamp<std::size_t>(most_stops_held / atlas_.stop_count(), 2, wanted);
}

void Evolution::collect() {
    Member result = annealer_.best();
    if (phase_ == Phase::hastening) result.rate = champion_->rate;
    ++idle_runs_;
    if (phase_ == Phase::founding) population_.push_back(result);
    if (phase_ == Phase::breeding) {
        Member& parent = population_[runs_ % population_.size()];
        if (aim_.prefers(result.standing, parent.standing)) {
            parent = result;
            idle_runs_ = 0;
        }
    }
    welcome(std::move(result));
    ++runs_;
}

void Evolution::enter(Phase phase) {
    phase_ = phase;
    runs_ = idle_runs_ = 0;
}

void Evolution::advance() {
    const bool hastens = atlas_.problem.goal == Goal::value_then_time && aim_.is_met_by(champion_->standing);
    if (phase_ == Phase::solo) {
        if (std::cmp_greater_equal(runs_, tuning::solo_rounds)) enter(Phase::founding);
    } else if (phase_ == Phase::founding) {
        if (population_.size() >= population_size()) enter(Phase::breeding);
    } else if (phase_ == Phase::breeding) {
        if (idle_runs_ >= tuning::patience * population_.size()) enter(Phase::merging);
    } else if (phase_ == Phase::merging && runs_ < population_.size()) {
        return;
    } else if (phase_ == Phase::merging && hastens) {
        enter(Phase::hastening);
    } else {
        population_.clear();
        round_ = std::min(round_ + 1, last_growing_round);
        enter(Phase::founding);
    }
}

void Evolution::start_run() {
    const double sweeps = (atlas_.has_doors() ? tuning::founder_sweeps_with_doors : tuning::founder_sweeps) *
                          std::pow(tuning::sweep_growth, round_);
    const bool is_crowd = std::ssize(atlas_.problem.stops) > tuning::crowd;
    switch (phase_) {
        case Phase::solo:
            runs_ == 0 ? annealer_.start_afresh(aim_, 0) : annealer_.start_from(aim_, *champion_);
            return annealer_.plan(is_crowd ? tuning::warm : tuning::hot,
                                  tuning::first_sweeps * std::pow(solo_growth, runs_));
        case Phase::founding:
            annealer_.start_afresh(aim_, random_.between(0, most_detours));
            annealer_.plan(tuning::hot, sweeps);
            return annealer_.dare(atlas_.has_doors() ? random_.between(0, tuning::most_dares) : 0);
        case Phase::breeding: {
            const std::size_t count = population_.size();
            return breed(population_[runs_ % count], population_[(runs_ + 1 + random_.below(count - 1)) % count]);
        }
        case Phase::merging:
            return runs_ % 2 == 0 ? breed(*champion_, population_[runs_]) : breed(population_[runs_], *champion_);
        case Phase::hastening:
            // The well round the limit draws a tour to use all its time, so the quickest needs an aim of its own.
            annealer_.start_from({false, aim_.limit, champion_->standing.score.value}, *champion_);
            return annealer_.plan(tuning::warm, sweeps);
    }
}

void Evolution::breed(const Member& base, const Member& donor) {
    annealer_.start_between(aim_, base, donor);
    annealer_.plan(tuning::warm, tuning::child_sweeps);
}

}  // namespace lootpath::order::local
