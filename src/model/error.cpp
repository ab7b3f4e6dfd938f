#include "lootpath/error.hpp"

#include <fmt/format.h>

namespace lootpath {
namespace {

std::string located(const Location& where, std::string_view message) {
    std::string prefix = where.file;
    if (where.line > 0) prefix += fmt::format("{}{}", prefix.empty() ? "line " : ":", where.line);
    if (where.line > 0 && where.column > 0) prefix += fmt::format(":{}", where.column);
    return prefix.empty() ? std::string(message) : fmt::format("{}: {}", prefix, message);
}

}  // namespace

Error::Error(std::string_view message) : std::runtime_error(printable(message)) {}

Error::Error(const Location& where, std::string_view message) : Error(located(where, message)) {}

std::string printable(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool c1_control = byte(at) == 0xc2 && byte(at + 1) >= 0x80 && byte(at + 1) < 0xa0;
        if (c1_control) {
            safe += fmt::format("\\u{:04x}", byte(++at));
        } else if (byte(at) < 0x20 || byte(at) == 0x7f) {
            safe += fmt::format("\\x{:02x}", byte(at));
        } else {
            safe += text[at];
        }
    }
    return safe;
}

}  // namespace lootpath
