#include <fmt/format.h>

#include "cases.hpp"
#include "console.hpp"
#include "pictures.hpp"

namespace lootpath::cli {

ExitStatus run_show(const Request& request) {
    Pictures pictures(request);
    return for_each_case(request, [&](const Case& found) {
        if (!pictures.go_to_standard_output()) {
            const std::string label = label_of(request, found);
            if (!label.empty()) print(label.substr(0, label.size() - 1) + '\n');
            print(fmt::format("{:<10} {}\n{}", "format", to_string(found.format), summary(found.level)));
            if (found.level.terrain) print('\n' + draw(found.level, {}, console_drawing()));
            if (!label.empty()) print("\n");
        }
        pictures.add([&] { return to_svg(found.level); });
        return ExitStatus::success;
    });
}

}  // namespace lootpath::cli
