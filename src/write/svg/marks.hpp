#pragma once

#include <string>

#include "lootpath/plan.hpp"
#include "write/svg/layout.hpp"

namespace lootpath::svg {

/// The items, doors, portals, exits and start.
std::string marks(const Level& level, const Plan& plan, const Layout& layout);

}  // namespace lootpath::svg
