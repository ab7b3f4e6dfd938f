#pragma once

// The marks that stand on a map and in its legend. Each is drawn around 0,0 with a radius of about 9.

#include <string>
#include <string_view>

#include "lootpath/level.hpp"
#include "write/svg/shapes.hpp"

namespace lootpath::svg {

/// Gold for no kind. A kind whose name holds a colour, as "red key" does, gets that colour.
std::string_view kind_colour(const Level& level, KindId kind);

/// For a mark too thin to carry a pale colour.
std::string_view darkened(std::string_view colour);

/// A disc with `label` on it, which may be empty.
std::string taken_icon(std::string_view colour, std::string_view label);
std::string left_icon(std::string_view colour);
/// It bears the number of keys if it takes several, or its key's name if that is one letter, or else a keyhole.
std::string door_icon(const Level& level, const Door& door);
std::string plain_door_icon();
/// With a letter for the network, if the level has several.
std::string portal_icon(const Level& level, std::size_t network);
std::string start_icon();
std::string exit_icon();

/// `icon` at a place and size, with `tooltip` shown on hovering.
std::string placed(std::string_view icon, Point at, double radius, std::string_view tooltip);

}  // namespace lootpath::svg
