#include <algorithm>
#include <span>

#include "lootpath/write.hpp"
#include "write/words.hpp"

namespace lootpath {
namespace {

using TextRow = std::vector<std::string>;

/// The first `aligned` columns are set flush right; any more follow as they are.
std::string aligned_rows(const std::vector<TextRow>& rows, std::size_t aligned) {
    std::vector<std::size_t> widths(aligned);
    for (const TextRow& row : rows) {
        for (std::size_t at = 0; at < aligned; ++at) widths[at] = std::max(widths[at], row[at].size());
    }
    std::string text;
    for (const TextRow& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            text.append(2 + (at < aligned ? widths[at] - row[at].size() : 0), ' ').append(row[at]);
        }
        text += '\n';
    }
    return text;
}

std::string pickup_rows(const Level& level, std::span<const Pickup> collected) {
    constexpr std::size_t most_rows = 40;
    std::vector<TextRow> rows{{"#", "time", "at", "item"}};
    for (const Pickup& pickup : collected.first(std::min(collected.size(), most_rows))) {
        rows.push_back({std::to_string(rows.size()), pickup.time.to_string(), write::place_text(level, pickup.at),
                        write::item_text(level, level.items[pickup.item])});
    }
    std::string text = aligned_rows(rows, 3);
    if (collected.size() > most_rows) write::append(text, "  and {} more\n", collected.size() - most_rows);
    return text;
}

}  // namespace

std::string summary(const Level& level, const Plan& plan) {
    constexpr std::size_t most_nodes = 300;
    std::string text = write::status_text(level, plan) + '\n';
    if (!plan.value && !plan.time) return text;
    text += write::totals_text(level, plan);
    if (level.rules.limit) write::append(text, ", limit {}", level.rules.limit->to_string());
    if (level.table) {
        write::append(text, ", {} of {}\n", plan.path.size(),
                      write::counted(static_cast<std::size_t>(level.table->size()), "node"));
        return text + write::tour_text(level, plan.path, most_nodes);
    }
    if (!level.items.empty() && !plan.path.empty()) {
        write::append(text, ", {} of {}", plan.collected.size(), write::counted(level.items.size(), "item"));
    }
    return text + '\n' + (plan.collected.empty() ? "" : pickup_rows(level, plan.collected));
}

std::string summary_line(const Level& level, const Plan& plan) {
    if (!plan.value && !plan.time) return write::status_text(level, plan) + '\n';
    return fmt::format("{}: {}\n", to_string(plan.status), write::totals_text(level, plan));
}

std::string summary_line(const Verdict& verdict) {
    const std::string totals = fmt::format("value {}, time {}", verdict.value, verdict.time.to_string());
    if (verdict.legal) return fmt::format("legal: {}\n", totals);
    if (!verdict.step) return fmt::format("wrong: {}\n", verdict.fault);
    return fmt::format("illegal at step {}: {} (so far: {})\n", *verdict.step, verdict.fault, totals);
}

std::string summary(const Curve& curve) {
    const std::string text = write::status_text(curve) + '\n';
    std::vector<TextRow> rows{{"time", "value"}};
    for (const CurvePoint& point : curve.points)
        rows.push_back({point.time.to_string(), std::to_string(point.value)});
    return text + (curve.points.empty() ? "" : aligned_rows(rows, 2));
}

std::string progress_text(const Level& level, const Progress& progress) {
    const std::string totals = write::totals_text(level, {.value = progress.value,
                                                          .time = progress.time,
                                                          .value_bound = progress.value_bound,
                                                          .time_bound = progress.time_bound});
    return fmt::format("{:.1f} s  {}", progress.elapsed.count(), totals.empty() ? "no walk yet" : totals);
}

}  // namespace lootpath
