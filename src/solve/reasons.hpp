#pragma once

#include <string>

#include "solve/effort.hpp"

namespace lootpath {

/// Why a level that has been proved impossible is so, in the level's own terms.
std::string explain_impossible(const Level& level, Effort& effort);

}  // namespace lootpath
