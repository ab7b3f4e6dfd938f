#include "console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace lootpath::cli {
namespace {

constexpr std::string_view wipe_line = "\r\x1b[K";
bool progress_is_shown = false;

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool takes_escapes(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

int terminal_columns(int descriptor, int otherwise) {
    winsize size{};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : otherwise;
}

void print_aside(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void require_written(bool written) {
    if (!written) throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

}  // namespace

void print(std::string_view text) {
    wipe_progress();
    require_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flush_output() { require_written(std::fflush(stdout) == 0 && std::ferror(stdout) == 0); }

void report(std::string_view message) {
    wipe_progress();
    // Keeps the two streams in order. A failure stays on record for flush_output.
    std::fflush(stdout);
    print_aside("lootpath: " + printable(message) + '\n');
}

bool shows_progress() {
    static const bool shows = takes_escapes(STDERR_FILENO);
    return shows;
}

void show_progress(std::string_view text) {
    if (!shows_progress()) return;
    // A line that wrapped could not be replaced.
    const auto room = static_cast<std::size_t>(terminal_columns(STDERR_FILENO, 80) - 1);
    print_aside(std::string(wipe_line) + printable(text).substr(0, room));
    progress_is_shown = true;
}

void wipe_progress() {
    if (progress_is_shown) print_aside(wipe_line);
    progress_is_shown = false;
}

DrawOptions console_drawing() {
    DrawOptions options;
    options.columns = terminal_columns(STDOUT_FILENO, options.columns);
    options.colour = takes_escapes(STDOUT_FILENO) && environment("NO_COLOR").empty();
    return options;
}

bool input_is_typed() { return isatty(STDIN_FILENO) != 0; }

void hint_if_typing() {
    if (!input_is_typed()) return;
    report("reading from the terminal: paste the input and press Ctrl-D, or name a FILE (see lootpath --help)");
}

}  // namespace lootpath::cli
