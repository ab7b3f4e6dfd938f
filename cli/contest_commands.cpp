#include "contest_commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "console.hpp"
#include "files.hpp"
#include "signals.hpp"

namespace lootpath::cli {
namespace {

constexpr int megabyte_bits = 20;
constexpr long default_files = 24;

Format judge_format_named(const std::string& name) {
    for (const Format format : {Format::hdu1044, Format::princess}) {
        if (name == to_string(format)) return format;
    }
    throw Error(fmt::format("'{}' is not a judge's format; name hdu1044 or princess first", name));
}

std::string how_many(long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void make_folder(const std::string& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure)
        throw Error({folder}, fmt::format("cannot make the folder ({}); give --out another", failure.message()));
}

void write_folder(Format format, const GenerateRequest& request) {
    const long files = request.files.value_or(default_files);
    const long end = request.first_number + files;
    const auto name = [&](long number, std::string_view ending) {
        return (std::filesystem::path(request.folder) / fmt::format("{}.{}", number, ending)).string();
    };
    for (long number = request.first_number; number < end && !request.overwrite; ++number) {
        for (const std::string& file : {name(number, "in"), name(number, "out")}) {
            if (std::filesystem::exists(file))
                throw Error({file}, "the file exists; add --overwrite to replace it");
        }
    }
    for (long number = request.first_number; number < end; ++number) {
        const TestFile file = generate(format, request.inputs, number);
        make_folder(request.folder);
        write_file(name(number, "in"), file.input);
        write_file(name(number, "out"), file.output);
        show_progress(fmt::format("{} of {}", number - request.first_number + 1, files));
    }
    print(
        fmt::format("Wrote {} of .in and .out files to {}.\n", how_many(files, "pair"), printable(request.folder)));
}

std::string size_text(const Finding::Size& size) {
    return fmt::format("{}, {}", how_many(size.cases, "case"), how_many(size.cells, "cell"));
}

std::string tried_text(const StressReport& report) {
    return fmt::format("{} with {}, {} of them full-size", how_many(report.inputs, "input"),
                       how_many(report.cases, "case"), report.full_size_cases);
}

void show_stress_progress(const StressReport& report) {
    if (!report.finding) return show_progress("right so far on " + tried_text(report));
    show_progress(fmt::format("found: {}; shrinking, now {}", to_string(report.finding->fault),
                              size_text(report.finding->size)));
}

/// A program's output may be long, and may hold anything.
void print_section(std::string_view title, std::string_view text, long most_lines) {
    constexpr std::size_t longest_line = 200;
    print(fmt::format("\n--- {} ---\n{}", title, text.empty() ? "(nothing)\n" : ""));
    for (long shown = 0; shown < most_lines && !text.empty(); ++shown) {
        const std::string_view line = text.substr(0, text.find('\n'));
        print(printable(line.substr(0, longest_line)) + (line.size() > longest_line ? "...\n" : "\n"));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    if (!text.empty()) print(fmt::format("(and {} more)\n", how_many(std::ssize(text), "byte")));
}

void print_finding(const Finding& finding) {
    constexpr long input_lines = 210;
    constexpr long output_lines = 30;
    print(fmt::format("FAILED: {}\n{}\n", to_string(finding.fault), fmt::join(finding.remarks, "\n")));
    print(fmt::format("It first failed on {} ({}).\n",
                      finding.number == 0 ? "the given input" : fmt::format("input {}", finding.number),
                      size_text(finding.first_size)));
    print_section(fmt::format("input: {}", size_text(finding.size)), finding.file.input, input_lines);
    print_section("right output", finding.file.output, output_lines);
    print_section("the program's output", finding.output, output_lines);
    if (!finding.errors.empty()) print_section("its standard error", finding.errors, output_lines);
    const Level& level = finding.shown.level;
    print(fmt::format("\n--- right route, case {} ---\n", finding.shown.number));
    print(draw(level, finding.plan, console_drawing()) + summary(level, finding.plan));
}

void print_clearance(const StressReport& report, const StressOptions& options) {
    print(fmt::format("{}: right on {}.\n", report.cancelled ? "Stopped early" : "No fault found",
                      tried_text(report)));
    if (report.cancelled) return;
    print(fmt::format("Its slowest run took {:.2f} s of the {:g} s allowed", report.slowest.count(),
                      options.limits->time.count()));
    // A run that is both brief and small cannot be measured.
    if (const std::int64_t megabytes = report.most_memory >> megabyte_bits; megabytes > 0) {
        print(fmt::format(", and its largest {} MB of {} MB", megabytes, options.limits->memory >> megabyte_bits));
    }
    print(options.given ? ".\nLeave out --input to search for an input on which it fails.\n" : ".\n");
}

}  // namespace

ExitStatus run_generate(const GenerateRequest& request) {
    const Format format = judge_format_named(request.format);
    if (!request.folder.empty()) {
        write_folder(format, request);
    } else if (request.files) {
        throw Error("--files needs a folder to write them to; add --out FOLDER");
    } else {
        print(generate(format, request.inputs, request.first_number).input);
    }
    return ExitStatus::success;
}

ExitStatus run_stress(const StressRequest& request) {
    const Format format = judge_format_named(request.format);
    require_place_for(request.save_file);
    StressOptions options = request.options;
    options.limits = judge_limits(format, request.command);
    if (request.time_limit) options.limits->time = *request.time_limit;
    if (request.megabytes) options.limits->memory = *request.megabytes << megabyte_bits;
    if (!request.input_file.empty()) options.given = {request.input_file, read_file(request.input_file)};
    options.on_progress = show_stress_progress;
    options.cancel = &interrupted;
    catch_interrupts();

    const StressReport found = stress(format, request.command, options);
    if (!found.finding) {
        print_clearance(found, options);
        return found.cancelled ? ExitStatus::undecided : ExitStatus::success;
    }
    if (!is_standard_output(request.save_file)) print_finding(*found.finding);
    if (!request.save_file.empty()) {
        write_file(request.save_file, found.finding->file.input);
        report("the input is saved in " + request.save_file);
    }
    return ExitStatus::fault;
}

}  // namespace lootpath::cli
