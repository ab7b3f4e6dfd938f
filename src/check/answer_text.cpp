// Reads an answer. JSON is taken event by event, because a tree of a million cells would be slow and large.

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "lootpath/check.hpp"

namespace lootpath {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view answer_forms =
    "an answer is a line of `solve --json`, a list of cells such as [[1, 1], [2, 1]], the letters U, D, L, R, "
    "or for TSPLIB a list of nodes such as [1, 3, 2]";

std::size_t first_content(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    return text.find_first_not_of(blanks, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

bool opens_json(char symbol) { return symbol == '[' || symbol == '{'; }

Location advanced(Location where, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    where.line = std::max(where.line, 1L) + std::ranges::count(before, '\n');
    where.column = static_cast<long>(before.size() - (before.rfind('\n') + 1) + 1);
    return where;
}

class JsonAnswer : public nlohmann::json::json_sax_t {
public:
    JsonAnswer(std::string_view text, const Location& where) : text_(text), where_(where) {}

    Answer read() {
        nlohmann::json::sax_parse(text_, this);
        if (!is_answer_) refuse(fmt::format("the JSON has no \"path\" or \"tour\"; {}", answer_forms));
        return std::move(answer_);
    }

    bool start_object(std::size_t /*size*/) override {
        if (depth_ > 0) other_value();
        return descend();
    }
    bool end_object() override { return depth_-- > 0; }

    bool key(string_t& name) override {
        if (depth_ != 1) return true;
        field_ = name == "value" ? Field::value : name == "time" ? Field::time : Field::other;
        if (name == "path" || name == "tour") field_ = Field::walk;
        is_answer_ = is_answer_ || field_ == Field::walk || name == "status";
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        if (walk_depth_ == 0 && (depth_ == 0 || field_ == Field::walk)) {
            if (!answer_.walk.empty()) refuse("the JSON holds two walks; keep one");
            is_answer_ = true;
            walk_depth_ = depth_ + 1;
        } else if (walk_depth_ == depth_) {
            set_form(Answer::Form::cells);
            answer_.walk.emplace_back();
            coordinates_ = 0;
        } else {
            other_value();
        }
        return descend();
    }

    bool end_array() override {
        if (depth_ == walk_depth_) {
            if (depth_ == 1 && answer_.walk.empty()) answer_.form = Answer::Form::cells;
            walk_depth_ = 0;
        } else if (walk_depth_ > 0 && coordinates_ != 2) {
            refuse_cell();
        }
        return depth_-- > 0;
    }

    bool number_integer(number_integer_t number) override {
        if (walk_depth_ > 0) {
            take_coordinate(number);
        } else if (field_ == Field::value) {
            answer_.value = number;
        } else {
            take_time(static_cast<double>(number));
        }
        return true;
    }
    bool number_unsigned(number_unsigned_t number) override {
        if (!std::in_range<number_integer_t>(number)) return take_time(static_cast<double>(number));
        return number_integer(static_cast<number_integer_t>(number));
    }
    bool number_float(number_float_t number, const string_t& /*digits*/) override {
        constexpr double exact_integers = 0x1p53;
        const bool whole = std::abs(number) <= exact_integers && number == std::trunc(number);
        return whole ? number_integer(static_cast<number_integer_t>(number)) : take_time(number);
    }

    bool null() override { return walk_depth_ == 0 || other_value(); }
    bool boolean(bool /*value*/) override { return other_value(); }
    bool string(string_t& /*value*/) override { return other_value(); }
    bool binary(binary_t& /*value*/) override { return other_value(); }

    bool parse_error(std::size_t read, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        const std::string_view cause = read > text_.size() ? "the JSON is cut off" : "this is not JSON";
        throw Error(advanced(where_, text_, read - 1), fmt::format("{}; {}", cause, answer_forms));
    }

private:
    enum class Field { other, walk, value, time };
    static constexpr int max_depth = 64;

    [[noreturn]] void refuse(std::string_view message) const { throw Error(where_, message); }
    [[noreturn]] void refuse_cell() const {
        refuse("the walk must be a list of cells, each two whole numbers [x, y], or a list of node numbers");
    }

    bool descend() {
        if (++depth_ > max_depth) refuse(fmt::format("the JSON is nested more than {} deep", max_depth));
        return true;
    }

    bool other_value() const {
        if (walk_depth_ > 0 || field_ == Field::walk) refuse_cell();
        if (field_ == Field::value) refuse("\"value\" must be a whole number or null");
        if (field_ == Field::time) refuse("\"time\" must be a number or null");
        return true;
    }

    bool take_time(double number) {
        if (field_ != Field::time) return other_value();
        answer_.time = number;
        return true;
    }

    void set_form(Answer::Form form) {
        if (answer_.form != form && answer_.form != Answer::Form::none) refuse_cell();
        answer_.form = form;
    }

    void take_coordinate(number_integer_t number) {
        constexpr int reach = std::numeric_limits<int>::max() / 2;
        if (number < -reach || number > reach)
            refuse(fmt::format("{} is far too large for a cell or a node", number));
        if (depth_ == walk_depth_) {
            set_form(Answer::Form::nodes);
            answer_.walk.push_back({static_cast<int>(number), 0});
        } else {
            Cell& cell = answer_.walk.back();
            (coordinates_++ == 0 ? cell.x : cell.y) = static_cast<int>(number);
        }
    }

    std::string_view text_;
    const Location& where_;
    Answer answer_;
    bool is_answer_ = false;
    Field field_ = Field::other;
    int depth_ = 0;
    /// The depth inside the walk's list, while it is open.
    int walk_depth_ = 0;
    int coordinates_ = 0;
};

Answer read_letters(std::string_view text, std::size_t first, const Location& where) {
    Answer answer{.form = Answer::Form::letters, .walk = {Cell()}};
    Cell at;
    for (std::size_t offset = first; offset < text.size(); ++offset) {
        switch (std::toupper(static_cast<unsigned char>(text[offset]))) {
            case 'U': --at.y; break;
            case 'D': ++at.y; break;
            case 'L': --at.x; break;
            case 'R': ++at.x; break;
            default:
                if (text[offset] == ',' || blanks.find(text[offset]) != std::string_view::npos) continue;
                throw Error(advanced(where, text, offset), fmt::format("this is not a step; {}", answer_forms));
        }
        answer.walk.push_back(at);
    }
    return answer;
}

/// Just past the JSON list or object that opens at `first`, or the end of the text if it never closes.
std::size_t json_end(std::string_view text, std::size_t first) {
    long depth = 0;
    bool in_string = false;
    for (std::size_t at = first; at < text.size(); ++at) {
        const char symbol = text[at];
        if (symbol == '"') in_string = !in_string;
        if (in_string) {
            if (symbol == '\\') ++at;
        } else if (opens_json(symbol)) {
            ++depth;
        } else if ((symbol == ']' || symbol == '}') && --depth == 0) {
            return at + 1;
        }
    }
    return text.size();
}

}  // namespace

Answer parse_answer(std::string_view text, const Location& where) {
    const std::size_t first = first_content(text);
    if (first == std::string_view::npos) throw Error(where, fmt::format("the answer is empty; {}", answer_forms));
    return opens_json(text[first]) ? JsonAnswer(text, where).read() : read_letters(text, first, where);
}

std::vector<AnswerText> split_answers(std::string_view text) {
    std::vector<AnswerText> answers;
    long line = 1;
    std::size_t counted = 0;
    for (std::size_t first = first_content(text); first != std::string_view::npos;) {
        const std::size_t end = opens_json(text[first]) ? json_end(text, first) : text.find('\n', first);
        line += std::ranges::count(text.substr(counted, first - counted), '\n');
        counted = first;
        answers.push_back({text.substr(first, end - first), line});
        first = text.find_first_not_of(blanks, end);
    }
    return answers;
}

}  // namespace lootpath
