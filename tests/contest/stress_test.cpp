#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "contest/referee.hpp"
#include "lootpath/contest.hpp"
#include "lootpath/error.hpp"

namespace lootpath {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;
constexpr Format jewels = Format::hdu1044;
constexpr Format princess = Format::princess;

std::vector<std::string> planted(Format format, const std::string& fault) {
    return {LOOTPATH_PLANTED_SOLUTION, std::string(to_string(format)), fault};
}

/// Timeouts are tested against a short limit, to keep the tests short.
ProgramLimits hurried(Format format) { return {Seconds(0.1), judge_limits(format, {}).memory}; }

struct Planted {
    Format format;
    const char* name;
    Fault fault;
    long cases = 1;
    long most_cells = 20;
    bool strict = false;
};

class FindsAndShrinks : public testing::TestWithParam<Planted> {};

TEST_P(FindsAndShrinks, ThePlantedFault) {
    const Planted& plant = GetParam();
    StressOptions options{.inputs = {.strict = plant.strict}, .input_count = 200};
    if (plant.fault == Fault::timeout) options.limits = hurried(plant.format);
    const StressReport report = stress(plant.format, planted(plant.format, plant.name), options);
    ASSERT_TRUE(report.finding);
    const Finding& finding = *report.finding;
    SCOPED_TRACE(finding.file.input);
    EXPECT_EQ(to_string(finding.fault), to_string(plant.fault));
    EXPECT_EQ(finding.size.cases, plant.cases);
    EXPECT_LE(finding.size.cells, plant.most_cells);

    // What is left must be legal, fair, and still wrong.
    const contest::Judge& judge = contest::judge_of(plant.format);
    for (const contest::Puzzle& puzzle : contest::puzzles_in(judge, finding.file.input)) {
        EXPECT_TRUE(contest::admit(judge, puzzle, plant.strict));
    }
    options.given = {"found.in", finding.file.input};
    EXPECT_FALSE(stress(plant.format, planted(plant.format, "none"), options).finding);
    if (plant.fault == Fault::wrong_answer || plant.fault == Fault::wrong_format) {
        EXPECT_NE(finding.output, finding.file.output);
    }
}

const Planted planted_faults[] = {
    {jewels, "late-on-the-limit", Fault::wrong_answer},
    {jewels, "one-step-grace", Fault::wrong_answer},
    {jewels, "zero-is-impossible", Fault::wrong_answer},
    {jewels, "small-infinity", Fault::wrong_answer},
    {jewels, "assumes-square", Fault::wrong_answer},
    {jewels, "sums-in-float", Fault::wrong_answer},
    {jewels, "nine-jewels", Fault::wrong_answer},
    {jewels, "keeps-last-best", Fault::wrong_answer, 2},
    {jewels, "reads-nothing", Fault::wrong_answer},
    {jewels, "case-with-hash", Fault::wrong_format},
    {jewels, "blank-after-last", Fault::wrong_format},
    {jewels, "no-blank-between", Fault::wrong_format, 2},
    {jewels, "crashes-if-impossible", Fault::crash},
    {jewels, "returns-one", Fault::crash},
    {jewels, "hangs-if-sealed", Fault::timeout},
    {jewels, "child-spins", Fault::timeout},
    {jewels, "never-crosses-exit", Fault::wrong_answer, 1, 20, true},
    {jewels, "sums-in-32-bits", Fault::wrong_answer, 1, 20, true},
    {princess, "wraps-round", Fault::wrong_answer},
    {princess, "jump-takes-time", Fault::wrong_answer},
    {princess, "two-portals-only", Fault::wrong_answer},
    {princess, "four-kinds", Fault::wrong_answer},
    {princess, "misses-last-state", Fault::wrong_answer},
    {princess, "keeps-last-portals", Fault::wrong_answer, 2},
    {princess, "oops", Fault::wrong_answer},
    {princess, "hundred-columns", Fault::crash, 1, 101},
    {princess, "sleeps-if-impossible", Fault::timeout},
    {princess, "queue-grows-for-ever", Fault::too_much_memory},
    {princess, "greedy-for-memory", Fault::too_much_memory},
    {princess, "floods-output", Fault::too_much_output},
    {princess, "first-kinds-only", Fault::wrong_answer, 1, 20, true},
};

INSTANTIATE_TEST_SUITE_P(Stress, FindsAndShrinks, testing::ValuesIn(planted_faults), [](const auto& test) {
    std::string name = test.param.name;
    std::erase(name, '-');
    return name;
});

TEST(Stress, ClearsEveryReadingOfTheStatement) {
    const std::pair<Format, const char*> readings[] = {{jewels, "never-crosses-exit"},
                                                       {jewels, "sums-in-32-bits"},
                                                       {princess, "never-crosses-exit"},
                                                       {princess, "first-kinds-only"}};
    for (const auto& [format, reading] : readings) {
        const StressReport report = stress(format, planted(format, reading), {.input_count = 30});
        EXPECT_FALSE(report.finding) << reading << '\n' << report.finding->file.input;
        EXPECT_GE(report.inputs, 30);
        EXPECT_GE(report.full_size_cases, 10);
    }
}

TEST(Stress, RepeatsACaseThatIsSlowOnlyInCompany) {
    const auto command = planted(jewels, "slow-with-three-jewels");
    const StressReport report = stress(jewels, command, {.limits = hurried(jewels), .input_count = 24});
    ASSERT_TRUE(report.finding);
    EXPECT_EQ(report.finding->fault, Fault::timeout);
    EXPECT_GE(report.finding->size.cases, 3);
    EXPECT_LE(report.finding->size.cells, 6 * report.finding->size.cases);
}

TEST(Stress, TellsAHangThatEatsMemoryFromAGreedyProgram) {
    const StressOptions options{.given = GivenInput{"in", "1\n1 5 0\nS$$#E\n"}};
    const auto remarks = [&](const char* fault) {
        return stress(princess, planted(princess, fault), options).finding.value().remarks;
    };
    EXPECT_THAT(remarks("queue-grows-for-ever"), Contains(HasSubstr("looks like a hang")));
    EXPECT_THAT(remarks("greedy-for-memory"), Contains(HasSubstr("it ended after")));
}

TEST(Stress, IgnoresStandardError) {
    EXPECT_FALSE(stress(jewels, planted(jewels, "chatters"), {.input_count = 2}).finding);
}

TEST(Stress, ShrinksAGivenInputAndShowsTheRightRoute) {
    const TestFile large = generate(princess, {.family = "portals", .size = "full", .cases = 3});
    const StressReport report =
        stress(princess, planted(princess, "jump-takes-time"), {.given = GivenInput{"in", large.input}});
    ASSERT_TRUE(report.finding);
    EXPECT_EQ(report.finding->first_size.cells, 3 * 200 * 200);
    EXPECT_LE(report.finding->size.cells, 20);
    EXPECT_EQ(report.finding->plan.time->to_string() + "\n", report.finding->file.output);
    EXPECT_EQ(report.finding->plan.path.front(), report.finding->shown.level.start);
}

TEST(Stress, SaysWhenAGivenInputIsDisputed) {
    const StressOptions options{.given = GivenInput{"in", "1\n3 1 9 1\n5\n@<A\n"}};
    const StressReport report = stress(jewels, planted(jewels, "never-crosses-exit"), options);
    EXPECT_THAT(report.finding.value().remarks, Contains(HasSubstr("crosses the exit")));
}

TEST(Stress, KeepsAGivenInputThatFailsOnlyAsItIsWritten) {
    const std::string text = "1\r\n1 2 0\r\nSE\r\n";
    const StressReport report = stress(princess, planted(princess, "trips-on-crlf"), {.given = {{"in", text}}});
    EXPECT_EQ(report.finding.value().file.input, text);
    EXPECT_THAT(report.finding->remarks, Contains(HasSubstr("line ends")));
}

TEST(Stress, RefusesAGivenInputThatTheJudgeCouldNotGive) {
    const auto giving = [](const char* text) {
        return [text] { stress(princess, planted(princess, "none"), {.given = {{"mine.in", text}}}); };
    };
    EXPECT_THAT(giving("1\n1 3 1\nS7E\n"), ThrowsMessage<Error>(HasSubstr("mine.in: case 1 is past the judge's")));
    EXPECT_THAT(giving("1\n1 3 1\nS?E\n"), ThrowsMessage<Error>(HasSubstr("mine.in:3:2:")));
}

TEST(Stress, RefusesAProgramThatCannotStart) {
    EXPECT_THAT([] { stress(jewels, {"./no such program; true"}); },
                ThrowsMessage<Error>(HasSubstr("cannot start")));
    EXPECT_THAT([] { stress(jewels, {"./CMakeLists.txt"}); }, ThrowsMessage<Error>(HasSubstr("compile it first")));
    EXPECT_THROW(stress(jewels, {}), Error);
}

TEST(Stress, GivesAJavaProgramMoreRoom) {
    EXPECT_EQ(judge_limits(jewels, {"./a.out"}).memory, 32 << 20);
    EXPECT_GT(judge_limits(jewels, {"/usr/bin/java", "Main"}).memory, 512 << 20);
}

class LeavesNoProcess : public testing::Test {
protected:
    StressReport run(const char* fault, const StressOptions& options) {
        std::vector<std::string> command = planted(jewels, fault);
        command.push_back(file_);
        return stress(jewels, command, options);
    }
    bool orphan_has_started() const { return std::ifstream(file_).peek() != EOF; }

    void TearDown() override {
        EXPECT_TRUE(orphan_has_started());
        std::ifstream ids(file_);
        for (pid_t orphan = 0; ids >> orphan;) EXPECT_NE(kill(orphan, 0), 0) << orphan << " is still there";
        std::filesystem::remove(file_);
    }

private:
    std::string file_ = testing::TempDir() + "lootpath-orphans-" + std::to_string(getpid());
};

TEST_F(LeavesNoProcess, AfterARightAnswer) { EXPECT_FALSE(run("none", {.input_count = 2}).finding); }

TEST_F(LeavesNoProcess, AfterATimeout) {
    EXPECT_EQ(run("spins", {.limits = hurried(jewels)}).finding.value().fault, Fault::timeout);
}

TEST_F(LeavesNoProcess, WhenCancelled) {
    std::atomic<bool> cancel = false;
    const auto cancel_once_running = [&](const StressReport&) { cancel = orphan_has_started(); };
    const StressReport report = run("spins", {.on_progress = cancel_once_running, .cancel = &cancel});
    EXPECT_TRUE(report.cancelled);
    EXPECT_FALSE(report.finding);
}

}  // namespace
}  // namespace lootpath
