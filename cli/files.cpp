#include "files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <system_error>

#include "console.hpp"

namespace lootpath::cli {
namespace {

namespace fs = std::filesystem;
using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

OpenFile open_file(const fs::path& path, const char* mode) {
    return {std::fopen(path.c_str(), mode), [](std::FILE* file) { return std::fclose(file); }};
}

void require_success(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

void write_and_close(OpenFile file, std::string_view content) {
    require_success(file != nullptr &&
                    std::fwrite(content.data(), 1, content.size(), file.get()) == content.size());
    require_success(std::fclose(file.release()) == 0);
}

void replace_file(const fs::path& target, std::string_view content) {
    const bool exists = fs::exists(target);
    require_success(!exists || access(target.c_str(), W_OK) == 0);
    const fs::path draft = target.parent_path() / fmt::format(".lootpath-{}.tmp", getpid());
    OpenFile file = open_file(draft, "wx");
    require_success(file != nullptr);
    try {
        if (exists) fs::permissions(draft, fs::status(target).permissions());
        write_and_close(std::move(file), content);
        fs::rename(draft, target);
    } catch (...) {
        std::remove(draft.c_str());
        throw;
    }
}

/// A device, a pipe, or a name for a descriptor that is already open, such as /dev/stderr.
bool is_stream(const std::string& path) {
    const bool names_descriptor = (path.starts_with("/dev/") || path.starts_with("/proc/")) && fs::is_symlink(path);
    return names_descriptor || (fs::exists(path) && !fs::is_regular_file(path));
}

}  // namespace

std::string read_file(const std::string& path) {
    constexpr std::size_t most_megabytes = 256;
    const OpenFile named = path == "-" ? OpenFile(nullptr, nullptr) : open_file(path, "rb");
    std::FILE* const file = path == "-" ? stdin : named.get();
    std::string text;
    std::array<char, 1 << 16> block;
    while (file != nullptr && std::ferror(file) == 0 && std::feof(file) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file);
        if (text.size() + count > most_megabytes << 20) {
            throw Error({path}, fmt::format("the file is longer than the limit of {} MB", most_megabytes));
        }
        text.append(block.data(), count);
    }
    if (file == nullptr || std::ferror(file) != 0) {
        throw Error({path}, fmt::format("cannot read the file: {}", std::strerror(errno)));
    }
    return text;
}

bool is_standard_output(std::string_view path) { return path == "-" || path == "/dev/stdout"; }

void require_place_for(const std::string& path) {
    std::error_code missing;
    const fs::path folder = fs::path(path).parent_path();
    if (fs::is_directory(path, missing)) throw Error({path}, "this is a folder; name a file to write");
    if (!folder.empty() && !fs::is_directory(folder, missing)) {
        throw Error({path}, "cannot write it: there is no such folder");
    }
}

std::string head_of_replaced(const std::string& path, std::size_t bytes) {
    std::error_code missing;
    if (is_standard_output(path) || !fs::is_regular_file(path, missing) || is_stream(path)) return {};
    const OpenFile file = open_file(path, "rb");
    std::string head(bytes, '\0');
    head.resize(file == nullptr ? 0 : std::fread(head.data(), 1, bytes, file.get()));
    return head;
}

void write_file(const std::string& path, std::string_view content) {
    if (is_standard_output(path)) return print(content);
    flush_output();
    try {
        if (is_stream(path)) return write_and_close(open_file(path, "a"), content);
        replace_file(fs::weakly_canonical(path), content);
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write " + path);
    }
}

}  // namespace lootpath::cli
