#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "runtime/score/sentences.h"

namespace cluec::scoring {

struct FinalAnswer {
  std::optional<Reading> reading;  // Absent if the reply hedges, lists several answers or denies its own.
  std::size_t sentence = 0;        // Where it stands.
  bool is_marked = false;
};

/// What a reply's sentences settle on. Absent if none of them bears on the question.
std::optional<FinalAnswer> find_final_answer(const Task& task, std::span<const Sentence> sentences);

}  // namespace cluec::scoring
