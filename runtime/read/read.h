#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grammar/text/diagnostic.h"
#include "runtime/support/context.h"

// Turns a puzzle in English into a puzzle file. docs/reading.md describes how.
namespace cluec::reading {

inline constexpr std::size_t max_english_mebibytes = 1;
inline constexpr std::size_t max_sentences = 5'000;

struct ReadClue {
  std::string label;
  std::string text;
  std::optional<std::string> statement;
  std::vector<std::string> alternatives;  // The readings that were passed over.
  /// Why it is unread, or why the solver had to pick this reading. Empty if the likeliest reading served.
  std::string note;
};

struct Draft {
  std::string lp;
  /// "unique" or "settled"; or else "incomplete", "multiple", "none", "no_option" or "undecided".
  std::string status;
  std::vector<ReadClue> clues;
  std::vector<ReadClue> questions;  // And options. The statement of each is what follows its `ask`.

  bool is_finished() const { return status == "unique" || status == "settled"; }
};

/// What a person says that clues mean, by each clue's text: a statement, other English, or nothing if it is
/// no clue at all. That last keeps its place in Draft::clues, with an empty statement.
using Corrections = std::map<std::string, std::string>;

/// There is a draft unless the text is empty or past a limit. Warnings say what keeps it from being finished,
/// and notes say which readings the solver picked.
Checked<Draft> read_english(const SourcePtr& source, const Context& context,
                            const Corrections& corrections = {});

/// Whether a text that is no puzzle file is made of English sentences, and so is meant for read_english.
bool looks_like_english(const Source& source);
/// The one error to give for such a text.
Diagnostic pointer_to_read(const SourcePtr& source);

}  // namespace cluec::reading
