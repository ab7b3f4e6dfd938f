#pragma once

#include <string>
#include <string_view>

namespace lootpath {

/// `text` with U+FFFD for whatever is not a character that JSON and XML can hold.
std::string valid_utf8(std::string_view text);

}  // namespace lootpath
