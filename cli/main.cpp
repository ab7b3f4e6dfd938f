#include <malloc.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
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

/// One huge page costs as much as thirty small ones, and holds 512. So the heap is moved up to just short of a
/// stretch of huge pages: a small input stays below it, and any other runs into it.
void put_heap_on_huge_pages() {
    constexpr std::uintptr_t huge_page = 2 << 20;
    constexpr std::uintptr_t small_bytes = 256 << 10;
    constexpr std::uintptr_t huge_bytes = 3 * huge_page;
    void* const block = std::malloc(small_bytes + huge_page + huge_bytes);
    if (block == nullptr) return;
    const auto first = reinterpret_cast<std::uintptr_t>(block);
    const std::uintptr_t to_huge_page = ((first + small_bytes) / huge_page + 1) * huge_page - first;
    madvise(static_cast<char*>(block) + to_huge_page, huge_bytes, MADV_HUGEPAGE);
    // Never touched and never freed; the rest of the block goes back to the heap.
    [[maybe_unused]] static void* volatile const padding = std::realloc(block, to_huge_page - small_bytes);
}

}  // namespace

int main(int argc, char** argv) {
    using namespace lootpath::cli;
    keep_freed_memory();
    put_heap_on_huge_pages();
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
