#pragma once

#include <cstddef>

#include "runtime/score/sentences.h"

namespace cluec::scoring {

/// What words that name nothing cast on the names that follow, as "It is not:" and "Perhaps," do.
struct Doubt {
  bool denies = false;
  bool hedges = false;
};

/// One sentence, and what it does to those round it.
struct ReadSentence {
  Sentence sentence;
  bool corrects = false;
  bool adds = false;
  Doubt doubt;  // On the bare names that come next.
  bool gives_up = false;
  bool ends_in_denial = false;  // Its last clause says nothing else, as in "Elena, which is wrong".
  bool ends_in_marker = false;  // As "Final answer:" does, so the answer is in the next sentence.
  bool opens_with_label = false;
};

/// Parts a sentence into clauses, and finds the names and the cues in them. The sentence before may have
/// marked it as the answer, or cast doubt on it.
ReadSentence read_clauses(const Task& task, const TokenSentence& source, bool is_marked, Doubt earlier);

inline std::size_t mixed_hash(std::size_t hash, std::size_t value) {
  return (hash ^ value) * 0x01000193 + 0x9E3779B9;
}

}  // namespace cluec::scoring
