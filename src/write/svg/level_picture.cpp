#include "lootpath/write.hpp"
#include "write/svg/ground.hpp"
#include "write/svg/icons.hpp"
#include "write/svg/legend.hpp"
#include "write/svg/marks.hpp"
#include "write/svg/route.hpp"
#include "write/words.hpp"

namespace lootpath {
namespace {

std::string picture_title(const Level& level, const Plan& plan) {
    if (plan.value || plan.time) return write::totals_text(level, plan);
    if (plan.status == Status::impossible) return "no walk meets the rules";
    if (level.table) return write::counted(static_cast<std::size_t>(level.table->size()), "node");
    return fmt::format("{}×{} map, {}", level.terrain->width(), level.terrain->height(),
                       write::counted(level.items.size(), "item"));
}

std::string picture_subtitle(const Level& level, const Plan& plan, const svg::Layout& layout) {
    std::string text;
    const auto add = [&](const std::string& part) { text += (text.empty() || part.empty() ? "" : " · ") + part; };
    if (plan.status != Status::unknown) add(write::status_text(level, plan));
    if (level.rules.limit) add("limit " + level.rules.limit->to_string());
    if (level.terrain) add(write::view_text(*level.terrain, layout.view()));
    if (level.table && level.table->points().empty()) add("the table has no points, so its nodes stand in a ring");
    return text;
}

void extend(std::vector<svg::LegendEntry>& entries, const std::vector<svg::LegendEntry>& more) {
    entries.insert(entries.end(), more.begin(), more.end());
}

}  // namespace

std::string to_svg(const Level& level, const Plan& plan) {
    write::require_drawable(level, plan);
    const svg::Layout layout(level, plan.path);
    svg::Page page{.title = picture_title(level, plan),
                   .subtitle = picture_subtitle(level, plan, layout),
                   .width = layout.width(),
                   .height = layout.height()};
    std::vector<svg::LegendEntry> key;
    if (level.start) key.push_back({svg::start_icon(), "start"});
    if (!level.exits.empty()) key.push_back({svg::exit_icon(), "exit"});
    if (level.terrain) page.body = svg::ground(*level.terrain, layout);
    if (!plan.path.empty()) {
        const svg::Track track = (level.table ? svg::track_of_tour : svg::track_of_walk)(level, layout, plan.path);
        page.body += svg::route(track);
        extend(key, svg::route_legend(track));
    }
    extend(key, svg::marks_legend(level, plan));
    page.body += svg::marks(level, plan, layout);
    if (level.terrain) {
        extend(key, svg::ground_legend(*level.terrain));
        page.legend = {key, svg::item_legend(level, plan)};
        extend(page.legend.back(), svg::passage_legend(level));
    } else {
        page.legend = {key};
    }
    return svg::document(page);
}

}  // namespace lootpath
