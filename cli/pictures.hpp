#pragma once

#include <functional>
#include <string>

#include "commands.hpp"

namespace lootpath::cli {

/// Writes the files that --svg asks for. "{}" in the name stands for the level's place in the input; without it
/// only the first level is drawn.
class Pictures {
public:
    /// Throws Error if the picture would replace a file of another sort, or has no place to go.
    explicit Pictures(const Request& request);

    /// Then the usual summary would spoil the picture.
    bool go_to_standard_output() const;
    void add(const std::function<std::string()>& make_svg);

private:
    std::string name_;
    long count_ = 0;
};

}  // namespace lootpath::cli
