#include "lootpath/read.hpp"
#include "read/overlay.hpp"

namespace lootpath {

void apply_settings(Level& level, const std::vector<std::pair<std::string, std::string>>& settings) {
    const read::Sheet sheet = read::read_settings(settings);
    if (sheet.map || sheet.map_file) throw Error("the level has its map already; read it again to give it another");
    const read::Sheet* const sheets[] = {&sheet};
    read::lay_rules(level, sheets);
    if (sheet.start) level.start = sheet.start->value;
    if (!sheet.exits) return;
    level.exits.clear();
    for (const auto& exit : *sheet.exits) level.exits.push_back(exit.value);
}

}  // namespace lootpath
