#include "write/svg/icons.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "support/ids.hpp"
#include "write/svg/page.hpp"
#include "write/svg/route.hpp"
#include "write/words.hpp"

namespace lootpath::svg {
namespace {

constexpr std::string_view gold = "#ffc531";

struct NamedColour {
    /// Each with a blank on both sides.
    std::string_view words;
    std::string_view colour;
};

constexpr std::array<NamedColour, 10> kind_colours{{
    {" blue sapphire ", "#2f6fe4"},
    {" green emerald jade ", "#1a9a55"},
    {" red ruby ", "#d92d35"},
    {" cyan teal ", "#0d98a6"},
    {" brown brass bronze copper ", "#a9691f"},
    {" purple violet amethyst ", "#9350d6"},
    {" pink ", "#d94f9f"},
    {" grey gray silver iron ", "#75839a"},
    {" orange amber ", "#e56f0c"},
    {" yellow gold golden ", "#c4930a"},
}};

std::string centred_label(std::string_view label, std::string_view colour) {
    if (label.empty()) return {};
    const double size = label.size() == 1 ? 11.5 : 9.8;
    return fmt::format(
        R"(<text y="{:.1f}" font-size="{:.1f}" font-weight="700" text-anchor="middle" fill="{}">{}</text>)",
        0.36 * size, size, colour, escaped(label));
}

std::string tile_icon(std::string_view colour) {
    return fmt::format(
        R"(<rect x="-9" y="-9" width="18" height="18" rx="4" fill="{}" stroke="#fff" stroke-width="1.2"/>)",
        colour);
}

std::string arch_icon(std::string_view colour, std::string_view label) {
    constexpr std::string_view keyhole = R"(<path fill="#fff" d="M-1.3 .2a2.9 2.9 0 1 1 2.6 0l1 5h-4.6z"/>)";
    return fmt::format(
               R"(<path d="M-8.5 9.5v-10a8.5 9 0 0 1 17 0v10z" fill="{}" stroke="#fff" stroke-width="1.2"/>)",
               colour) +
           (label.empty() ? std::string(keyhole) : centred_label(label, "#fff"));
}

}  // namespace

std::string_view kind_colour(const Level& level, KindId kind) {
    if (kind == KindId::none) return gold;
    std::string word;
    for (const char letter : std::string(name_of(level, kind)) + ' ') {
        if (std::isalpha(static_cast<unsigned char>(letter)) != 0) {
            word += static_cast<char>(std::tolower(letter));
            continue;
        }
        for (const NamedColour& named : kind_colours) {
            if (named.words.find(' ' + word + ' ') != std::string_view::npos) return named.colour;
        }
        word.clear();
    }
    return kind_colours[index(kind) % kind_colours.size()].colour;
}

std::string_view darkened(std::string_view colour) { return colour == gold ? "#c98a00" : colour; }

std::string taken_icon(std::string_view colour, std::string_view label) {
    const bool is_gold = colour == gold;
    const double half_width = std::max(8.6, 2.5 + 3.3 * static_cast<double>(label.size()));
    return fmt::format(
               R"(<rect x="-{:.1f}" y="-8.6" width="{:.1f}" height="17.2" rx="8.6" fill="{}" stroke="{}"/>)",
               half_width, 2 * half_width, colour, is_gold ? "#a86f00" : "#fff") +
           centred_label(label, is_gold ? "#3d2900" : "#fff");
}

std::string left_icon(std::string_view colour) {
    return fmt::format(R"(<circle r="5" fill="#fff" stroke="{}" stroke-width="2.4"/>)", darkened(colour));
}

std::string door_icon(const Level& level, const Door& door) {
    const std::string_view colour = kind_colour(level, door.key);
    const std::string_view key = name_of(level, door.key);
    if (door.needs > 1) return arch_icon(colour, door.needs < 10 ? fmt::format("x{}", door.needs) : "9+");
    return arch_icon(colour, key.size() == 1 ? key : "");
}

std::string plain_door_icon() { return arch_icon(colour::muted, ""); }

std::string portal_icon(const Level& level, std::size_t network) {
    const std::string label(level.portals.size() > 1 ? 1 : 0, static_cast<char>('A' + network % 26));
    return fmt::format(R"(<path d="M0-10L10 0 0 10-10 0z" fill="#e2f4ff" stroke="{}" stroke-width="2"/>)",
                       colour::portal) +
           (label.empty() ? fmt::format(R"(<circle r="2.6" fill="{}"/>)", colour::portal)
                          : centred_label(label, colour::portal));
}

std::string start_icon() { return tile_icon(route_colour(0)) + centred_label("S", "#fff"); }

std::string exit_icon() { return tile_icon(route_colour(1)) + centred_label("E", "#fff"); }

std::string placed(std::string_view icon, Point at, double radius, std::string_view tooltip) {
    return fmt::format("<g transform=\"translate({:.1f} {:.1f})scale({:.2f})\"><title>{}</title>{}</g>\n", at.x,
                       at.y, radius / 9, escaped(tooltip), icon);
}

}  // namespace lootpath::svg
