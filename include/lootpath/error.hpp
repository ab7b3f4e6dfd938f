#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace lootpath {

/// Where in the input something is wrong. Lines and columns count from 1; 0 means not known.
struct Location {
    std::string file{};
    long line = 0;
    long column = 0;
};

/// Bad input or misuse. A level with no route is an answer, never an Error.
/// what() is "file:line:column: cause; mend", and is safe to print on a terminal.
class Error : public std::runtime_error {
public:
    explicit Error(std::string_view message);
    Error(const Location& where, std::string_view message);
};

/// `text` with control characters written as escapes, so that it cannot drive a terminal.
std::string printable(std::string_view text);

}  // namespace lootpath
