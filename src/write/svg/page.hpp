#pragma once

// The frame of every picture. It brings its own paper, so it reads the same on a light or a dark page, and it has
// no ids or style sheet, so several can stand in one document.

#include <string>
#include <string_view>
#include <vector>

namespace lootpath::svg {

namespace colour {
inline constexpr std::string_view paper = "#fbf9f4";
inline constexpr std::string_view rule = "#ddd7c8";
inline constexpr std::string_view ink = "#232b3b";
inline constexpr std::string_view muted = "#667085";
inline constexpr std::string_view faded = "#a3aab8";
inline constexpr std::string_view portal = "#1596dd";
}  // namespace colour

/// Printable, and safe inside an element or an attribute.
std::string escaped(std::string_view text);

struct LegendEntry {
    /// Elements drawn around 0,0, about 18 pixels across.
    std::string icon{};
    std::string label{};
    std::string note{};
};

struct Page {
    std::string title{};
    std::string subtitle{};
    /// Elements within 0,0 to width,height.
    std::string body{};
    double width = 0;
    double height = 0;
    /// Each group begins a new row.
    std::vector<std::vector<LegendEntry>> legend{};
};

std::string document(const Page& page);

}  // namespace lootpath::svg
