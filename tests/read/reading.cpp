#include "reading.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "support/random_levels.hpp"

namespace lootpath::test {
namespace {

template <class Open>
std::string message_of(Open open) {
    try {
        Reader reader = open();
        while (reader.next()) {
        }
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

}  // namespace

Rows ground_of(const Level& level) {
    Rows rows;
    for (int y = 0; y < level.terrain->height(); ++y) {
        std::string& row = rows.emplace_back();
        for (const int cost : level.terrain->row(y)) row += "#.23456789+"[std::min(cost, 10)];
    }
    return rows;
}

Rows items_of(const Level& level) {
    Rows items;
    for (const Item& item : level.items) {
        std::ostringstream text;
        text << item.at.x << ',' << item.at.y << ' ' << item.value;
        if (item.kind != KindId::none) text << " kind:" << name_of(level, item.kind);
        if (item.name != NameId::none) text << " name:" << name_of(level, item.name);
        if (item.required) text << " required";
        items.push_back(text.str());
    }
    return items;
}

std::string contents(Reader reader) {
    std::string text;
    while (const auto found = reader.next()) {
        text += std::string(to_string(found->format)) + "\n" + describe(found->level);
        for (const std::string& item : items_of(found->level)) text += item + "\n";
    }
    return text;
}

std::string contents(std::string_view text, const ReadOptions& options) {
    return contents(Reader::of_text(std::string(text), options));
}

std::string refusal(std::string_view text, const ReadOptions& options) {
    return message_of([&] { return Reader::of_text(std::string(text), options); });
}

std::string refusal_of_file(const std::filesystem::path& file, const ReadOptions& options) {
    return message_of([&] { return Reader({file}, options); });
}

Rows warnings_of(std::string_view text, ReadOptions options) {
    Rows found;
    options.on_warning = [&](const std::string& warning) { found.push_back(warning); };
    parse_level(text, options);
    return found;
}

void expect_refusals(const std::vector<Refusal>& refusals, const ReadOptions& options) {
    using testing::HasSubstr;
    for (const Refusal& expected : refusals) {
        EXPECT_THAT(refusal(expected.text, options),
                    testing::AllOf(testing::StartsWith(expected.place), HasSubstr(expected.cause),
                                   HasSubstr(expected.mend)))
            << expected.text.substr(0, 200);
    }
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all(times > 0 ? text : "");
    while (all.size() < text.size() * times) all.append(all, 0, text.size() * times - all.size());
    return all;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

Folder::Folder() {
    std::string name = std::filesystem::temp_directory_path() / "lootpath-read-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

Folder::~Folder() { std::filesystem::remove_all(path_); }

std::string Folder::write(const std::string& name, std::string_view text) const {
    const std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

}  // namespace lootpath::test
