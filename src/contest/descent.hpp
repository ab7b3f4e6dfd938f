#pragma once

#include <functional>
#include <vector>

#include "contest/referee.hpp"

namespace lootpath::contest {

/// What a descent keeps true.
struct Property {
    std::function<bool(const Input&)> holds;
    /// Whether `holds` may still be asked.
    std::function<bool()> has_time;
};

/// Ever smaller inputs that are legal and have the property, starting with `input` itself.
std::vector<Input> descend(const Judge& judge, const Input& input, bool strict, const Property& property);

}  // namespace lootpath::contest
