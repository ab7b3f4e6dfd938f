#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "support/random_levels.hpp"
#include "support/rounds.hpp"
#include "walked.hpp"
#include "write/svg/lanes.hpp"

namespace lootpath {
namespace {

/// The text of its titles and labels.
std::string words_of_well_formed(const std::string& picture) {
    pugi::xml_document document;
    EXPECT_TRUE(document.load_string(picture.c_str()));
    EXPECT_TRUE(document.select_nodes("//script").empty());
    for (const pugi::xpath_node& number : document.select_nodes("//@d | //@transform | //@width | //@height")) {
        EXPECT_EQ(std::string_view(number.attribute().value()).find("nan"), std::string_view::npos);
        EXPECT_EQ(std::string_view(number.attribute().value()).find("inf"), std::string_view::npos);
    }
    return pugi::xpath_query("string(/svg)").evaluate_string(document);
}

TEST(Svg, NamesStayText) {
    Level level = parse_level("S*E");
    level.names = {"</text><script>\"&\x01\xff"};
    level.items[0].name = NameId{0};
    EXPECT_THAT(words_of_well_formed(to_svg(level, test::plan_of_letters(level, "RR"))),
                testing::HasSubstr("</text><script>\"&\\x01\ufffd"));
}

TEST(Svg, EachPassThroughACorridorHasItsOwnLane) {
    const Level level = parse_level("S.E.");
    const Plan plan = test::plan_of_letters(level, "RRRLLLRR");
    const svg::Layout layout(level, plan.path);
    const svg::Track track = svg::track_of_walk(level, layout, plan.path);
    const std::vector<svg::Point>& line = track.lines.at(0);
    ASSERT_EQ(line.size(), 6U);
    for (const std::size_t pass : {0, 2, 4}) {
        EXPECT_GT(std::abs(line[pass].y - line[(pass + 2) % 6].y), track.stroke);
        EXPECT_LT(std::abs(line[pass].y - layout.cell() / 2), layout.cell() / 2);
    }
}

TEST(Svg, StaysSmallOnAHugeMap) {
    for (const std::size_t spacing : {3, 30'000}) {
        const test::Walked walked = test::winding_corridor(1024, spacing);
        const std::string picture = to_svg(walked.level, walked.plan);
        EXPECT_LT(picture.size(), 200'000U);
        EXPECT_THAT(words_of_well_formed(picture), testing::HasSubstr("1. worth 1"));
    }
}

TEST(Svg, AnyLevelCanBeDrawn) {
    for (int seed = 0; seed < test::rounds(300); ++seed) {
        const Level level = seed % 4 == 0 ? test::random_table_level(seed) : test::random_level(seed);
        const Plan plan = solve(level);
        EXPECT_THAT(words_of_well_formed(to_svg(level, plan)),
                    testing::HasSubstr(std::string(to_string(plan.status))));
        EXPECT_THAT(words_of_well_formed(to_svg(curve(level))),
                    testing::HasSubstr(std::string(to_string(plan.status))));
        EXPECT_THAT(draw(level, plan), testing::EndsWith("\n"));
    }
}

}  // namespace
}  // namespace lootpath
