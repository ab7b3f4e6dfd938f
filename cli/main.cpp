#include <malloc.h>

#include <exception>
#include <new>

#include "command_line.hpp"
#include "console.hpp"
#include "signals.hpp"

namespace {

/// By default the heap shrinks after each case, and the next case pays for the same pages again.
void keep_freed_memory() {
    constexpr int largest_kept_block = 16 << 20;
    mallopt(M_MMAP_THRESHOLD, largest_kept_block);
    mallopt(M_TRIM_THRESHOLD, 2 * largest_kept_block);
}

}  // namespace

int main(int argc, char** argv) {
    using namespace lootpath::cli;
    keep_freed_memory();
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
