#pragma once

#include "lootpath/read.hpp"
#include "read/input.hpp"

namespace lootpath::read {

/// By the file's extension, or else by how it begins. Takes nothing from `input`.
Format recognise(Input& input);

}  // namespace lootpath::read
