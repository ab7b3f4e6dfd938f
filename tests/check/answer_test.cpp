#include <gmock/gmock.h>

#include "lootpath/lootpath.hpp"

namespace lootpath {
namespace {

std::string verdict_on(std::string_view map, std::string_view answer) {
    return summary_line(check_answer(parse_level(map), parse_answer(answer)));
}

void expect_refused(const std::string& text, const std::string& words) {
    EXPECT_THAT([&] { parse_answer(text, {"a.txt"}); }, testing::ThrowsMessage<Error>(testing::HasSubstr(words)))
        << text;
}

TEST(Answer, EveryFormGivesTheSameReplay) {
    for (const std::string_view answer :
         {"RR", "\xef\xbb\xbf r,\r\nr \r\n", "[[0,0],[1,0],[2,0]]", "[\n [0.0, 0],\n [1, 0], [2, 0]\n]\n",
          R"({"collected":[{"at":[1,0],"time":9,"value":9}],"value":1,"time":2.0,"path":[[0,0],[1,0],[2,0]]})"}) {
        EXPECT_EQ(verdict_on("S*E", answer), "legal: value 1, time 2\n") << answer;
    }
}

TEST(Answer, LettersAreAlwaysSteps) {
    EXPECT_EQ(verdict_on("S$$E", "RRR"), "legal: value 0, time 3\n");
    EXPECT_EQ(verdict_on("S$$E", "[[0,0],[1,0],[2,0],[3,0]]"), "legal: value 0, time 2\n");
}

TEST(Answer, FalseTotalsAreAFault) {
    EXPECT_EQ(verdict_on("SE", R"({"value":3,"time":1,"path":[[0,0],[1,0]]})"),
              "wrong: the answer claims value 3, and the replay gives 0\n");
    EXPECT_EQ(verdict_on("SE", R"({"value":null,"time":0.9999999,"path":[[0,0],[1,0]]})"),
              "wrong: the answer claims time 0.9999999, and the replay gives 1\n");
}

TEST(Answer, ATourUsesTheNumbersOfTheFile) {
    Level level{
        .table = std::make_shared<Table>(Table::Metric::euclidean, std::vector<Table::Point>{{0, 0}, {3, 4}}),
        .start = Cell{0, 0},
        .first_node = 1};
    level.rules.finish = Finish::start;
    EXPECT_EQ(summary_line(check_answer(level, parse_answer(R"({"tour":[1,2]})"))), "legal: value 0, time 10\n");
    EXPECT_FALSE(check_answer(level, parse_answer("[0, 1]")).legal);
    EXPECT_THROW(check_answer(level, parse_answer("R")), Error);
    EXPECT_THROW(verdict_on("SE", "[1, 2]"), Error);
}

TEST(Answer, RefusesWhatIsNoWalk) {
    expect_refused(" \n", "empty");
    expect_refused("RR\nRX", "a.txt:2:2: this is not a step");
    expect_refused("[[0,0],\n[1,", "a.txt:2:4: the JSON is cut off");
    expect_refused("[[0,0]] x", "this is not JSON");
    expect_refused("{}", "no \"path\"");
    expect_refused(R"({"path":[],"value":"1"})", "\"value\" must be");
    expect_refused("[[0,99999999999]]", "too large");
    expect_refused("{\"a\":" + std::string(100'000, '['), "nested");
    for (const char* list :
         {"[[0]]", "[[0,0,0]]", "[[0,0.5]]", "[[0,0],1]", "[[[0,0]]]", "[null]", "[{}]", R"({"path":3})"}) {
        expect_refused(list, "list of cells");
    }
    EXPECT_EQ(parse_answer(R"({"status":"impossible","path":null})").form, Answer::Form::none);
}

TEST(Answer, SplitsIntoValuesAndLines) {
    const std::vector<AnswerText> parts = split_answers("RR\n\n[[0,0],\n[1,0]]\n{\"name\":\"\\\"]}\"}\nL");
    ASSERT_EQ(parts.size(), 4U);
    EXPECT_EQ(parts[1].text, "[[0,0],\n[1,0]]");
    EXPECT_EQ(parts[2].text, "{\"name\":\"\\\"]}\"}");
    EXPECT_EQ(parts[3].line, 6);
}

}  // namespace
}  // namespace lootpath
