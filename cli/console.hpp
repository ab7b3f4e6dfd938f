#pragma once

// Standard output, standard error, and the progress line that shares the terminal with them.

#include <string_view>

#include "lootpath/write.hpp"

namespace lootpath::cli {

/// Buffered. This and flush_output throw std::system_error for a closed pipe or a full disk.
void print(std::string_view text);
void flush_output();

/// "lootpath: message" on standard error, made printable.
void report(std::string_view message);

/// Whether standard error is a terminal that can hold a progress line.
bool shows_progress();
/// Replaces the progress line, if shows_progress(). Anything else that is printed wipes it.
void show_progress(std::string_view text);
void wipe_progress();

/// The size and colour that suit standard output.
DrawOptions console_drawing();

/// Says so if reading standard input would wait for someone to type.
void hint_if_typing();
/// Whether standard input is a terminal.
bool input_is_typed();

}  // namespace lootpath::cli
