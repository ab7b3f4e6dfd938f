// What holds for every format: recognition, files as people save them, limits, and the row kernel.

#include "reading.hpp"
#include "support/random.hpp"
#include "support/simd.hpp"

namespace lootpath::test {
namespace {

using testing::HasSubstr;

struct Sample {
    Format format;
    std::string text;
    bool takes_a_title;
};
const std::vector<Sample> samples = {
    {Format::hdu1044, "2\n3 2 9 1\n5\n@A*\n..<\n2 1 1 0\n@<\n", true},
    {Format::princess, "1\n2 3 1\nS0#\n$$E\n", true},
    {Format::movingai, "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n", true},
    {Format::tsplib, "NAME: t\nDIMENSION: 2\nEDGE_WEIGHT_TYPE: ATT\nNODE_COORD_SECTION\n1 0 0\n2 30 4\nEOF\n",
     true},
    {Format::level, "# A cave\nlimit = 4\nmap = '''\nS.x\n#.E\n'''\n[legend]\nx = { value = 2 }\n", false},
    {Format::text, "S.*\n#.E\n", false},
};

ReadOptions options_for(const Sample& sample) {
    if (sample.format != Format::movingai) return {};
    return {.settings = {{"start", "0,0"}, {"exit", "1,1"}}};
}

TEST(Recognition, GoesByContent) {
    for (const Sample& sample : samples) {
        EXPECT_EQ(Reader::of_text(sample.text, options_for(sample)).next().value().format, sample.format);
        EXPECT_EQ(format_named(to_string(sample.format)), sample.format);
    }
    EXPECT_THROW(format_named("csv"), Error);
}

TEST(Recognition, PutsTheFlagBeforeTheExtensionBeforeTheContent) {
    const Folder folder;
    EXPECT_THAT(refusal_of_file(folder.write("a.TOML", "S.E")), HasSubstr("TOML"));
    EXPECT_THAT(refusal_of_file(folder.write("a.gtsp", "S.E")), HasSubstr("DIMENSION is missing"));
    EXPECT_EQ(refusal_of_file(folder.write("a.toml", "S.E"), {.format = Format::text}), "");
}

TEST(Recognition, TakesAMapOfDigitsForAMap) {
    const Folder folder;
    const Level level =
        parse_level("11111\n. . .\nS...E\n", {.rules = folder.write("r.toml", "[legend]\n1 = 'wall'")});
    EXPECT_EQ(ground_of(level), (Rows{"#####", ".....", "....."}));
}

TEST(SavedFiles, GiveTheCleanResult) {
    for (const Sample& sample : samples) {
        const std::string& text = sample.text;
        Rows forms = {replaced(text, "\n", "\r\n"),    "\xef\xbb\xbf" + text,
                      replaced(text, "\n", " \t\n"),   "\n\n" + text + "\n \n",
                      text.substr(0, text.size() - 1), "  " + replaced(text, "\n", "\n  ")};
        if (sample.takes_a_title) {
            forms.push_back("Sample input 1\n\n" + text);
            forms.push_back(replaced(text, "\n", "\n\n"));
            forms.push_back(
                replaced(replaced(replaced(text, "width", "Width"), "DIMENSION", "Dimension"), "ATT", "att"));
        }
        const ReadOptions options = options_for(sample);
        for (const std::string& form : forms) EXPECT_EQ(contents(form, options), contents(text, options)) << form;
    }
}

TEST(SavedFiles, InAnotherEncodingAreNamedAsSuch) {
    expect_refusals({{std::string("\xff\xfeS\0E\0", 6), "", "UTF-16", "save it as UTF-8"},
                     {"S.\r.E\r", "", "lone carriage return", "LF or CRLF"}});
}

TEST(SavedFiles, CutOffAnywhereAreReadOrRefused) {
    for (const Sample& sample : samples) {
        for (std::size_t size = 0; size < sample.text.size(); ++size) {
            const std::string message = refusal(sample.text.substr(0, size), options_for(sample));
            const bool counts_its_rows = sample.takes_a_title && sample.format != Format::tsplib;
            EXPECT_TRUE(!message.empty() || !counts_its_rows || size + 1 == sample.text.size()) << size;
        }
    }
}

TEST(Files, StreamAsTextIsRead) {
    const Folder folder;
    const std::string text =
        "300\n" + repeated("2 333 1\r\nS" + repeated("0#", 166) + "\r\n" + repeated(".", 332) + "E\r\n", 300);
    EXPECT_TRUE(contents(Reader({folder.write("cases.in", text)}, {})) == contents(text));
}

TEST(Files, AreReadOnAfterABadOne) {
    const Folder folder;
    const std::string bad = folder.write("bad.txt", "S?E");
    EXPECT_THAT(refusal_of_file(bad), testing::StartsWith(bad + ":1:2: "));
    Reader reader({bad, bad + ".missing", folder.write("good.txt", "SE")}, {});
    EXPECT_THROW(reader.next(), Error);
    EXPECT_THROW(reader.next(), Error);
    EXPECT_THAT(reader.next().value().file, testing::EndsWith("good.txt"));
    EXPECT_FALSE(reader.next());
}

TEST(Files, NameAMapRelativeToThemselves) {
    const Folder folder;
    folder.write("maps/a.txt", "S.x");
    const Level level =
        read_level(folder.write("levels/a.toml", "map_file = '../maps/a.txt'\n[legend]\nx = 'exit'"));
    EXPECT_EQ(level.exits, (Cells{{2, 0}}));
    EXPECT_THAT(refusal_of_file(folder.write("b.toml", "map_file = 'a.txt'")),
                HasSubstr("b.toml:1:1: cannot open"));
    EXPECT_THAT(refusal_of_file(folder.write("c.toml", "map_file = 'c.toml'")), HasSubstr("names a level file"));
    EXPECT_THAT(refusal_of_file(folder.write("d.toml", "map_file = 'maps'")), HasSubstr("not a regular file"));
    EXPECT_THAT(refusal("SE", {.rules = folder.write("e.toml", "map = 'SE'")}),
                HasSubstr("a rules file has no map"));
}

TEST(Files, OfSeveralCasesAreNotOneLevel) { EXPECT_THROW(parse_level(samples[0].text), Error); }

TEST(Limits, AreRefusedByName) {
    const std::string map = "map = 'S**E'\n";
    expect_refusals({
        {repeated(".", 65'537), "line 1:", "65537 wide", "65536"},
        {repeated(".\n", 65'537), "line 65537:", "past the limit", "65536 rows"},
        {repeated(".", 65'536) + repeated("\n.", 1024), "line 1:", "1025 high", "67108864 cells"},
        {"map = '''" + repeated("\n", 200'000) + "'''", "line 1:", "past the limit", "rows"},
        {"1\n1 2 0\n" + repeated(".", 2 << 20), "line 3:", "line is past the limit", "1 MiB"},
        {map + "among = " + repeated("[", 100'000), "line 2:", "nesting", "64"},
        {map + "a = " + repeated("{a = ", 100'000), "line 2:", "nesting", "64"},
        {map + "[" + repeated("a.", 100'000) + "a]", "line 2:", "too many dots", ""},
        {map + repeated("a.b = 1\n", 50'001), "line 50002:", "50000 dotted keys", "inline tables"},
        {map + "among = [" + repeated("1,", 2'000'000), "line 2:", "2000000 values", ""},
        {map + "[legend]\n\"\\U00010000-\\U00030000\" = 'wall'", "line 3:", "100000 symbols", ""},
        {map + "[legend]\n\"\\u0100-\\ud000\" = {name = '" + repeated("n", 1000) + "'}", "line 3:", "32 MiB", ""},
        {map + "[legend]\n'*' = {value = 600000000000000000}", "", "add up to more than 10^18", "scale"},
    });
}

TEST(Limits, DoNotCountDecimalPointsAsDottedKeys) {
    const Level level = parse_level("map = 'SE'\n" + repeated("[[place]]\nat = [0.0, 0.0]\nvalue = 1.0\n", 17'000));
    EXPECT_EQ(level.items.size(), 17'000U);
}

/// Rows of one symbol as well as mixed ones, as the kernel takes a vector of items at once.
void expect_exact_rows(int width, Random& random) {
    std::string text;
    Rows ground;
    Rows items;
    for (const std::string_view symbols : {"#.*", "*", "#.", "*******.", "#"}) {
        std::string row;
        for (int x = 0; x < width; ++x) {
            row += symbols[random.below(symbols.size())];
            if (row.back() == '*')
                items.push_back(std::to_string(x) + "," + std::to_string(ground.size()) + " 1 name:*");
        }
        text += row + "\n";
        ground.push_back(replaced(row, "*", "."));
    }
    ground.push_back("." + repeated("#", static_cast<std::size_t>(width - 1)));
    const Level level = parse_level(text + "S", {.settings = {{"finish", "start"}}});
    EXPECT_EQ(ground_of(level), ground);
    EXPECT_EQ(items_of(level), items);
}

TEST(RowScan, IsExactAtEveryWidthOnEveryTarget) {
    Random random(1);
    for (const simd::Target target : simd::supported_targets()) {
        simd::use_target(target);
        for (int width = 1; width <= 131; ++width) expect_exact_rows(width, random);
    }
}

}  // namespace
}  // namespace lootpath::test
