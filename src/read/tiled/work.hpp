#pragma once

#include <cstdint>

#include "read/document.hpp"

namespace lootpath::read::tiled {

/// A short file can ask for endless work, such as thousands of objects that each cover the map. This counts the
/// work, in steps of about a nanosecond, and refuses the map after a second or two of it.
class Work {
public:
    /// Of cells in a row that hold the same tile.
    static constexpr std::int64_t per_streak = 12;
    static constexpr std::int64_t per_test = 32;
    static constexpr std::int64_t per_row = 16;
    static constexpr std::int64_t per_crossing = 256;
    /// Of a cell or an object that is kept in a list.
    static constexpr std::int64_t per_kept_cell = 128;
    static constexpr std::int64_t per_kept_thing = 2048;

    void charge(std::int64_t steps, const Node& cause) {
        if ((left_ -= steps) >= 0) return;
        cause.fail(
            "the map is past the limit of work for laying its tiles and objects on cells; "
            "use fewer or smaller objects, or fewer rules");
    }

private:
    std::int64_t left_ = std::int64_t{3} << 29;
};

}  // namespace lootpath::read::tiled
