#include "cases.hpp"

#include <algorithm>

#include "console.hpp"
#include "signals.hpp"

namespace lootpath::cli {
namespace {

std::optional<Case> wait_for_case(Reader& reader) {
    const WaitingForInput waiting;
    return reader.next();
}

}  // namespace

Reader open_levels(const Request& request) {
    std::vector<std::filesystem::path> files(request.files.begin(), request.files.end());
    if (files.empty()) files.emplace_back("-");
    if (std::ranges::find(files, "-") != files.end()) hint_if_typing();
    ReadOptions options = request.reading;
    options.on_warning = [](const std::string& warning) { report("warning: " + warning); };
    return {std::move(files), std::move(options)};
}

ExitStatus report_bad_input(const Error& error) {
    report(error.what());
    return ExitStatus::bad_input;
}

ExitStatus for_each_case(const Request& request, const std::function<ExitStatus(const Case&)>& handle,
                         ExitStatus (*on_error)(const Error&)) {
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
