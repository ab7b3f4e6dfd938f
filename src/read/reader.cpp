#include "lootpath/read.hpp"
#include "read/format.hpp"
#include "read/judge.hpp"
#include "read/tsplib.hpp"

namespace lootpath {

struct Reader::State {
    std::vector<std::filesystem::path> files;
    ReadOptions options;
    std::optional<read::Input> input{};
    std::size_t next_file = 0;
    Format format = Format::text;
    std::optional<read::JudgeFile> judge{};

    std::optional<Case> next() {
        while (true) {
            if (judge && judge->next_case()) {
                return Case{format == Format::hdu1044 ? read_hdu1044_case(*judge) : read_princess_case(*judge),
                            format, input->name(), judge->case_number()};
            }
            if (judge) close();
            if (!input && next_file == files.size()) return std::nullopt;
            if (!input) input = read::Input::open(files[next_file++]);
            format = options.format ? *options.format : recognise(*input);
            if (format == Format::tsplib) {
                Case found{read_tsplib(*input), format, input->name()};
                close();
                validate(found.level);
                return found;
            }
            if (format != Format::hdu1044 && format != Format::princess) throw Error("this format is not read yet");
            judge.emplace(*input);
        }
    }
    void close() {
        judge.reset();
        input.reset();
    }
};

Reader::Reader(std::unique_ptr<State> state) : state_(std::move(state)) {}
Reader::Reader(std::vector<std::filesystem::path> files, ReadOptions options)
    : Reader(std::make_unique<State>(State{std::move(files), std::move(options)})) {}
Reader Reader::of_text(std::string text, ReadOptions options) {
    return Reader(std::make_unique<State>(State{{}, std::move(options), read::Input::of_text(text, "")}));
}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

std::optional<Case> Reader::next() {
    try {
        return state_->next();
    } catch (...) {
        state_->close();
        throw;
    }
}

Level read_level(const std::filesystem::path& file, const ReadOptions& options) {
    return Reader({file}, options).next().value().level;
}

Level parse_level(std::string_view text, const ReadOptions& options) {
    return Reader::of_text(std::string(text), options).next().value().level;
}

}  // namespace lootpath
