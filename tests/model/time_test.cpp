#include "lootpath/time.hpp"

#include <gtest/gtest.h>

namespace lootpath {

TEST(Time, KeepsEveryDecimalPlace) {
    EXPECT_EQ(Time::parse("1.414214")->ticks(), 2'828'428);
    EXPECT_EQ(Time::parse("30.500000000")->to_string(), "30.5");
    EXPECT_EQ(Time::from_ticks(3).to_string(), "0.0000015");
    EXPECT_EQ(Time::from_double(0.1), Time::parse("0.1"));
}

TEST(Time, RefusesWhatItCannotHoldExactly) {
    for (const char* text : {"", ".", "-1", "1e3", "0.0000001", "1000000000000.5", "99999999999999999999", "1,5"}) {
        EXPECT_FALSE(Time::parse(text)) << text;
    }
    EXPECT_FALSE(Time::from_double(1e300));
}

}  // namespace lootpath
