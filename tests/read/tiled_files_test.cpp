// Syntaxes, encodings, linked files, and what is refused.

#include <zlib.h>
#include <zstd.h>

#include <boost/beast/core/detail/base64.hpp>
#include <random>

#include "tiled_project.hpp"

namespace lootpath::tiled_test {
namespace {

std::string deflated(std::string bytes, int window_bits) {
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY);
    std::string out(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return out.substr(0, stream.total_out);
}

/// In base64, less its last `cut` bytes.
std::string packed(const std::vector<std::uint32_t>& gids, std::string_view compression, std::size_t cut = 0) {
    std::string bytes(reinterpret_cast<const char*>(gids.data()), gids.size() * 4);
    if (compression == "zlib" || compression == "gzip") bytes = deflated(bytes, compression == "zlib" ? 15 : 31);
    if (compression == "zstd") {
        std::string out(ZSTD_compressBound(bytes.size()), '\0');
        bytes = out.substr(0, ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
    }
    namespace base64 = boost::beast::detail::base64;
    std::string text(base64::encoded_size(bytes.size()), '\0');
    return text.substr(0, base64::encode(text.data(), bytes.data(), bytes.size() - cut));
}

std::string packed_layer(std::string_view data, std::string_view compression) {
    return fmt::format("<layer name='Walls'><data encoding='base64' compression='{}'>\n {}\n</data></layer>",
                       compression, data);
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST_F(TiledProject, EveryEncodingGivesTheSameWalls) {
    // The second size ends exactly with a batch of the decoder, and the first does not.
    for (const auto& [width, height] : {std::pair(131, 150), std::pair(128, 128)}) {
        std::mt19937 random(width);
        std::vector<std::uint32_t> gids;
        std::string expected, elements;
        for (int cell = 0; cell < width * height; ++cell) {
            const std::uint32_t tile = cell == 0 ? 0 : random() % 4;
            gids.push_back(tile == 0 ? 0 : tile | static_cast<std::uint32_t>(random() % 16) << 28);
            elements += tile == 0 ? "<tile/>" : fmt::format("<tile gid='{}'/>", gids.back());
            if (cell > 0 && cell % width == 0) expected += '/';
            expected += tile == 1 ? '#' : '.';
        }
        const std::string csv = fmt::format("{}", fmt::join(gids, ",\r\n"));
        std::vector maps = {tmx(width, height, tiles("Walls", csv)),
                            tmx(width, height, "<layer name='Walls'><data>" + elements + "</data></layer>"),
                            tmj(width, height, R"({"type":"tilelayer","data" : [)" + csv + "]}")};
        for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
            std::string escaped;
            for (const char c : packed(gids, compression)) escaped += c == '/' ? "\\/" : std::string(1, c);
            maps.push_back(tmx(width, height, packed_layer(packed(gids, compression), compression)));
            maps.push_back(
                tmj(width, height,
                    fmt::format(R"({{"data":"{}","type":"tilelayer","encoding":"base64","compression":"{}"}})",
                                escaped, compression)));
        }
        for (const std::string& map : maps)
            EXPECT_TRUE(ground(load(map, rule("tile = 0", "is = 'wall'"))) == expected) << map.substr(0, 600);
    }
}

TEST_F(TiledProject, DataMustHaveItsDeclaredSize) {
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        const auto map = [&](std::size_t cells, std::size_t cut) {
            return tmx(2, 2,
                       packed_layer(packed(std::vector<std::uint32_t>(cells, 1), compression, cut), compression));
        };
        EXPECT_THAT(refusal(map(100'000, 0)), HasSubstr("more than its declared size of 2 by 2"));
        EXPECT_THAT(refusal(map(3, 0)), HasSubstr("only 3 of its 2 by 2"));
        EXPECT_THAT(refusal(map(4, 2)), HasSubstr(compression.empty() ? "middle of a cell" : "cut short"));
    }
    EXPECT_THAT(refusal(tmx(2, 1, tiles("Walls", "1,1,1"))), HasSubstr("more than its declared size"));
    EXPECT_THAT(refusal(tmx(2, 1, tiles("Walls", "\n1,\n-1"))),
                HasSubstr("map.tmx:9: the data of layer 'Walls' has '-1'"));
    EXPECT_THAT(refusal(tmx(2, 1, packed_layer("AA!A", ""))), HasSubstr("'!', which is not base64"));
    EXPECT_THAT(refusal(tmx(2, 1, packed_layer("AAAA", "lzma"))), HasSubstr("compression cannot be 'lzma'"));
}

TEST_F(TiledProject, RefusesWhatItCannotRead) {
    EXPECT_THAT(refusal(tmx(1, 1, "", "orientation='isometric'")), HasSubstr("only orthogonal"));
    EXPECT_THAT(refusal(tmj(1, 1, "", R"("orientation":"hexagonal",)")), HasSubstr("only orthogonal"));
    EXPECT_THAT(refusal("<tileset name='a'/>"), HasSubstr("not a Tiled map but a 'tileset'"));
    EXPECT_THAT(refusal(R"({"name":"a"})"), HasSubstr("not a Tiled map"));
    EXPECT_THAT(refusal(""), HasSubstr("not a Tiled map"));
    EXPECT_THAT(refusal("<map>\n<layer>\n</map>"), HasSubstr("map.tmx:3:3: this is not valid XML"));
    EXPECT_THAT(refusal("{\"data\":[1,\n2],\n}"), HasSubstr("map.tmx:3:1: this is not valid JSON"));
    EXPECT_THAT(refusal(tmx(1, 1, "<tileset firstgid='9' source='gone.tsx'/>")),
                HasSubstr("map.tmx:7:1: cannot open"));
    EXPECT_THAT(refusal(tmx(1, 1, objects("Walls", "<object x='nan'/>"))), HasSubstr("x is 'nan'"));
}

TEST_F(TiledProject, RefusesWhatIsPastALimit) {
    EXPECT_THAT(refusal(tmx(2'000'000'000, 2'000'000'000, "")), HasSubstr("the limit is"));
    EXPECT_THAT(refusal(tmx(8192, 8192, repeated(tiles("Walls", "1"), 4))), HasSubstr("layers together"));
    EXPECT_THAT(refusal(tmx(1, 1, repeated("<group>", 50'000) + repeated("</group>", 50'000))),
                HasSubstr("nesting"));
    EXPECT_THAT(refusal("{\"a\":" + repeated("[", 50'000)), HasSubstr("nesting"));
    const std::string covers = objects("Walls", repeated("<object width='10240' height='10240'/>", 50));
    EXPECT_THAT(refusal(tmx(1024, 1024, covers), rule("layer = 'Walls'", "door = 'a'")),
                HasSubstr("limit of work"));
}

TEST_F(TiledProject, ObjectsInheritFromTemplatesAndTilesInEitherSyntax) {
    save("art/gems.tsj", R"({"name":"gems","tilewidth":10,"tileheight":10,"tiles":[
        {"id":2,"class":"coin","properties":[{"name":"points","type":"int","value":1}]}]})");
    save("kit/plain.tx", "<template><tileset firstgid='5' source='../art/gems.tsj'/><object gid='7'/></template>");
    save("kit/rich.tj", R"({"type":"template","tileset":{"firstgid":1,"source":"../art/gems.tsj"},
        "object":{"gid":3,"width":30,"height":10,"properties":[{"name":"points","value":2}]}})");
    const std::string things = objects("Things", R"(
        <object template="kit/plain.tx" x="10" y="10"/>
        <object template="kit/rich.tj" x="10" y="10"/>
        <object template="kit/rich.tj" x="30" y="10" width="10">
            <properties><property name="points" value="3"/></properties></object>
        <object template="kit/rich.tj" type="scenery" x="0" y="10"/>
        <object gid="2147483652" x="40" y="10"/>)");
    EXPECT_THAT(items(load(tmx(5, 1, things), rule("class = 'coin'", "value = { property = 'points' }"))),
                ElementsAre("1,0=1", "2,0=2", "3,0=3", "4,0=7"));
}

TEST_F(TiledProject, RefusesLoopsOfFiles) {
    save("a.tx", "<template><object template='./b.tx'/></template>");
    save("b.tx", "<template><object template='./a.tx'/></template>");
    save("a.tsx", "<tileset source='a.tsx'/>");
    EXPECT_THAT(refusal(tmx(1, 1, objects("Walls", "<object template='a.tx'/>"))),
                HasSubstr("leads back to itself"));
    EXPECT_THAT(refusal(tmx(1, 1, "<tileset firstgid='9' source='a.tsx'/>")), HasSubstr("cannot name another"));
}

TEST_F(TiledProject, AnInfiniteMapIsAsLargeAsWhatIsDrawn) {
    const std::string xml =
        tmx(30, 20,
            R"(<layer name="Walls"><data encoding="csv">
        <chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk><chunk x="0" y="0" width="2" height="2">1,1,0,0</chunk>
        </data></layer><layer name="Empty"><data encoding="csv"/></layer>)" +
                objects("Notes", "<object x='900'/>") + objects("Walls", "<object x='25' y='-5'/>"),
            "infinite='1'");
    const std::string json = tmj(30, 20, R"({"type":"tilelayer","name":"Walls","chunks":[
        {"x":-2,"y":-2,"width":2,"height":2,"data":[0,0,0,1]},{"x":0,"y":0,"width":2,"height":2,"data":[1,1,0,0]}]},
        {"type":"tilelayer","chunks":[]},{"type":"objectgroup","name":"Walls","objects":[{"x":25,"y":-5}]})",
                                 R"("infinite":true,)");
    for (const std::string& map : {xml, json})
        EXPECT_EQ(ground(load(map, "start = [1, 0]\n" + wall_rule)), "#..#/.##.");
    EXPECT_THAT(warned, HasSubstr("0,0 is Tiled's -1,-1"));
    EXPECT_THAT(refusal(tmx(1, 1, objects("Walls", "<object/><object x='9000000'/>"), "infinite='1'")),
                HasSubstr("stray"));
}

TEST_F(TiledProject, ALevelFileMayNameATiledMap) {
    save("maps/one.tmx", tmx(2, 1, tiles("Walls", "0,1")));
    const std::string head = "map_file = 'maps/one.tmx'\nstart = [0, 0]\nfinish = 'start'\n";
    EXPECT_EQ(ground(read_level(save("level.toml", head + wall_rule))), ".#");
    EXPECT_THROW(read_level(save("level.toml", head + rule("layer = 'Wall'", "is = 'wall'"))), Error);
}

}  // namespace
}  // namespace lootpath::tiled_test
