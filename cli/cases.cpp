#include "cases.hpp"

#include <algorithm>

#include "console.hpp"
#include "files.hpp"
#include "signals.hpp"

namespace lootpath::cli {
namespace {

std::optional<Case> wait_for_case(Reader& reader) {
    const WaitingForInput waiting;
    return reader.next();
}

/// A flag that gives the map needs no level file, though one may still be piped in.
Reader open_for_given_map(ReadOptions options) {
    std::string text = input_is_typed() ? "" : read_file("-");
    if (text.empty()) options.format = Format::level;
    return Reader::of_text(std::move(text), std::move(options));
}

}  // namespace

Reader open_levels(const Request& request) {
    ReadOptions options = request.reading;
    options.on_warning = [](const std::string& warning) { report("warning: " + warning); };
    const auto gives_map = [](const auto& setting) {
        return setting.first == "map" || setting.first == "map_file";
    };
    if (request.files.empty() && std::ranges::any_of(options.settings, gives_map)) {
        const WaitingForInput waiting;
        return open_for_given_map(std::move(options));
    }
    std::vector<std::filesystem::path> files(request.files.begin(), request.files.end());
    if (files.empty()) files.emplace_back("-");
    if (std::ranges::find(files, "-") != files.end()) hint_if_typing();
    return {std::move(files), std::move(options)};
}

ExitStatus report_bad_input(const Error& error) {
    report(error.what());
    return ExitStatus::bad_input;
}

ExitStatus for_each_case(const Request& request, const std::function<ExitStatus(const Case&)>& handle,
                         const std::function<ExitStatus(const Error&)>& on_error) {
    Reader reader = open_levels(request);
    ExitStatus status = ExitStatus::success;
    bool more_may_follow = true;
    while (!interrupted) {
        try {
            const std::optional<Case> found = wait_for_case(reader);
            if (!found) return status;
            more_may_follow = request.files.size() > 1 || is_judge_format(found->format);
            status = std::max(status, handle(*found));
        } catch (const Error& error) {
            status = std::max(status, on_error(error));
        }
    }
    if (!more_may_follow) return status;
    report("stopped; the rest of the input was not read");
    return std::max(status, ExitStatus::undecided);
}

std::string label_of(const Request& request, const Case& found) {
    const std::string file = request.files.size() > 1 ? printable(found.file) + ": " : "";
    return is_judge_format(found.format) ? file + "case " + std::to_string(found.number) + ": " : file;
}

}  // namespace lootpath::cli
