#include "pictures.hpp"

#include <algorithm>
#include <filesystem>

#include "console.hpp"
#include "files.hpp"

namespace lootpath::cli {

Pictures::Pictures(const Request& request) : name_(request.svg_file) {
    if (name_.empty()) return;
    std::error_code missing;
    const auto is_picture = [&](const std::string& input) {
        return std::filesystem::equivalent(input, name_, missing);
    };
    if (std::ranges::any_of(request.files, is_picture) || is_picture(request.reading.rules)) {
        throw Error({name_}, "the picture would replace this input; give --svg another name");
    }
    const std::filesystem::path folder = std::filesystem::path(name_).parent_path();
    if (!folder.empty() && !std::filesystem::is_directory(folder, missing)) {
        throw Error({name_}, "cannot write the picture: there is no such folder");
    }
}

bool Pictures::go_to_standard_output() const { return is_standard_output(name_); }

void Pictures::add(const std::function<std::string()>& make_svg) {
    if (name_.empty()) return;
    ++count_;
    if (const std::size_t slot = name_.find("{}"); slot != std::string::npos) {
        write_file(std::string(name_).replace(slot, 2, std::to_string(count_)), make_svg());
    } else if (count_ == 1) {
        write_file(name_, make_svg());
    } else if (count_ == 2) {
        report("warning: only the first level is drawn; for a picture of each, put {} in the name: route-{}.svg");
    }
}

}  // namespace lootpath::cli
