#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "runtime/score/task.h"

namespace cluec::scoring {

/// Stands among the names of a clause for "the rest" or "everyone".
inline constexpr NameId everyone_else = -1;

struct Clause {
  std::vector<NameId> names;
  int cell = 0;  // In a table's row, how many bars come before it.
  bool is_denied = false;
  bool is_hedged = false;
  bool is_reason = false;
  bool concedes = false;   // It follows a word such as "although".
  bool only_names = true;  // It has no other word, like an entry of a list.
  bool is_marked = false;  // It follows words such as "the answer is", or is in a tag.
  bool is_tagged = false;
  bool is_on_topic = false;  // It mentions what the question does.
  bool concludes = false;    // It follows a word such as "so".
  bool is_bare = true;       // Besides possible answers, it has only words that say nothing of their own.
};

/// A sentence of a reply that names something.
struct Sentence {
  std::vector<Clause> clauses;  // Those that name something.
  /// A hash of its words less the possible answers. Two sentences of one list have the same.
  std::size_t frame = 0;
  bool is_marked = false;
  bool is_bare = true;
  bool is_table_row = false;
  bool offers_alternative = false;
  bool concludes = false;
  bool is_withdrawn = false;  // A bare "No" or "That is wrong" comes next.

  // These tell what happened since the sentence before that named something.
  std::size_t words_before = 0;
  bool opens_paragraph = false;
  bool follows_correction = false;   // The correction may also be in this sentence.
  bool follows_alternative = false;  // So may a word such as "too".
};

/// The sentences that name something, less those that repeat the puzzle. If the reply ends by marking as its
/// answer something that is none of the names, as in "Answer: nobody", or by giving up, there are none.
std::vector<Sentence> read_sentences(const Task& task, std::string_view reply);

}  // namespace cluec::scoring
