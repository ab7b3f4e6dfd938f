#include <gmock/gmock.h>

#include "walked.hpp"

namespace lootpath {
namespace {

TEST(JudgeText, IsByteForByteAndOnlyEverProved) {
    const Plan proved{.status = Status::optimal, .value = 7, .time = Time::whole(12)};
    const Plan impossible{.status = Status::impossible};
    EXPECT_EQ(judge_text(Format::hdu1044, 1, proved) + judge_text(Format::hdu1044, 2, impossible),
              "Case 1:\nThe best score is 7.\n\nCase 2:\nImpossible\n");
    EXPECT_EQ(judge_text(Format::princess, 1, proved) + judge_text(Format::princess, 2, impossible), "12\noop!\n");
    EXPECT_THROW(judge_text(Format::hdu1044, 1, {.status = Status::feasible, .value = 7}), Error);
    EXPECT_THROW(judge_text(Format::level, 1, proved), Error);
}

TEST(Json, GivesEveryFieldOnOneLine) {
    Level level = parse_level("S.E");
    level.items = {{.at = {1, 0}, .value = 1}};
    EXPECT_EQ(to_json(level, test::plan_of_letters(level, "RR"), {"a.txt", 1}),
              R"({"status":"optimal","value":1,"time":2,"value_bound":1,"time_bound":2,"path":[[0,0],[1,0],[2,0]],)"
              R"("collected":[{"at":[1,0],"time":1,"value":1,"kind":null,"name":null}],"reason":null,)"
              R"("file":"a.txt","case":1})"
              "\n");
    EXPECT_EQ(to_json(Curve{Status::feasible, {{Time::from_ticks(1), 3}}}),
              R"({"status":"feasible","points":[{"time":0.0000005,"value":3}],"reason":null})"
              "\n");
}

TEST(Json, EscapesAndMendsText) {
    const Plan plan{.status = Status::impossible, .reason = "\"\\\n\x1b\xc2\x9b é \xff\xe2z"};
    EXPECT_THAT(to_json(parse_level("SE"), plan),
                testing::HasSubstr(R"("path":null,"collected":null,"reason":"\"\\\u000a\u001b\u009b é )"
                                   "\ufffd\ufffdz\""));
}

TEST(Summary, GivesABoundOnlyWhereItIsOpenAndMatters) {
    Level level = parse_level("SE");
    const Plan plan{Status::feasible, 90, Time::whole(50), 100, Time::whole(40)};
    level.rules.goal = Goal::value;
    EXPECT_EQ(summary_line(level, plan), "feasible: value 90 (bound 100, gap 10.00%), time 50\n");
    level.rules.goal = Goal::time;
    EXPECT_EQ(summary_line(level, plan), "feasible: value 90, time 50 (bound 40, gap 20.00%)\n");
    EXPECT_EQ(progress_text(level, {Seconds(1.26)}), "1.3 s  no walk yet");
    EXPECT_THAT(summary(Curve{Status::feasible, {{Time(), 3}}}), testing::HasSubstr("not proved"));
}

TEST(Summary, StaysShortAndCannotDriveATerminal) {
    test::Walked walked = test::winding_corridor(40, 1);
    walked.level.names = {"\x1b[2J"};
    walked.level.items[0].name = NameId{0};
    for (const std::string& text : {summary(walked.level, walked.plan), summary(walked.level)}) {
        EXPECT_LT(std::ranges::count(text, '\n'), 80);
        EXPECT_THAT(text, testing::HasSubstr("\\x1b[2J"));
        EXPECT_THAT(text, testing::HasSubstr(" more\n"));
    }
}

}  // namespace
}  // namespace lootpath
