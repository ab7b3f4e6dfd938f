#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lootpath::read {

/// One quick pass over TOML before the library has it. Throws Error for what is past a limit, as the library
/// recurses on nested keys and searches lists of tables.
///
/// Gives the body of a top-level `map = '''...'''` that has no escapes. The library would take a hundred times
/// longer over it than the map's own reader.
std::optional<std::string_view> screen_toml(const std::string& name, std::string_view text);

}  // namespace lootpath::read
