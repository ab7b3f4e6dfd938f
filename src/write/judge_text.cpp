#include "lootpath/write.hpp"

namespace lootpath {

std::string judge_text(Format format, long number, const Plan& plan) {
    if (!is_judge_format(format)) throw Error("only hdu1044 and princess have a judge's output");
    const bool asks_time = format == Format::princess;
    const bool impossible = plan.status == Status::impossible;
    const bool proved =
        plan.status == Status::optimal && (asks_time ? plan.time.has_value() : plan.value.has_value());
    if (!proved && !impossible) throw Error("the judge's output holds only proved answers, and this one is not");

    if (asks_time) return impossible ? "oop!\n" : plan.time->to_string() + '\n';
    const std::string answer = impossible ? "Impossible" : "The best score is " + std::to_string(*plan.value) + '.';
    return (number > 1 ? "\nCase " : "Case ") + std::to_string(number) + ":\n" + answer + '\n';
}

}  // namespace lootpath
