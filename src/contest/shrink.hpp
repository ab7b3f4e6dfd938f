#pragma once

#include "contest/trial.hpp"

namespace lootpath::contest {

/// An input, and the run that went wrong on it.
struct Failure {
    Input input{};
    Trial trial{};
    /// False if shrinking ran out of time.
    bool is_minimal = true;
};

/// Replaces `failure`, step by step, by smaller ones that fail the same way. It is true after every step,
/// so what the contestant's `on_wait` throws loses nothing.
void shrink(const Contestant& contestant, bool strict, Failure& failure);

/// `input` over and over, until it has `cases` cases.
Input repeated(const Input& input, std::size_t cases);

}  // namespace lootpath::contest
