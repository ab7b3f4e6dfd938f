// Level files, text maps, rules and flags.

#include "reading.hpp"

namespace lootpath::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string corridor = "map = 'S.*#.E'\n";

TEST(TextMap, HasTheDefaultLegendAndRules) {
    const Level level = parse_level("#S *\n$.$E\n");
    EXPECT_EQ(ground_of(level), (Rows{"#...", "...."}));
    EXPECT_EQ(level.start, (Cell{1, 0}));
    EXPECT_EQ(level.exits, (Cells{{3, 1}}));
    EXPECT_EQ(items_of(level), Rows{"3,0 1 name:*"});
    EXPECT_EQ(level.portals.at(0).cells, (Cells{{0, 1}, {2, 1}}));
    EXPECT_EQ(level.portals.at(0).jump, 0);
    EXPECT_EQ(level.rules.goal, Goal::value_then_time);
    EXPECT_EQ(level.rules.finish, Finish::exit);
    EXPECT_EQ(level.rules.moves, 4);
    EXPECT_EQ(level.rules.diagonal, Time::parse("1.414214"));
}

TEST(TextMap, LeavesOuterBlanksOutside) {
    const Level level = parse_level("\n \n    S.  \n  . . E\n   .\n\n");
    EXPECT_EQ(ground_of(level), (Rows{"##..#", ".....", "#.###"}));
    EXPECT_EQ(level.start, (Cell{2, 0}));
    EXPECT_EQ(contents("\tS.\n\t.E\n"), contents("S.\n.E\n"));
}

TEST(TextMap, CountsCharactersNotBytes) {
    const Level level =
        parse_level("map = '''\n█S💎\né.E\n'''\n[legend]\n'█' = 'wall'\n'💎' = {value = 9}\n'é' = {cost = 2}");
    EXPECT_EQ(ground_of(level), (Rows{"#..", "2.."}));
    EXPECT_EQ(items_of(level), Rows{"2,0 9 name:💎"});
}

TEST(TextMap, NamesLineCauseAndMend) {
    expect_refusals({
        {"\n  S.\n  xE\n", "line 3:3", "'x' is not in the legend", "x = \"wall\""},
        {"limit = 3\nmap = '''\nS.\n.~E\n'''", "line 4:2", "'~' is not in the legend", "\"~\" = \"wall\""},
        {"map = '''S.xE'''", "line 1:12", "'x' is not in the legend", "[legend]"},
        {"S.\n\n.E\n", "line 2:", "an empty row inside", "remove it"},
        {"S\tE\n", "line 1:2", "a tab", "use spaces"},
        {"S\x1b.E\n", "line 1:2", "'\\x1b' is a control character", "remove it"},
        {"S\xe9.E\n", "line 1:2", "not UTF-8", "save"},
        {"S.E\n.S.\n", "line 2:2", "a second start", "keep one"},
        {"..E\n", "", "no start", "start = [x, y]"},
        {"S.*\n", "", "no exit", "\"start\" or \"anywhere\""},
        {"#@a#\n", "line 1:2", "'@'", "--rules keys"},
        {" \n", "", "the map is empty", "draw one"},
    });
}

TEST(LevelFile, TakesEveryRule) {
    const Level level = parse_level(
        "goal = 'time'\nlimit = 12.000001\nmin_value = 3\nkinds = 'all'\namong = ['red, dark', 'blue']\n"
        "finish = 'start'\nmoves = 8\ndiagonal = 1.5\nstart = [1, 0]\nexit = [4, 0]\n" +
        corridor);
    EXPECT_EQ(level.rules.goal, Goal::time);
    EXPECT_EQ(level.rules.limit.value().ticks(), 24'000'002);
    EXPECT_EQ(level.rules.min_value, 3);
    EXPECT_EQ(level.rules.kinds, Rules::all_kinds);
    EXPECT_EQ(level.kinds, (Rows{"red, dark", "blue"}));
    EXPECT_EQ(level.rules.among.value().size(), 2U);
    EXPECT_EQ(level.rules.finish, Finish::start);
    EXPECT_EQ(level.rules.moves, 8);
    EXPECT_EQ(level.rules.diagonal, Time::parse("1.5"));
    EXPECT_EQ(level.start, (Cell{1, 0}));
    EXPECT_EQ(level.exits, (Cells{{4, 0}}));
}

TEST(LevelFile, NeverRoundsANumber) {
    EXPECT_EQ(parse_level("limit = 999_999_999.999999\n" + corridor).rules.limit, Time::parse("999999999.999999"));
    EXPECT_EQ(parse_level("limit = '999999999999.999999'\n" + corridor).rules.limit,
              Time::parse("999999999999.999999"));
    expect_refusals(
        {{"limit = 999999999999.999999\n" + corridor, "line 1:", "more than 15 digits", "quotes"},
         {"limit = 4.99999999999999999999\n" + corridor, "line 1:", "more than 15 digits", "at most six"},
         {"limit = 0.1234567\n" + corridor, "line 1:1", "'0.1234567'", "six places"}});
}

TEST(LevelFile, TakesTheMapInEveryKindOfString) {
    const std::string clean = contents("map = '''\nS#\n.E\n'''");
    for (const char* map : {"\"\"\"\nS#\n.E\"\"\"", "\"S#\\n.E\"", "['S#', '.E']", "'''\n  S#\n  .E\n  '''"}) {
        EXPECT_EQ(contents(std::string("map = ") + map), clean) << map;
    }
}

TEST(LevelFile, KeepsALetterAfterABrokenLine) {
    const Level level = parse_level(corridor + "[legend]\n'*' = {kind = \"\"\"a\\\n  é ж\"\"\"}");
    EXPECT_EQ(level.kinds, Rows{"aé ж"});
}

TEST(LevelFile, NamesLineCauseAndMend) {
    expect_refusals({
        {corridor + "limt = 3", "line 2:1", "'limt' is not a key", "did you mean 'limit'?"},
        {corridor + "goal = 'fast'", "line 2:1", "cannot be 'fast'", "'value-then-time'"},
        {corridor + "limit = -1", "line 2:1", "limit is '-1'", "from 0"},
        {corridor + "limit = nan", "line 2:1", "limit is", "from 0"},
        {corridor + "limit = 12:30:00", "line 2:1", "a date or a time", "write a number"},
        {corridor + "moves = 6", "line 2:1", "moves is '6'", "4 or 8"},
        {corridor + "diagonal = 2.5", "line 2:1", "diagonal is", "from 1 to 2"},
        {corridor + "kinds = ['a']", "line 2:1", "kinds is a count", "among"},
        {corridor + "start = [3, 0]", "line 2:1", "on a wall", "move it"},
        {corridor + "exit = [6, 0]", "line 2:1", "off the map", "x runs from 0 to 5"},
        {corridor + "start = [1]", "line 2:1", "must be a cell", "[3, 4]"},
        {corridor + "finish = start", "line 2:", "not valid TOML", "in quotes"},
        {corridor + "goal = 'time\n# it's é\n", "line 2:", "not valid TOML", "close the quotes"},
        {corridor + "limit\u00a0= 3", "line 2:6", "U+00A0", "plain spaces"},
        {corridor + "limit = 1\nlimit = 2", "line 3:", "not valid TOML", "each key once"},
        {corridor + "[legend]\nlimit = 3", "line 3:1", "a top-level key", "move it above"},
        {corridor + "map_file = 'a'", "line 2:1", "both map and map_file", "keep one"},
        {"limit = 3", "", "there is no map", "--rules"},
    });
}

TEST(Legend, AddsToAndOverridesTheDefault) {
    const Level level = parse_level(
        "map = 'S#*kDDppE~'\n[legend]\n'#' = {cost = 255}\n'*' = 'wall'\n'~' = {is = 'exit', cost = 3, value = 2}\n"
        "k = {kind = 'key', name = 'old key', required = true}\nD = {door = 'key', needs = 2, spends = true}\n"
        "p = {portal = 'blue', jump = 4}\nz = {kind = 'unused'}");
    EXPECT_EQ(ground_of(level), Rows{".+#......3"});
    EXPECT_EQ(level.terrain->cost({1, 0}), 255);
    EXPECT_EQ(items_of(level), (Rows{"3,0 0 kind:key name:old key required", "9,0 2 name:~"}));
    EXPECT_EQ(level.exits, (Cells{{8, 0}, {9, 0}}));
    EXPECT_EQ(level.kinds, Rows{"key"});
    ASSERT_EQ(level.doors.size(), 2U);
    EXPECT_EQ(level.doors[1].cells, (Cells{{5, 0}}));
    EXPECT_EQ(level.doors[1].needs, 2);
    EXPECT_TRUE(level.doors[1].spends);
    EXPECT_EQ(level.portals.at(0).jump, 4);
}

TEST(Legend, PairsRangesOffAndLetsASymbolWin) {
    const Level level = parse_level("map = 'S249E'\n[legend]\n4 = 'wall'\n'2-9' = {cost = '2-9'}");
    EXPECT_EQ(ground_of(level), Rows{".2#9."});
}

TEST(Legend, NamesLineCauseAndMend) {
    const std::string legend = corridor + "[legend]\n";
    expect_refusals({
        {legend + "ab = 'wall'", "line 3:1", "'ab' is not a symbol", "one Unicode character"},
        {legend + "a = 'wal'", "line 3:1", "cannot be 'wal'", "did you mean 'wall'?"},
        {legend + "a = 5", "line 3:1", "must be a table", "{ value = 5 }"},
        {legend + "a = {valeu = 1}", "line 3:6", "'valeu' is not a key", "'value'"},
        {legend + "a = {cost = 256}", "line 3:6", "cost is '256'", "from 1 to 255"},
        {legend + "a = {cost = 0}", "line 3:6", "cost is '0'", "from 1 to 255"},
        {legend + "a = {value = 1.5}", "line 3:6", "value is '1.5'", "whole number"},
        {legend + "a = {door = true}", "line 3:6", "door needs a name", "door = \"red\""},
        {legend + "a = {jump = 1}", "line 3:1", "belongs to a portal", "add portal"},
        {legend + "a = {needs = 2}", "line 3:1", "belong to a door", "add door"},
        {legend + "a = {is = 'wall', value = 1}", "line 3:1", "a wall cannot hold", "remove"},
        {legend + "S = {is = 'start', door = 'k'}", "line 3:1", "cannot be a door", "two cells"},
        {"map = '''S$pE'''\n[legend]\np = {portal = '$', jump = 1}", "line 1:12", "has jump 1", "the same jump"},
    });
}

TEST(Place, ChangesOnlyTheKeysThatItGives) {
    const Level level = parse_level(
        "map = 'S~D#E'\nplace = [{at = [1, 0], value = 4}, {at = [2, 0], needs = 3}, {at = [4, 0], cost = 2},\n"
        "{at = [3, 0], is = 'floor', kind = 'k'}]\n[legend]\n'~' = {cost = 3, value = 1}\nD = {door = 'k', spends "
        "= true}");
    EXPECT_EQ(ground_of(level), Rows{".3..2"});
    EXPECT_EQ(items_of(level), (Rows{"1,0 1 name:~", "1,0 4", "3,0 0 kind:k"}));
    EXPECT_EQ(level.exits, (Cells{{4, 0}}));
    EXPECT_EQ(level.doors.at(0).needs, 3);
    EXPECT_TRUE(level.doors.at(0).spends);
}

TEST(Place, CanBuildAWall) {
    const Level level = parse_level("map = 'SE.E'\n[[place]]\nat = [1, 0]\nis = 'wall'");
    EXPECT_EQ(ground_of(level), Rows{".#.."});
    EXPECT_EQ(level.exits, (Cells{{3, 0}}));
}

TEST(Place, NamesLineCauseAndMend) {
    const std::string place = corridor + "[[place]]\n";
    expect_refusals({
        {place + "at = [3, 0]\nvalue = 1", "line 3:1", "at 3,0 is on a wall", "is = \"floor\""},
        {place + "at = [0, -1]\nvalue = 1", "line 3:1", "off the map", "y from 0 to 0"},
        {place + "value = 1", "line 2:", "has no cell", "at = [x, y]"},
        {place + "at = [1, 0]\nneeds = 2", "line 3:1", "1,0 is none", "add door"},
        {place + "at = [2, 0]\nis = 'wall'", "", "an item at 2,0 is on a wall", "move it"},
        {place + "at = [0, 0]\ndoor = 'k'", "", "the start at 0,0 is on a door", "move it"},
        {corridor + "[place]\nat = [1, 0]", "line 2:", "[[place]]", "two brackets"},
    });
}

TEST(BuiltInRules, Keys) {
    const Level level = parse_level("#@.aSsE#\n", {.rules = "keys"});
    EXPECT_EQ(level.start, (Cell{1, 0}));
    EXPECT_EQ(items_of(level), (Rows{"3,0 0 kind:a", "5,0 0 kind:s"}));
    ASSERT_EQ(level.doors.size(), 2U);
    EXPECT_EQ(name_of(level, level.doors[0].key), "s");
    EXPECT_EQ(name_of(level, level.doors[1].key), "e");
    EXPECT_EQ(level.rules.kinds, Rules::all_kinds);
    EXPECT_EQ(level.rules.finish, Finish::anywhere);
}

TEST(BuiltInRules, Pacman) {
    const Level level = parse_level("%P Go.%\n", {.rules = "pacman"});
    EXPECT_EQ(ground_of(level), Rows{"#.....#"});
    EXPECT_EQ(items_of(level), Rows{"5,0 0 name:dot required"});
    EXPECT_EQ(level.rules.finish, Finish::anywhere);
    EXPECT_THAT(refusal("SE", {.rules = "pakman"}), HasSubstr("did you mean 'pacman'?"));
}

TEST(Flags, WinOverRulesWhichWinOverTheFile) {
    const Folder folder;
    const ReadOptions options{.rules = folder.write("rules.toml", "limit = 2\nmin_value = 2"),
                              .settings = {{"limit", "3"}}};
    const Level level = parse_level("limit = 1\nmin_value = 1\nkinds = 1\n" + corridor, options);
    EXPECT_EQ(level.rules.limit, Time::whole(3));
    EXPECT_EQ(level.rules.min_value, 2);
    EXPECT_EQ(level.rules.kinds, 1);
}

TEST(Flags, TakeValuesAsTyped) {
    const Level level = parse_level("limit = 5\n" + corridor, {.settings = {{"limit", "none"},
                                                                            {"start", "1,0"},
                                                                            {"exit", "[1, 0]"},
                                                                            {"exit", "4, 0"},
                                                                            {"goal", "Time"},
                                                                            {"among", "[\"a\", b c]"}}});
    EXPECT_FALSE(level.rules.limit);
    EXPECT_EQ(level.start, (Cell{1, 0}));
    EXPECT_EQ(level.exits, (Cells{{1, 0}, {4, 0}}));
    EXPECT_EQ(level.rules.goal, Goal::time);
    EXPECT_EQ(level.kinds, (Rows{"a", "b c"}));
    EXPECT_THAT(refusal("SE", {.settings = {{"min_value", "x"}}}),
                testing::StartsWith("--min-value: min_value is 'x'"));
    EXPECT_THAT(refusal("SE", {.settings = {{"start", "3"}}}), HasSubstr("as in 3,4"));
}

TEST(Flags, CanBeLaidOverALevelThatIsRead) {
    Level level = parse_level(corridor);
    apply_settings(level, {{"limit", "4"}, {"exit", "1,0"}});
    EXPECT_EQ(level.rules.limit, Time::whole(4));
    EXPECT_EQ(level.exits, (Cells{{1, 0}}));
    EXPECT_THROW(apply_settings(level, {{"map", "SE"}}), Error);
}

TEST(Warnings, NameWhatLooksLikeASlip) {
    const Folder folder;
    EXPECT_EQ(warnings_of(corridor), Rows{});
    EXPECT_THAT(warnings_of("map = 'SDE'\n[legend]\nD = {door = 'k'}"), ElementsAre(HasSubstr("not on the map")));
    EXPECT_THAT(warnings_of("S$E"), ElementsAre(HasSubstr("leads nowhere")));
    EXPECT_THAT(warnings_of("kinds = 1\n" + corridor), ElementsAre(HasSubstr("only 0 can count")));
    EXPECT_THAT(warnings_of("kinds = 'all'\n" + corridor), ElementsAre(HasSubstr("no kinds")));
    EXPECT_THAT(warnings_of("diagonal = 1.5\n" + corridor), ElementsAre(HasSubstr("4 moves")));
    EXPECT_THAT(warnings_of("SE", {.rules = folder.write("r.toml", "")}), ElementsAre(HasSubstr("is empty")));
    EXPECT_THAT(warnings_of("1\n1 2 0\nSE", {.rules = "keys"}), ElementsAre(HasSubstr("[legend] has no effect")));
}

}  // namespace
}  // namespace lootpath::test
