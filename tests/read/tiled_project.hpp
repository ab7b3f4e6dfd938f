#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "lootpath/read.hpp"

namespace lootpath::tiled_test {

using testing::ElementsAre;
using testing::HasSubstr;

inline std::string rule(std::string_view where, std::string_view tile) {
    return fmt::format("[[tiled]]\nwhere = {{ {} }}\n{}\n", where, tile);
}
inline const std::string wall_rule = rule("layer = 'Walls'", "is = 'wall'");

/// Cells are 10 pixels wide. Tile 1 is plain, 2 is solid, 3 is not, and 4 is a coin worth 7.
inline std::string tmx(int width, int height, std::string_view body, std::string_view attributes = "") {
    return fmt::format(R"(<map width="{}" height="{}" tilewidth="10" tileheight="10" {}>
<tileset firstgid="1" name="base" tilewidth="10" tileheight="10">
<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
<tile id="2"><properties><property name="solid" type="bool" value="false"/></properties></tile>
<tile id="3" type="coin"><properties><property name="points" type="int" value="7"/></properties></tile>
</tileset>
{}</map>)",
                       width, height, attributes, body);
}

inline std::string tmj(int width, int height, std::string_view layers, std::string_view more = "") {
    return fmt::format(R"({{"width":{},"height":{},"tilewidth":10,"tileheight":10,{}"layers":[{}]}})", width,
                       height, more, layers);
}

inline std::string tiles(std::string_view name, std::string_view csv, std::string_view attributes = "") {
    return fmt::format(R"(<layer name="{}" {}><data encoding="csv">{}</data></layer>)", name, attributes, csv);
}

inline std::string objects(std::string_view name, std::string_view body) {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, body);
}

/// Walls and costs, with a slash between rows.
inline std::string ground(const Level& level) {
    std::string rows;
    for (int y = 0; y < level.terrain->height(); ++y) {
        if (y > 0) rows += '/';
        for (const int cost : level.terrain->row(y)) rows += cost == 0 ? '#' : cost == 1 ? '.' : char('0' + cost);
    }
    return rows;
}

inline std::vector<std::string> items(const Level& level) {
    std::vector<std::string> listed;
    for (const Item& item : level.items)
        listed.push_back(fmt::format("{},{}={}", item.at.x, item.at.y, item.value));
    return listed;
}

/// A folder of Tiled files.
class TiledProject : public testing::Test {
protected:
    ~TiledProject() override { std::filesystem::remove_all(folder_); }

    std::filesystem::path save(const std::string& name, std::string_view text) const {
        std::filesystem::create_directories((folder_ / name).parent_path());
        std::ofstream(folder_ / name, std::ios::binary) << text;
        return folder_ / name;
    }

    /// Adds a start in the corner, unless a rule speaks of one.
    ReadOptions options(const std::string& rules) {
        const bool has_start = rules.find("start") != std::string::npos;
        const std::string place = has_start ? "" : "[[place]]\nat = [0, 0]\nis = 'start'\n";
        return {.rules = save("rules.toml", "finish = 'anywhere'\n" + rules + place).string(),
                .on_warning = [this](const std::string& warning) { warned += warning; }};
    }

    Level load(std::string_view map, const std::string& rules = wall_rule) {
        return read_level(save("map.tmx", map), options(rules));
    }

    std::string refusal(std::string_view map, const std::string& rules = wall_rule) {
        try {
            return "accepted " + ground(load(map, rules)).substr(0, 80);
        } catch (const Error& error) {
            return error.what();
        }
    }

    std::string warned;

private:
    std::filesystem::path folder_ = testing::TempDir() + fmt::format("lootpath-tiled-{}", getpid());
};

}  // namespace lootpath::tiled_test
