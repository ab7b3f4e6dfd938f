#pragma once

#include <algorithm>
#include <cstdlib>

namespace lootpath::test {

/// How many seeds a loop tries: `usual`, times the number in LOOTPATH_TEST_SCALE if that is set.
inline int rounds(int usual) {
    const char* scale = std::getenv("LOOTPATH_TEST_SCALE");
    return scale == nullptr ? usual : std::max(1, static_cast<int>(usual * std::strtod(scale, nullptr)));
}

}  // namespace lootpath::test
