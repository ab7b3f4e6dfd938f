#pragma once

#include <span>

#include "lootpath/check.hpp"

namespace lootpath {

enum class Jumps { allowed, barred };

/// `check`, for a level that is known to be valid.
Verdict replay(const Level& level, std::span<const Cell> walk, Jumps jumps);

}  // namespace lootpath
