// The C++ side of python_calls.py. For each line "CALL COUNT FILE" on standard input, it makes the call that many
// times and prints the processor seconds that one took.

#include <ctime>
#include <functional>
#include <iostream>
#include <map>

#include "lootpath/check.hpp"
#include "lootpath/read.hpp"
#include "lootpath/solve.hpp"

namespace {

double seconds_for(const std::string& name, int count, const std::string& file) {
    using namespace lootpath;
    const SolveOptions options{.threads = 1};
    const Level level = read_level(file);
    const Plan plan = solve(level, options);
    const auto solve_from_elsewhere = [&] {
        Level moved = level;
        moved.start = plan.path[1];
        solve(moved, options);
    };
    const std::map<std::string, std::function<void()>> calls{{"read", [&] { read_level(file); }},
                                                             {"solve", [&] { solve(level, options); }},
                                                             {"replace+solve", solve_from_elsewhere},
                                                             {"curve", [&] { curve(level, options); }},
                                                             {"check", [&] { check(level, plan.path); }}};
    const std::function<void()>& call = calls.at(name);
    const std::clock_t began = std::clock();
    for (int turn = 0; turn < count; ++turn) call();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / count;
}

}  // namespace

int main() {
    std::string name;
    std::string file;
    for (int count = 0; std::cin >> name >> count >> std::ws && std::getline(std::cin, file);) {
        std::cout << seconds_for(name, count, file) << std::endl;
    }
}
