#include "support/budget.hpp"

#include <algorithm>
#include <utility>

namespace lootpath {

Budget::Budget(const Limits& limits, std::function<void()> on_poll) : on_poll_(std::move(on_poll)) {
    set_limits(limits);
}

void Budget::set_limits(const Limits& limits) {
    limits_ = limits;
    next_poll_ = std::min(spent_ + poll_interval, limits_.work);
}

Budget Budget::for_worker() const {
    Limits limits = limits_;
    limits.threads = 1;
    limits.work -= spent_;
    return Budget(limits);
}

void Budget::poll() {
    if (on_poll_) on_poll_();
    const auto raised = [](const std::atomic<bool>* flag) { return flag != nullptr && flag->load(); };
    if (spent_ >= limits_.work || raised(limits_.cancel) || raised(limits_.finished) ||
        Clock::now() >= limits_.deadline) {
        throw Interrupted();
    }
    next_poll_ = std::min(spent_ + poll_interval, limits_.work);
}

}  // namespace lootpath
