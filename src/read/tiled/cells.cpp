#include "read/tiled/cells.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

namespace lootpath::read::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's ids are copied as they are stored");

using Batch = std::array<std::uint32_t, 8192>;

/// Cuts the ids of a chunk into runs, and holds them to its size.
class Rows {
public:
    Rows(const Layer& layer, const Chunk& chunk, const TakeRun& take) : layer_(layer), chunk_(chunk), take_(take) {}

    void add(std::span<std::uint32_t> gids) {
        for (std::uint32_t& gid : gids) gid &= gid_mask;
        while (!gids.empty()) {
            if (at_.y == chunk_.height)
                fail(fmt::format("holds more than its declared size of {} by {} cells", chunk_.width,
                                 chunk_.height));
            const std::size_t count = std::min(gids.size(), static_cast<std::size_t>(chunk_.width - at_.x));
            take_({chunk_.first.x + at_.x, chunk_.first.y + at_.y}, gids.first(count));
            gids = gids.subspan(count);
            at_.x += static_cast<int>(count);
            if (at_.x == chunk_.width) at_ = {0, at_.y + 1};
        }
    }

    void add_bytes(Batch& batch, std::size_t bytes) {
        add(std::span(batch).first(bytes / sizeof batch[0]));
        if (bytes % sizeof batch[0] != 0) fail("ends in the middle of a cell");
    }

    void finish() const {
        if (at_.y == chunk_.height) return;
        fail(fmt::format("holds only {} of its {} by {} cells", at_.y * chunk_.width + at_.x, chunk_.width,
                         chunk_.height));
    }

    /// `at` points into the text of the data, if the fault has a place there.
    [[noreturn]] void fail(std::string_view fault, const char* at = nullptr) const {
        const long lines = at != nullptr ? std::count(chunk_.data->text.data(), at, '\n') : 0;
        throw Error(
            {*chunk_.data->file, chunk_.data->line + lines},
            fmt::format("the data of layer {} {}; save the map again from Tiled", quote(layer_.name), fault));
    }

private:
    const Layer& layer_;
    const Chunk& chunk_;
    const TakeRun& take_;
    Cell at_{};
};

void read_csv(std::string_view text, Rows& rows) {
    Batch batch;
    std::size_t count = 0;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); (at = std::find_if_not(at, end, is_blank)) != end;) {
        const auto [after, error] = std::from_chars(at, end, batch[count]);
        if (error != std::errc() || (after != end && *after != ',' && !is_blank(*after))) {
            std::string_view rest(at, end);
            rows.fail(fmt::format("has {} where a tile's number belongs", quote(trim(take_until(rest, ',')))), at);
        }
        for (at = after; at != end && is_blank(*at);) ++at;
        if (at != end && *at == ',') ++at;
        if (++count == batch.size()) rows.add(std::span(batch).first(std::exchange(count, 0)));
    }
    rows.add(std::span(batch).first(count));
}

std::string from_base64(std::string_view text, const Rows& rows) {
    static constexpr auto values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (int value = 0; value < 64; ++value) table[static_cast<unsigned char>(digits[value])] = value;
        return table;
    }();
    std::string bytes(text.size() * 3 / 4, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int held = 0;
    for (const char& digit : text) {
        const int value = values[static_cast<unsigned char>(digit)];
        if (value < 0 && (is_blank(digit) || digit == '=')) continue;
        if (value < 0) rows.fail(fmt::format("has {}, which is not base64", quote({&digit, 1})), &digit);
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        if ((held += 6) >= 8) *out++ = static_cast<char>(bits >> (held -= 8));
    }
    bytes.resize(static_cast<std::size_t>(out - bytes.data()));
    return bytes;
}

void read_plain(std::string_view bytes, Rows& rows) {
    Batch batch;
    for (std::size_t at = 0; at < bytes.size(); at += sizeof batch) {
        rows.add_bytes(batch, bytes.copy(reinterpret_cast<char*>(batch.data()), sizeof batch, at));
    }
}

void read_deflated(std::string& bytes, Rows& rows) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    Batch batch;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(batch.data());
        stream.avail_out = sizeof batch;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_STREAM_END && (status != Z_OK || stream.avail_out > 0))
            rows.fail(
                fmt::format("cannot be unpacked ({})", stream.msg != nullptr ? stream.msg : "it is cut short"));
        rows.add_bytes(batch, sizeof batch - stream.avail_out);
    }
}

void read_zstd(std::string_view bytes, Rows& rows) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!stream) throw std::bad_alloc();
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    Batch batch;
    for (std::size_t status = 1; status != 0;) {
        ZSTD_outBuffer out{batch.data(), sizeof batch, 0};
        status = ZSTD_decompressStream(stream.get(), &out, &in);
        if (ZSTD_isError(status)) rows.fail(fmt::format("cannot be unpacked ({})", ZSTD_getErrorName(status)));
        if (status != 0 && out.pos < out.size) rows.fail("cannot be unpacked (it is cut short)");
        rows.add_bytes(batch, out.pos);
    }
    if (in.pos < in.size) rows.fail("goes on past the end of its packed cells");
}

/// Empty if it is not given.
std::string_view choice_of(const Node& format, std::string_view key, std::span<const std::string_view> words) {
    return format.text_of(key).empty() ? std::string_view() : words[format.find(key)->one_of(words)];
}

void decode(const Chunk& chunk, Rows& rows) {
    constexpr std::string_view encodings[] = {"csv", "base64"};
    constexpr std::string_view compressions[] = {"zlib", "gzip", "zstd"};
    if (choice_of(*chunk.format, "encoding", encodings) != "base64") return read_csv(chunk.data->text, rows);
    const std::string_view compression = choice_of(*chunk.format, "compression", compressions);
    std::string bytes = from_base64(chunk.data->text, rows);
    if (compression.empty()) return read_plain(bytes, rows);
    if (compression == "zstd") return read_zstd(bytes, rows);
    read_deflated(bytes, rows);
}

}  // namespace

void for_each_run(const Layer& layer, const TakeRun& take) {
    for (const Chunk& chunk : layer.chunks) {
        Rows rows(layer, chunk, take);
        decode(chunk, rows);
        rows.finish();
    }
}

}  // namespace lootpath::read::tiled
