#pragma once

#include <atomic>

namespace lootpath::cli {

/// Makes a closed pipe or a file-size limit fail the write, which can be reported, and not end the program.
void survive_failed_writes();

/// From now on Ctrl-C raises `interrupted` instead of ending the program.
void catch_interrupts();
extern std::atomic<bool> interrupted;

/// While one exists there is no search to cut short, and input may never come, so Ctrl-C ends the program.
class WaitingForInput {
public:
    WaitingForInput();
    WaitingForInput(const WaitingForInput&) = delete;
    WaitingForInput& operator=(const WaitingForInput&) = delete;
    ~WaitingForInput();
};

}  // namespace lootpath::cli
