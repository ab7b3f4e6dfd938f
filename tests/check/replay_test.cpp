#include <gmock/gmock.h>

#include "lootpath/lootpath.hpp"

namespace lootpath {
namespace {

using testing::HasSubstr;
using Walk = std::vector<Cell>;

Level level_of(const std::string& rules, const std::string& map, const std::string& legend = "") {
    return parse_level(rules + "\nmap = '''\n" + map + "\n'''\n[legend]\n" + legend, {.format = Format::level});
}

void expect_legal(const Level& level, const Walk& walk, Value value, const std::string& time) {
    const Verdict verdict = check(level, walk);
    EXPECT_TRUE(verdict.legal) << verdict.fault;
    EXPECT_EQ(verdict.value, value);
    EXPECT_EQ(verdict.time.to_string(), time);
}

void expect_fault(const Level& level, const Walk& walk, std::size_t step, const std::string& words) {
    const Verdict verdict = check(level, walk);
    EXPECT_FALSE(verdict.legal);
    EXPECT_EQ(verdict.step, step);
    EXPECT_THAT(verdict.fault, HasSubstr(words));
}

Walk along_top_row(std::initializer_list<int> columns) {
    Walk walk;
    for (const int x : columns) walk.push_back({x, 0});
    return walk;
}

TEST(Replay, CollectsEachItemOnceAndMayCrossTheExit) {
    const Level level = level_of("", "SE*~*", "'~' = { cost = 3 }");
    expect_legal(level, along_top_row({0, 1, 2, 3, 4, 3, 2, 1}), 2, "11");
    const Verdict verdict = check(level, along_top_row({0, 1, 2, 3, 4, 3, 2, 1}));
    ASSERT_EQ(verdict.collected.size(), 2U);
    EXPECT_EQ(verdict.collected[1].at, (Cell{4, 0}));
    EXPECT_EQ(verdict.collected[1].time.to_string(), "6");
}

TEST(Replay, CollectsEverythingOnTheStart) {
    Level level = level_of("finish = 'start'", "S.");
    level.items = {{.at = {0, 0}, .value = 2}, {.at = {0, 0}, .value = 3}};
    expect_legal(level, {{0, 0}}, 5, "0");
}

TEST(Replay, NamesTheFirstBadStep) {
    const Level level = level_of("", "S.#\n..E");
    EXPECT_THAT(check(level, {}).fault, HasSubstr("empty"));
    expect_fault(level, {{1, 0}}, 0, "the start is 0,0");
    expect_fault(level, {{0, 0}, {1, 0}, {2, 0}, {3, 0}}, 2, "2,0 is a wall");
    expect_fault(level, {{0, 0}, {0, -1}}, 1, "off the map");
    expect_fault(level, {{0, 0}, {2'147'483'647, -2'147'483'647}}, 1, "off the map");
    expect_fault(level, {{0, 0}, {0, 0}}, 1, "twice in a row");
    expect_fault(level, {{0, 0}, {1, 1}}, 1, "moves is 4");
    expect_fault(level, {{0, 0}, {2, 1}}, 1, "neither a step nor a jump");
    expect_fault(level, {{0, 0}, {0, 1}}, 1, "not an exit");
}

TEST(Replay, ArrivingOnTheLimitIsInTime) {
    expect_legal(level_of("limit = 2", "S.E"), along_top_row({0, 1, 2}), 0, "2");
    expect_fault(level_of("limit = 1.999999", "S.E"), along_top_row({0, 1, 2}), 2, "the limit is 1.999999");
}

TEST(Replay, DiagonalsAreExactAndCutNoCorner) {
    const Walk across{{0, 0}, {1, 1}};
    expect_legal(level_of("moves = 8\ndiagonal = 1.000001", "S.\n.~", "'~' = { is = 'exit', cost = 2 }"), across, 0,
                 "1.5000015");
    expect_fault(level_of("moves = 8", "S#\n.E"), across, 1, "corner of the wall at 1,0");
    const Level door = level_of("moves = 8", "Sk\nDE", "k = { kind = 'key' }\nD = { door = 'key' }");
    expect_fault(door, {{0, 0}, {1, 0}, {0, 0}, {0, 1}, {0, 0}, {1, 1}}, 5, "corner of the door at 0,1");
}

TEST(Replay, TouchingPortalsTakeTheCheaperOfStepAndJump) {
    expect_legal(level_of("", "S$$E"), along_top_row({0, 1, 2, 3}), 0, "2");
    expect_legal(level_of("", "S$$E", "'$' = { portal = 'p', jump = 5 }"), along_top_row({0, 1, 2, 3}), 0, "3");
    const Level corner = level_of("moves = 8", "S$#\n##$\n##E", "'$' = { portal = 'p', jump = 5 }");
    expect_legal(corner, {{0, 0}, {1, 0}, {2, 1}, {2, 2}}, 0, "7");
}

TEST(Replay, JumpsStayInTheirNetwork) {
    const Level level = level_of("", "S$#%#$%E", "'%' = { portal = 'other' }");
    expect_legal(level, along_top_row({0, 1, 5, 6, 7}), 0, "3");
    expect_fault(level, along_top_row({0, 1, 3}), 2, "neither a step nor a jump");
    expect_fault(level, along_top_row({0, 1, 1}), 2, "twice in a row");
}

TEST(Replay, SpentKeysOpenNothingMoreButStillCount) {
    const std::string legend = "k = { kind = 'key', value = 1 }\nD = { door = 'key', spends = true }";
    expect_fault(level_of("", "SkDDE", legend), along_top_row({0, 1, 2, 3}), 3, "holds 0");
    expect_legal(level_of("kinds = 1", "SkDE", legend), along_top_row({0, 1, 2, 1, 2, 3}), 1, "5");
    Level wide_door = level_of("", "SkD.E", legend);
    wide_door.doors[0].cells.push_back({3, 0});
    expect_legal(wide_door, along_top_row({0, 1, 2, 3, 4}), 1, "4");
}

TEST(Replay, ADoorGuardsItsOwnCell) {
    const std::string legend =
        "k = { kind = 'key' }\nD = { door = 'key', portal = 'p', kind = 'key' }\np = { portal = 'p' }";
    const Level level = level_of("", "kSp#DE", legend);
    expect_fault(level, along_top_row({1, 2, 4, 5}), 2, "the door at 4,0");
    expect_legal(level, along_top_row({1, 0, 1, 2, 4, 5}), 0, "4");
}

TEST(Replay, EnforcesWhatMustBeCollected) {
    const std::string legend = "a = { kind = 'a' }\nb = { kind = 'b' }\nr = { required = true }";
    const Walk walk = along_top_row({1, 2, 3, 4});
    expect_fault(level_of("", "rS..E", legend), walk, 3, "required item at 0,0");
    expect_fault(level_of("kinds = 2", "bSaaE", legend), walk, 3, "1 of the 2 kinds");
    expect_fault(level_of("kinds = 1\namong = ['b']", "bSaaE", legend), walk, 3, "0 of the 1 kinds");
    expect_fault(level_of("min_value = 2", "*S*.E"), walk, 3, "min_value is 2");
    expect_fault(level_of("finish = 'start'", ".S..."), walk, 3, "return to the start");
}

TEST(Replay, EndlessJumpingDoesNotOverflow) {
    Level level = level_of("finish = 'anywhere'", "S$#$");
    level.portals[0].jump = PortalNetwork::max_jump;
    Walk walk{{0, 0}};
    constexpr int jumps_in_time = Time::max_units / PortalNetwork::max_jump;
    for (int jump = 0; jump < jumps_in_time + 9; ++jump) walk.push_back({1 + 2 * (jump % 2), 0});
    expect_fault(level, walk, jumps_in_time + 1, "the limit is 1000000000000");
}

Level square_tour() {
    Level level{.table = std::make_shared<Table>(Table::Metric::euclidean,
                                                 std::vector<Table::Point>{{0, 0}, {3, 0}, {3, 4}, {0, 4}}),
                .start = Cell{0, 0},
                .first_node = 1};
    level.rules.finish = Finish::start;
    return level;
}

TEST(Replay, ATourPaysForItsClosingLeg) {
    Level level = square_tour();
    expect_legal(level, along_top_row({0, 1, 2}), 0, "12");
    expect_fault(level, along_top_row({0, 1, 0}), 2, "node 1 is visited twice");
    expect_fault(level, along_top_row({0, 4}), 1, "there is no node 5");
    level.rules.limit = Time::whole(11);
    expect_fault(level, along_top_row({0, 1, 2}), 2, "the time reaches 12");
    level.rules.finish = Finish::anywhere;
    expect_legal(level, along_top_row({0, 1, 2}), 0, "7");
}

TEST(Replay, ASetTourTakesExactlyOneNodeOfEachSet) {
    Level level = square_tour();
    level.start.reset();
    level.rules.goal = Goal::time;
    level.rules.kinds = Rules::all_kinds;
    for (const int node : {0, 1, 2})
        level.items.push_back({.at = {node, 0}, .kind = kind_named(level, node == 0 ? "a" : "b")});
    expect_legal(level, along_top_row({2, 0}), 0, "10");
    expect_fault(level, along_top_row({1, 0, 2}), 2, "second node of the set 'b'");
    expect_fault(level, along_top_row({1, 3}), 1, "in no set");
    expect_fault(level, along_top_row({1}), 0, "1 of the 2 kinds");
}

}  // namespace
}  // namespace lootpath
