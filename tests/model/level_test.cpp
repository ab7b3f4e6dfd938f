#include <gmock/gmock.h>

#include <algorithm>

#include "lootpath/error.hpp"
#include "lootpath/level.hpp"

namespace lootpath {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// S.#E
Level corridor() {
    Level level;
    level.terrain = std::make_shared<Terrain>(
        4, 1, [](int, std::span<std::uint8_t> costs) { costs[0] = costs[1] = costs[3] = 1; });
    level.start = Cell{0, 0};
    level.exits = {{3, 0}};
    return level;
}

template <class Change>
void expect_refused(Change change, const char* cause) {
    Level level = corridor();
    change(level);
    EXPECT_THAT([&] { validate(level); }, ThrowsMessage<Error>(HasSubstr(cause)));
}

TEST(Validate, NamesTheCause) {
    EXPECT_NO_THROW(validate(corridor()));
    expect_refused([](Level& level) { level.start = Cell{2, 0}; }, "the start at 2,0 is on a wall");
    expect_refused([](Level& level) { level.items = {{.at = {4, 0}}}; }, "off the map");
    expect_refused([](Level& level) { level.exits.clear(); }, R"("start" or "anywhere")");
    expect_refused([](Level& level) { level.doors = {{{{0, 0}}, kind_named(level, "key")}}; }, "is on a door");
    expect_refused([](Level& level) { level.items.assign(10, {.value = max_total_value}); }, "add up");
    expect_refused([](Level& level) { level.items = {{.kind = KindId{3}}}; }, "no such kind");
}

TEST(Validate, WarnsOfSlips) {
    Level level = corridor();
    level.doors = {{{{1, 0}}, kind_named(level, "brass\x1b")}};
    level.portals = {{"blue", {{0, 0}}}};
    level.rules.kinds = 1;
    EXPECT_THAT(warnings(level), ElementsAre(HasSubstr("'brass\\x1b', which is not on the map"),
                                             HasSubstr("leads nowhere"), HasSubstr("kinds is 1")));
}

TEST(Printable, EscapesWhatCouldDriveATerminal) {
    EXPECT_EQ(printable("é\x1b[2J\u009b\xe2\x80\xae\xff"), "é\\x1b[2J\\u009b\\u202e\ufffd");
}

TEST(Terrain, RefusesAHugeMapBeforeFillingIt) {
    EXPECT_THROW(Terrain(60'000, 60'000, [](int, std::span<std::uint8_t>) { FAIL(); }), Error);
}

TEST(Table, RefusesAsymmetry) {
    const auto lopsided = [] { Table(2, {Time(), Time::whole(1), Time::whole(2), Time()}); };
    EXPECT_THAT(lopsided, ThrowsMessage<Error>(HasSubstr("not symmetric")));
}

}  // namespace
}  // namespace lootpath
