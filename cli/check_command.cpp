#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cases.hpp"
#include "console.hpp"
#include "files.hpp"

namespace lootpath::cli {
namespace {

/// Hands out the answers of one file, one for each level.
class Answers {
public:
    explicit Answers(const std::string& file)
        : name_(file == "-" ? "standard input" : file), text_(read_file(file)), parts_(split_answers(text_)) {}

    /// Letters for a level that stands alone may run over many lines.
    Answer next(bool level_stands_alone) {
        if (parts_.empty() || (level_stands_alone && text_.find_first_of("[{") == std::string::npos)) {
            parts_ = {AnswerText{text_}};
        }
        if (used_ == parts_.size()) {
            throw Error({name_}, fmt::format("there is no answer for case {}; give one for each case", used_ + 1));
        }
        const AnswerText& part = parts_[used_++];
        return parse_answer(part.text, {name_, part.line});
    }

    Location last_place() const { return {name_, parts_[used_ - 1].line}; }

    void require_all_used() const {
        if (used_ == parts_.size()) return;
        throw Error({name_, parts_[used_].line},
                    fmt::format("answer {} has no case; give one for each case", used_ + 1));
    }

private:
    std::string name_;
    std::string text_;
    std::vector<AnswerText> parts_;
    std::size_t used_ = 0;
};

ExitStatus check_case(const Request& request, const Case& found, const Answer& answer, const Location& where) {
    Verdict verdict;
    try {
        verdict = check_answer(found.level, answer);
    } catch (const Error& error) {
        throw Error(where, error.what());
    }
    print(request.json ? to_json(found.level, verdict, origin_of(found))
                       : label_of(request, found) + summary_line(verdict));
    return verdict.legal ? ExitStatus::success : ExitStatus::fault;
}

void print_skipped(const Request& request, const Case& found) {
    print(request.json ? unchecked_json(origin_of(found))
                       : label_of(request, found) + "not checked: the answer holds no walk\n");
}

bool is_walk_in_place_of_file(const std::string& answer) {
    std::error_code missing;
    const bool looks_like_walk = answer.starts_with('[') || answer.starts_with('{') ||
                                 (!answer.empty() && answer.find_first_not_of("UDLRudlr, ") == std::string::npos);
    return looks_like_walk && !std::filesystem::exists(answer, missing);
}

}  // namespace

ExitStatus run_check(const Request& request) {
    if (request.answer_file == "-") {
        if (request.files.front() == "-") throw Error("only one of FILE and ANSWER can be standard input");
        hint_if_typing();
    } else if (is_walk_in_place_of_file(request.answer_file)) {
        throw Error("ANSWER names no file; save the walk in one, or pipe it in: echo RRDD | lootpath check FILE -");
    }
    Reader reader = open_levels(request);
    std::optional<Case> found = reader.next();
    Answers answers(request.answer_file);
    ExitStatus status = ExitStatus::success;
    while (found) {
        std::optional<Case> following = reader.next();
        const bool stands_alone = found->number == 1 && !following;
        const Answer answer = answers.next(stands_alone);
        if (answer.form == Answer::Form::none && !stands_alone) {
            print_skipped(request, *found);
        } else {
            status = std::max(status, check_case(request, *found, answer, answers.last_place()));
        }
        found = std::move(following);
    }
    answers.require_all_used();
    return status;
}

}  // namespace lootpath::cli
