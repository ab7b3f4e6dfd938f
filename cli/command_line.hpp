#pragma once

#include <functional>

#include "exit_status.hpp"

namespace CLI {
class App;
}

namespace lootpath::cli {

/// Runs a command, with the arguments that were parsed.
using Action = std::function<ExitStatus()>;
/// Adds a command's options and examples to `command`.
using DefineCommand = Action (*)(CLI::App& command);

/// Parses the arguments, and runs the command that they name or prints the help that they ask for.
ExitStatus run_command_line(int argc, const char* const* argv);

}  // namespace lootpath::cli
