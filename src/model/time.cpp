#include "lootpath/time.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace lootpath {

std::optional<Time> Time::parse(std::string_view text) {
    const std::size_t point = text.find('.');
    const std::string_view units = text.substr(0, point);
    const std::string_view places = point == std::string_view::npos ? "" : text.substr(point + 1);
    if (units.empty() && places.empty()) return std::nullopt;

    std::int64_t whole_units = 0;
    for (const char digit : units) {
        if (digit < '0' || digit > '9' || whole_units > max_units) return std::nullopt;
        whole_units = whole_units * 10 + (digit - '0');
    }
    if (whole_units > max_units) return std::nullopt;
    Time time = whole(whole_units);
    std::int64_t place = ticks_per_unit;
    for (const char digit : places) {
        place /= 10;
        if (digit < '0' || digit > '9' || (place == 0 && digit != '0')) return std::nullopt;
        time.ticks_ += place * (digit - '0');
    }
    return time <= whole(max_units) ? std::optional(time) : std::nullopt;
}

std::optional<Time> Time::from_double(double number) {
    std::array<char, 32> digits{};
    const auto [end, error] = std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed);
    return error == std::errc() ? parse({digits.data(), end}) : std::nullopt;
}

std::string Time::to_string() const {
    if (ticks_ < 0) return "-" + Time(-ticks_).to_string();
    const std::int64_t rest = ticks_ % ticks_per_unit;
    if (rest == 0) return std::to_string(ticks_ / ticks_per_unit);
    std::string text = fmt::format("{}.{:07}", ticks_ / ticks_per_unit, rest * 5);
    text.erase(text.find_last_not_of('0') + 1);
    return text;
}

}  // namespace lootpath
