#include "cases.hpp"
#include "console.hpp"
#include "pictures.hpp"
#include "searches.hpp"

namespace lootpath::cli {

ExitStatus run_curve(const Request& request) {
    Searches searches(request);
    Pictures pictures(request);
    return for_each_case(request, [&](const Case& found) {
        const Curve best = curve(found.level, searches.begin(found.level));
        if (request.json) {
            print(to_json(best, origin_of(found)));
        } else if (!pictures.go_to_standard_output()) {
            print(label_of(request, found) + summary(best));
        }
        flush_output();
        pictures.add([&] { return to_svg(best); });
        searches.end();
        return exit_status_of(best.status);
    });
}

}  // namespace lootpath::cli
