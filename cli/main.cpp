#include <exception>
#include <new>

#include "command_line.hpp"
#include "console.hpp"
#include "signals.hpp"

int main(int argc, char** argv) {
    using namespace lootpath::cli;
    survive_failed_writes();
    try {
        const ExitStatus status = run_command_line(argc, argv);
        flush_output();
        return exit_code(status);
    } catch (const std::bad_alloc&) {
        report("out of memory; the input is too large for the memory that this process may use");
    } catch (const std::exception& error) {
        report(error.what());
    }
    return exit_code(ExitStatus::bad_input);
}
