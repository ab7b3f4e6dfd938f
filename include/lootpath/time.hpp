#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lootpath {

/// An exact length of time on a level. A tick is half a millionth, because a step is a six-place length
/// times the mean of two whole costs.
class Time {
public:
    static constexpr std::int64_t ticks_per_unit = 2'000'000;
    /// The longest limit, and the longest walk that is given out.
    static constexpr std::int64_t max_units = 1'000'000'000'000;

    constexpr Time() = default;
    static constexpr Time from_ticks(std::int64_t ticks) { return Time(ticks); }
    static constexpr Time whole(std::int64_t units) { return Time(units * ticks_per_unit); }
    /// A plain decimal from 0 to max_units with at most six places; nothing for any other text.
    static std::optional<Time> parse(std::string_view text);
    /// The same for the shortest decimal that names `number`, so 0.1 is exactly a tenth.
    static std::optional<Time> from_double(double number);

    constexpr std::int64_t ticks() const { return ticks_; }
    constexpr double to_double() const { return static_cast<double>(ticks_) / ticks_per_unit; }
    /// Every digit and no trailing zero: "12", "2.414214".
    std::string to_string() const;

    constexpr Time& operator+=(Time other) {
        ticks_ += other.ticks_;
        return *this;
    }
    friend constexpr Time operator+(Time a, Time b) { return a += b; }
    friend constexpr Time operator-(Time a, Time b) { return Time(a.ticks_ - b.ticks_); }
    friend constexpr auto operator<=>(const Time&, const Time&) = default;

private:
    explicit constexpr Time(std::int64_t ticks) : ticks_(ticks) {}
    std::int64_t ticks_ = 0;
};

}  // namespace lootpath
