#include "write/svg/page.hpp"

#include <algorithm>
#include <cmath>

#include "lootpath/error.hpp"
#include "write/words.hpp"

namespace lootpath::svg {
namespace {

constexpr double page_margin = 24;
constexpr double least_page_width = 560;
constexpr double text_row = 18;
constexpr double legend_row = 26;
/// Of text at 13 pixels. The viewer picks the font, so this errs on the wide side.
constexpr double letter_width = 7.2;

/// In letters; a character of three bytes or more is mostly as wide as two.
double letters_in(std::string_view text) {
    return static_cast<double>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }) +
                               std::ranges::count_if(text, [](char byte) { return (byte & 0xe0) == 0xe0; }));
}

/// Moves `y` past what it adds.
void add_subtitle(std::string& out, std::string_view text, double width, double& y) {
    constexpr int most_rows = 4;
    const auto room = static_cast<std::size_t>(width / letter_width);
    for (int row = 1; !text.empty() && row <= most_rows; ++row) {
        const std::size_t end = text.size() > room && row < most_rows ? text.rfind(' ', room) : text.size();
        y += text_row;
        write::append(out, "<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", page_margin, y, colour::muted,
                      escaped(write::shortened(text.substr(0, end), room)));
        text = end < text.size() ? text.substr(end + 1) : "";
    }
}

void add_legend_group(std::string& out, const std::vector<LegendEntry>& entries, double width, double& y) {
    constexpr double icon_room = 24;
    constexpr double gap = 12;
    double x = width;
    for (const LegendEntry& entry : entries) {
        const double length = icon_room + letter_width * (letters_in(entry.label) + letters_in(entry.note) + 1);
        if (x + length > width) {
            x = 0;
            y += legend_row;
        }
        write::append(out, R"svg(<g transform="translate({:.0f} {})">{}<text x="15" y="4.5">{})svg",
                      page_margin + x + 9, y, entry.icon, escaped(entry.label));
        if (!entry.note.empty()) {
            write::append(out, R"( <tspan dx="2" fill="{}">{}</tspan>)", colour::muted, escaped(entry.note));
        }
        out += "</text></g>\n";
        x += length + gap;
    }
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char symbol : printable(text)) {
        switch (symbol) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            default: safe += symbol;
        }
    }
    return safe;
}

std::string document(const Page& page) {
    constexpr double title_letter_width = 11.5;
    const double width =
        std::ceil(std::max({page.width, least_page_width, title_letter_width * letters_in(page.title)}));
    double y = page_margin + 14;
    std::string content = fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"19\" font-weight=\"700\">{}</text>\n",
                                      page_margin, y, escaped(page.title));
    y += 3;
    add_subtitle(content, page.subtitle, width, y);
    y += 16;
    write::append(content, "<g transform=\"translate({:.0f} {})\">\n{}</g>\n",
                  page_margin + (width - page.width) / 2, y, page.body);
    y += std::ceil(page.height);
    for (const std::vector<LegendEntry>& group : page.legend) add_legend_group(content, group, width, y);

    const double whole_width = width + 2 * page_margin;
    const double whole_height = y + page_margin;
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" fill="{2}" )"
        R"(font-family="system-ui, Helvetica, Arial, sans-serif" font-size="13" stroke-linecap="round" )"
        R"(stroke-linejoin="round">
<title>{3}</title>
<rect x=".5" y=".5" width="{4}" height="{5}" rx="14" fill="{6}" stroke="{7}"/>
{8}</svg>
)",
        whole_width, whole_height, colour::ink, escaped(page.title), whole_width - 1, whole_height - 1,
        colour::paper, colour::rule, content);
}

}  // namespace lootpath::svg
