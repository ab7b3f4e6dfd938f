#include "write/words.hpp"

#include <boost/locale/utf.hpp>
#include <cmath>

#include "lootpath/error.hpp"

namespace lootpath::write {
namespace {

/// Rounded up, so that a gap that is left never reads as 0.
std::string bound_text(std::string_view bound, double low, double high) {
    const double percent = std::max(0.01, std::ceil((high - low) / high * 10'000) / 100);
    return fmt::format(" (bound {}, gap {:.2f}%)", bound, percent);
}

std::string_view proof_text(Goal goal) {
    if (goal == Goal::value_then_time) return "no walk is worth more, and none that is worth as much is quicker";
    return goal == Goal::value ? "no walk is worth more" : "no walk is quicker";
}

std::string walkless_text(Status status, std::string_view reason) {
    if (status == Status::unknown) return "unknown: the search stopped with neither a walk nor a proof";
    return "impossible: " + (reason.empty() ? "no walk meets the rules" : printable(reason));
}

}  // namespace

std::string shortened(std::string_view text, std::size_t length) {
    std::size_t characters = 0;
    std::size_t cut = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (boost::locale::utf::utf_traits<char>::is_trail(text[at])) continue;
        if (++characters == length) cut = at;
        if (characters > length) return std::string(text.substr(0, cut)) + "…";
    }
    return std::string(text);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string place_text(const Level& level, Cell cell) {
    return level.table ? std::to_string(cell.x + level.first_node) : fmt::format("{},{}", cell.x, cell.y);
}

std::string item_name(const Level& level, const Item& item) {
    const std::string_view name = name_of(level, item.name);
    return printable(name.empty() ? name_of(level, item.kind) : name);
}

std::string item_text(const Level& level, const Item& item) {
    std::string text = item_name(level, item);
    const bool is_bare_symbol = text.size() == 1;
    if (is_bare_symbol) text = (item.name == NameId::none ? "kind " : "item ") + text;
    if (item.value > 0) append(text, "{}worth {}", text.empty() ? "" : ", ", item.value);
    if (item.required) text += text.empty() ? "required" : ", required";
    return text.empty() ? "item" : text;
}

std::string door_text(const Level& level, const Door& door) {
    return fmt::format("{} {}'{}'", door.spends ? "spends" : "needs",
                       door.needs == 1 ? "" : fmt::format("{} of ", door.needs),
                       printable(name_of(level, door.key)));
}

std::string totals_text(const Level& level, const Plan& plan) {
    const Goal goal = level.rules.goal;
    std::string text;
    const bool value_is_open = goal != Goal::time && plan.value && plan.value < plan.value_bound;
    if (plan.value && (*plan.value > 0 || value_is_open || goal == Goal::value))
        append(text, "value {}", *plan.value);
    if (value_is_open) {
        text += bound_text(std::to_string(*plan.value_bound), static_cast<double>(*plan.value),
                           static_cast<double>(*plan.value_bound));
    }
    if (!plan.time) return text;
    append(text, "{}time {}", text.empty() ? "" : ", ", plan.time->to_string());
    if (goal != Goal::value && plan.time_bound && *plan.time_bound < *plan.time) {
        text += bound_text(plan.time_bound->to_string(), plan.time_bound->to_double(), plan.time->to_double());
    }
    return text;
}

std::string status_text(const Level& level, const Plan& plan) {
    if (plan.status == Status::optimal) return fmt::format("optimal: {}", proof_text(level.rules.goal));
    if (plan.status == Status::feasible) return "feasible: a legal walk, not proved best";
    return walkless_text(plan.status, plan.reason);
}

std::string status_text(const Curve& curve) {
    if (curve.status == Status::optimal) return "optimal: each time is the least that gives its value";
    if (curve.status == Status::feasible) return "feasible: the best points that were found, not proved";
    return walkless_text(curve.status, curve.reason);
}

std::string tour_text(const Level& level, const std::vector<Cell>& tour, std::size_t most_nodes) {
    constexpr std::size_t nodes_in_a_row = 15;
    std::string text;
    for (std::size_t place = 0; place < std::min(tour.size(), most_nodes); ++place) {
        text += place == 0 ? "tour " : place % nodes_in_a_row == 0 ? "\n     " : " ";
        text += place_text(level, tour[place]);
    }
    if (tour.size() > most_nodes) append(text, "\n     and {} more", tour.size() - most_nodes);
    return text.empty() ? text : text + '\n';
}

}  // namespace lootpath::write
