#include "support/utf8.hpp"

#include <boost/locale/utf.hpp>

namespace lootpath {

std::string valid_utf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    std::string valid;
    for (auto at = text.begin(); at != text.end();) {
        auto next = at;
        const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
        const bool is_character = utf::is_valid_codepoint(code) && code != 0xfffe && code != 0xffff;
        valid += is_character ? std::string_view(at, next) : "\ufffd";
        at = utf::is_valid_codepoint(code) ? next : at + 1;
    }
    return valid;
}

}  // namespace lootpath
