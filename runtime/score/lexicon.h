#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/score/tokens.h"

namespace cluec::scoring {

/// Phrases, each of which stands for a number.
class Lexicon {
 public:
  struct Match {
    int meaning = 0;
    std::size_t length = 0;  // In tokens; 0 if nothing matches.
  };

  /// A phrase that is already there keeps its first meaning. Returns the meaning that it has.
  int add(std::vector<std::string> phrase, int meaning);
  /// The longest phrase with which the tokens start.
  Match match(std::span<const Token> tokens) const;

 private:
  struct Entry {
    std::vector<std::string> phrase;
    int meaning = 0;
  };

  std::unordered_map<std::string, std::vector<Entry>> by_first_token_;
};

/// What a word that is no name does in a reply. Each has a list in the phrasebook, in score.txt.
enum class Cue {
  filler,       // "it", "is": says nothing of its own.
  answer,       // "the answer is": the sentence gives the answer.
  denial,       // "not": its clause names what the answer is not.
  exclusion,    // "rather than": so does the rest of its clause.
  surrender,    // "I give up": alone in its clause, it takes back every answer before it.
  complement,   // "dass": its clause is denied or hedged if the one before was.
  concession,   // "although": a reason, unless it offers another answer.
  hedge,        // "might", "if": its clause asserts nothing.
  alternative,  // "or": the sentence picks nothing.
  addition,     // "too": the sentence adds to the one before, and does not replace it.
  reason,       // "because": the rest of its clause is no answer.
  relative,     // "who": nor is the rest of this one, unless the answer has several parts.
  relation,     // "next to": its clause compares, as a clue does.
  speech,       // "says": nor is the rest of the sentence.
  conjunction,  // "and": starts a clause if it stands between two statements.
  contrast,     // "but": starts a clause.
  conclusion,   // "so": starts a clause that settles what went before.
  correction,   // "wait": takes back what went before.
  reference,    // "clue": the number after it is no answer.
  culprit,      // "guilty": its clause is about a question that names no item.
  everyone,     // "the rest": all who are not named.
};

/// The words of one language, with the English ones, since a reply may be in either. The cues are those of
/// every language, or a denial in a third would pass for an answer.
struct ReplyWords {
  Lexicon cues;
  std::vector<std::string> endings;               // That a name may take, as in a plural.
  std::vector<std::vector<std::string>> numbers;  // For each number from 1, the words for it.
  std::vector<std::string> yes;
  std::vector<std::string> no;
};

/// A constant, made when first needed.
const ReplyWords& reply_words(std::string_view language);

}  // namespace cluec::scoring
