#pragma once

#include <string_view>

namespace lootpath {

/// Of the library that is linked, such as "0.1.0".
std::string_view version();

}  // namespace lootpath
