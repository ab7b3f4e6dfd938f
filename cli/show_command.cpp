#include <fmt/format.h>

#include "cases.hpp"
#include "console.hpp"
#include "pictures.hpp"

namespace lootpath::cli {
namespace {

void print_level(const Request& request, const Case& found) {
    const std::string label = label_of(request, found);
    if (!label.empty()) print(label.substr(0, label.size() - 1) + '\n');
    print(fmt::format("{:<10} {}\n{}", "format", to_string(found.format), summary(found.level)));
    if (found.level.terrain) print('\n' + draw(found.level, {}, console_drawing()));
    if (!label.empty()) print("\n");
}

/// A Tiled map without rules is no level yet, but what it holds can be shown.
ExitStatus print_guide_or_report(const Error& error) {
    const auto* const needed = dynamic_cast<const RulesNeeded*>(&error);
    if (needed == nullptr) return report_bad_input(error);
    print(needed->guide());
    return ExitStatus::success;
}

}  // namespace

ExitStatus run_show(const Request& request) {
    Pictures pictures(request);
    const auto show = [&](const Case& found) {
        if (!pictures.go_to_standard_output()) print_level(request, found);
        pictures.add([&] { return to_svg(found.level); });
        return ExitStatus::success;
    };
    return for_each_case(request, show, request.svg_file.empty() ? print_guide_or_report : report_bad_input);
}

}  // namespace lootpath::cli
