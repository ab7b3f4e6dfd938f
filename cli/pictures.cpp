#include "pictures.hpp"

#include "console.hpp"
#include "files.hpp"

namespace lootpath::cli {
namespace {

/// `--svg levels/*.toml` would otherwise write over the first level, and `--svg map.txt` over a level's map.
void require_no_loss(const std::string& name) {
    constexpr std::string_view opening = "<svg";
    if (name.ends_with(".svg")) return;
    const std::string head = head_of_replaced(name, opening.size());
    if (head.empty() || head == opening) return;
    throw Error({name},
                "the picture would replace this file, which is not one; give --svg a name that ends in .svg");
}

}  // namespace

Pictures::Pictures(const Request& request) : name_(request.svg_file) {
    if (name_.empty()) return;
    if (go_to_standard_output() && (request.json || request.draw)) {
        throw Error("the picture cannot share standard output with --json or --draw; give --svg a file's name");
    }
    require_place_for(name_);
    require_no_loss(name_);
}

bool Pictures::go_to_standard_output() const { return is_standard_output(name_); }

void Pictures::add(const std::function<std::string()>& make_svg) {
    if (name_.empty()) return;
    ++count_;
    if (const std::size_t slot = name_.find("{}"); slot != std::string::npos) {
        const std::string numbered = std::string(name_).replace(slot, 2, std::to_string(count_));
        require_no_loss(numbered);
        write_file(numbered, make_svg());
    } else if (count_ == 1) {
        write_file(name_, make_svg());
    } else if (count_ == 2) {
        report("warning: only the first level is drawn; for a picture of each, put {} in the name: route-{}.svg");
    }
}

}  // namespace lootpath::cli
