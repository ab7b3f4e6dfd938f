#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <limits>
#include <memory>
#include <span>

#include "commands.hpp"
#include "console.hpp"
#include "contest_commands.hpp"
#include "lootpath/version.hpp"

namespace lootpath::cli {
namespace {

using TakeText = std::function<void(const std::string&)>;

void add_text_option(CLI::App& command, const std::string& names, const char* value, const char* help,
                     const char* group, TakeText take) {
    const auto take_each = [take = std::move(take), names, value](const CLI::results_t& texts) {
        for (const std::string& text : texts) {
            // CLI11 takes the next option for a value that was left out.
            const bool is_option = text.starts_with("--") && std::isalpha(static_cast<unsigned char>(text[2])) != 0;
            if (text.empty() || is_option) {
                throw Error(
                    fmt::format("{0} has no value; write {0} {1}", names.substr(0, names.find(',')), value));
            }
            take(text);
        }
        return true;
    };
    command.add_option(names, take_each, help)->type_name(value)->group(group)->take_all();
}

/// CLI11 would read 010 as octal, and wrap -1 round.
template <class Number>
Number number_of(std::string_view flag, std::string_view text, std::string_view wanted,
                 Number most = std::numeric_limits<Number>::max()) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size() && number >= 0 && number <= most) return number;
    throw Error(fmt::format("{} is '{}'; it must be {}", flag, text, wanted));
}

template <class Number>
Number positive_number_of(std::string_view flag, std::string_view text, Number most) {
    const std::string wanted = fmt::format("more than 0, and at most {}", most);
    const Number number = number_of(flag, text, wanted, most);
    if (number == 0) throw Error(fmt::format("{} is '{}'; it must be {}", flag, text, wanted));
    return number;
}

struct RuleFlag {
    const char* key;
    const char* names;
    const char* value;
    const char* help;
};

constexpr std::array rule_flags{
    RuleFlag{"goal", "--goal", "GOAL", "value-then-time (the default), value or time"},
    RuleFlag{"limit", "--limit", "TIME", "The walk takes at most this long"},
    RuleFlag{"min_value", "--min-value,--min_value", "N", "The walk is worth at least this much"},
    RuleFlag{"kinds", "--kinds", "N|all", "The walk collects this many distinct kinds"},
    RuleFlag{"among", "--among", "KIND,...", "The kinds that count"},
    RuleFlag{"finish", "--finish", "WHERE", "exit (the default), start or anywhere"},
    RuleFlag{"moves", "--moves", "4|8", "Whether diagonal steps are allowed"},
    RuleFlag{"diagonal", "--diagonal", "LENGTH", "Of a diagonal step, from 1 to 2 (1.414214)"},
    RuleFlag{"start", "--start", "X,Y", "Replaces the map's start; 0,0 is the top left"},
    RuleFlag{"exit", "--exit", "X,Y", "Replaces the map's exits; repeat it for several"},
    RuleFlag{"map_file", "--map-file,--map_file", "FILE", "The map, in place of the level file's"},
    RuleFlag{"map", "--map", "ROWS", "The same, given as text"},
};

void add_reading_options(CLI::App& command, ReadOptions& reading) {
    add_text_option(command, "--format", "NAME", "level, text, movingai, tiled, tsplib, hdu1044 or princess",
                    "Input", [&](const std::string& name) { reading.format = format_named(name); });
    add_text_option(command, "--rules", "FILE|NAME", "A level file with no map, or keys or pacman", "Input",
                    [&](const std::string& rules) { reading.rules = rules; });
    for (const RuleFlag& flag : rule_flags) {
        add_text_option(command, flag.names, flag.value, flag.help, "Rules (a flag wins over the file)",
                        [&](const std::string& text) { reading.settings.emplace_back(flag.key, text); });
    }
}

void add_search_options(CLI::App& command, Request& request) {
    constexpr double most_seconds = 1e9;
    constexpr int most_threads = 1024;
    constexpr std::int64_t most_work = 1'000'000'000'000'000;
    constexpr std::int64_t most_megabytes = 1'000'000'000;
    using Text = const std::string&;
    SolveOptions& solving = request.solving;
    add_text_option(command, "--timeout", "SECONDS|none", "For each level (30; none for the judges' output)",
                    "Search", [&](Text text) {
                        request.timeout_is_given = true;
                        solving.timeout.reset();
                        if (CLI::detail::to_lower(text) == "none") return;
                        solving.timeout = Seconds(number_of(
                            "--timeout", text, "a number of seconds, such as 2.5, or none", most_seconds));
                    });
    add_text_option(command, "--threads", "N", "The most to use (one for each core)", "Search", [&](Text text) {
        solving.threads = number_of("--threads", text, "from 1 to 1024, or 0 for all cores", most_threads);
    });
    add_text_option(command, "--seed", "N", "For the search's random choices (0)", "Search", [&](Text text) {
        solving.seed = number_of<std::uint64_t>("--seed", text, "a whole number, 0 or more");
    });
    add_text_option(command, "--work-limit", "N", "Stop after counted work; a unit is about a microsecond",
                    "Search", [&](Text text) {
                        solving.work_limit =
                            number_of("--work-limit", text, "a whole number up to 10^15", most_work);
                    });
    add_text_option(command, "--memory-limit", "MB", "Roughly the most that the search holds (768)", "Search",
                    [&](Text text) {
                        solving.memory_limit = positive_number_of("--memory-limit", text, most_megabytes) << 20;
                    });
}

void add_switch(CLI::App& command, const char* name, bool& is_on, const char* help, const char* group = "Output") {
    command
        .add_flag_callback(
            name, [&is_on] { is_on = true; }, help)
        ->group(group);
}

void add_json_switch(CLI::App& command, Request& request) {
    add_switch(command, "--json", request.json, "One JSON object for each level, a line each");
}

void add_svg_option(CLI::App& command, Request& request) {
    add_text_option(command, "--svg", "OUT", "Write a picture; {} in the name numbers many levels", "Output",
                    [&](const std::string& file) { request.svg_file = file; });
}

void add_level_files(CLI::App& command, Request& request) {
    command.add_option("FILE", request.files, "Levels to read; none, or -, is standard input")->type_name("");
    add_reading_options(command, request.reading);
    add_svg_option(command, request);
}

Action define_solve(CLI::App& command) {
    const auto request = std::make_shared<Request>();
    add_level_files(command, *request);
    add_json_switch(command, *request);
    add_switch(command, "--draw", request->draw, "Draw the walk in the terminal");
    add_search_options(command, *request);
    command.footer(R"(Examples:
  lootpath solve cave.toml --draw --svg cave.svg
  lootpath solve maze.txt --rules keys
  lootpath solve city.map --start 3,4 --exit 200,310 --json
  lootpath solve levels/*.tmx --rules mygame.toml
  lootpath solve < judge-input.txt

Ctrl-C stops the search and prints the best walk so far.)");
    return [request] { return run_solve(*request); };
}

Action define_check(CLI::App& command) {
    const auto request = std::make_shared<Request>(Request{.files = {"-"}});
    command.add_option("FILE", request->files.front(), "The level, or a file of many cases")
        ->type_name("")
        ->required();
    command
        .add_option("ANSWER", request->answer_file, "A file with a `solve --json` line, a list of cells, or UDLR")
        ->type_name("")
        ->required();
    add_reading_options(command, request->reading);
    add_json_switch(command, *request);
    command.footer(R"(Examples:
  lootpath solve cave.toml --json | lootpath check cave.toml -
  echo RRDDL | lootpath check cave.toml -)");
    return [request] { return run_check(*request); };
}

Action define_curve(CLI::App& command) {
    const auto request = std::make_shared<Request>();
    add_level_files(command, *request);
    add_json_switch(command, *request);
    add_search_options(command, *request);
    command.footer("Examples:\n  lootpath curve cave.toml\n  lootpath curve cave.toml --limit 200 --svg curve.svg");
    return [request] { return run_curve(*request); };
}

Action define_show(CLI::App& command) {
    const auto request = std::make_shared<Request>();
    add_level_files(command, *request);
    command.footer(
        "Examples:\n  lootpath show cave.toml\n  lootpath show level1.tmx --rules mygame.toml --svg map.svg");
    return [request] { return run_show(*request); };
}

void add_input_options(CLI::App& command, std::string& format, GenerateOptions& inputs) {
    using Text = const std::string&;
    command.add_option("FORMAT", format, "hdu1044 or princess")->type_name("")->required();
    add_text_option(command, "--seed", "N", "Picks the series of inputs (1)", "Inputs", [&](Text text) {
        inputs.seed = number_of<std::uint64_t>("--seed", text, "a whole number, 0 or more");
    });
    add_text_option(command, "--family", "NAME",
                    "open, rubble, maze, braid, rooms, serpent, strip, sealed or leftover;\n"
                    "for hdu1044 deadline, lure or rich; for princess portals or crowded",
                    "Inputs", [&](Text text) { inputs.family = text; });
    add_text_option(command, "--size", "SIZE", "tiny, small, medium, full, or WIDTHxHEIGHT", "Inputs",
                    [&](Text text) { inputs.size = text; });
    add_text_option(command, "--count", "N", "Cases in each input, from 1 to 10", "Inputs",
                    [&](Text text) { inputs.cases = number_of<int>("--count", text, "from 1 to 10"); });
    add_switch(command, "--strict", inputs.strict, "Also inputs on which accepted solutions differ", "Inputs");
}

Action define_generate(CLI::App& command) {
    using Text = const std::string&;
    const auto request = std::make_shared<GenerateRequest>();
    add_input_options(command, request->format, request->inputs);
    add_text_option(
        command, "--number", "N", "Which input of the series, or the first of them (1)", "Inputs",
        [=](Text text) { request->first_number = positive_number_of("--number", text, 1'000'000'000L); });
    add_text_option(command, "--out", "FOLDER", "Write 1.in, 1.out, 2.in and so on there", "Output",
                    [=](Text text) { request->folder = text; });
    add_text_option(command, "--files", "N", "How many such pairs (24)", "Output",
                    [=](Text text) { request->files = positive_number_of("--files", text, 100'000L); });
    add_switch(command, "--overwrite", request->overwrite, "Replace files of those names");
    command.footer(R"(Examples:
  lootpath generate princess --seed 7 --family maze --size full --count 10 > maze.in
  lootpath generate hdu1044 --out tests --files 20)");
    return [request] { return run_generate(*request); };
}

Action define_stress(CLI::App& command) {
    using Text = const std::string&;
    constexpr double day = 86'400;
    const auto request = std::make_shared<StressRequest>();
    add_input_options(command, request->format, request->options.inputs);
    command.add_option("PROGRAM", request->command, "After --, the program and its arguments")->type_name("");
    add_text_option(command, "--input", "FILE", "Try and shrink this input instead", "Inputs",
                    [=](Text text) { request->input_file = text; });
    add_text_option(command, "--duration", "SECONDS", "How long to search (5)", "Inputs", [=](Text text) {
        request->options.duration = Seconds(positive_number_of("--duration", text, day));
    });
    add_text_option(
        command, "--time-limit", "SECONDS", "Processor time for each input (1)", "Limits",
        [=](Text text) { request->time_limit = Seconds(positive_number_of("--time-limit", text, day)); });
    add_text_option(command, "--memory-limit", "MB", "32 for hdu1044, 64 for princess", "Limits", [=](Text text) {
        request->megabytes = positive_number_of("--memory-limit", text, 1'000'000L);
    });
    add_text_option(command, "--save", "FILE", "Keep the failing input", "Output",
                    [=](Text text) { request->save_file = text; });
    command.footer(R"(Examples:
  lootpath stress hdu1044 -- ./solution
  lootpath stress princess --input big.in --save small.in -- ./solution
  lootpath stress princess --time-limit 10 -- python3 solution.py)");
    return [request] { return run_stress(*request); };
}

struct Command {
    std::string_view name;
    std::string_view purpose;
    DefineCommand define;
};

constexpr std::array commands{
    Command{"solve", "Find the best walk, and say what is proved", define_solve},
    Command{"check", "Replay a walk: is it legal, where does it break, what is it worth", define_check},
    Command{"curve", "Give the best value for every time limit", define_curve},
    Command{"show", "Print a level as it was understood", define_show},
    Command{"generate", "Write legal input for a judge's problem, from a seed", define_generate},
    Command{"stress", "Find the smallest input on which a contest program goes wrong", define_stress},
};

std::string general_help() {
    std::string help =
        R"(lootpath finds the best route through a map with things to collect, and proves that it is best.

Usage: lootpath COMMAND [OPTIONS]

Commands:
)";
    for (const Command& command : commands) help += fmt::format("  {:<10}{}\n", command.name, command.purpose);
    return help + R"(
Options:
  -h,--help   Print this; after a command, print its options
  --version   Print the version

Examples:
  lootpath solve examples/dungeon.toml --draw
  lootpath solve examples/dungeon.toml --limit 60 --svg route.svg
  lootpath curve examples/dungeon.toml
  lootpath solve < judge-input.txt

Exit status:
  0  a walk was found, or no fault    2  bad input or usage
  1  proved impossible, or a fault    3  stopped with neither a walk nor a proof
)";
}

[[noreturn]] void refuse_extras(const Command& command, std::vector<std::string> extras) {
    std::erase(extras, "--");
    const std::string extra = extras.empty() ? "--" : extras.front();
    const char* const cause = extra.size() > 1 && extra.starts_with('-') ? "not an option of" : "one too many for";
    const char* const mend = command.name == "stress" ? "put your program and its options after --, or " : "";
    throw Error(fmt::format("'{0}' is {1} {2}; {3}see lootpath {2} --help", extra, cause, command.name, mend));
}

/// Only the command that is named is set up: that alone takes as long as solving a small level.
ExitStatus run_command(const Command& command, int argc, const char* const* argv) {
    CLI::App parser(std::string(command.purpose), "lootpath " + std::string(command.name));
    const Action action = command.define(parser);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        print(parser.help());
        return ExitStatus::success;
    } catch (const CLI::ExtrasError&) {
        refuse_extras(command, parser.remaining());
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see lootpath {} --help", error.what(), command.name));
    }
    return action();
}

const Command* command_named(std::string_view name) {
    const auto* const named = std::ranges::find(commands, name, &Command::name);
    return named == commands.end() ? nullptr : named;
}

[[noreturn]] void refuse_first_word(std::span<const char* const> words) {
    if (words.empty()) throw Error("no command was given; try lootpath solve FILE, or see lootpath --help");
    if (const auto later = std::ranges::find_if(words, command_named); later != words.end()) {
        throw Error(
            fmt::format("the command comes first; write lootpath {}, and then '{}'", *later, words.front()));
    }
    throw Error(
        fmt::format("'{}' is not a command; try lootpath solve FILE, or see lootpath --help", words.front()));
}

}  // namespace

ExitStatus run_command_line(int argc, const char* const* argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (const Command* const named = command_named(first)) return run_command(*named, argc - 1, argv + 1);

    if (first == "--version") {
        print(fmt::format("lootpath {}\n", version()));
    } else if (first != "--help" && first != "-h" && first != "help") {
        refuse_first_word({argv + std::min(argc, 1), argv + argc});
    } else if (const Command* const asked = argc > 2 ? command_named(argv[2]) : nullptr) {
        const std::array words{argv[2], "--help"};
        return run_command(*asked, std::ssize(words), words.data());
    } else {
        print(general_help());
    }
    return ExitStatus::success;
}

}  // namespace lootpath::cli
