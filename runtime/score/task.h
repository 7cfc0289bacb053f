#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "grammar/text/load.h"
#include "runtime/score/lexicon.h"
#include "runtime/support/context.h"
#include "runtime/support/json.h"

namespace cluec::scoring {

/// An index into Task::names.
using NameId = int;

/// Something that a reply can mention.
struct Name {
  std::string text;
  std::vector<int> columns;     // Those of the grid that hold it.
  std::vector<int> parts;       // The parts of the answer that it could be.
  std::optional<int> label_of;  // The part that it introduces, as "Ann" does in "Ann: knight".
  std::optional<int> choice;    // Set for the letter of an option.
  bool is_topic = false;        // The question mentions it.
  bool is_rival = false;        // The question mentions another of its column.
};

/// A value for each part of the answer, where one is given.
using Reading = std::vector<std::optional<NameId>>;

/// What a record asks for, and the names by which a reply can give it.
struct Task {
  const ReplyWords* words = nullptr;
  std::vector<Name> names;
  Lexicon spellings;                       // Of the names, to their NameId.
  std::vector<std::string> abbreviations;  // The words before a full stop inside a name, such as "ms".
  std::optional<NameId> any_number;        // If the answer is a free number, this stands for every other.

  Reading answer;                   // Empty if there is no question.
  std::vector<std::string> labels;  // For each part; empty unless the parts have labels.
  std::vector<Reading> choices;

  std::vector<std::string> headings;      // The first column tells the rows apart.
  std::vector<std::vector<NameId>> grid;  // By row, then by column.
  bool grid_is_whole = true;              // The solution has nothing else, such as a culprit.

  /// If the question names no item, its own words show that a clause is about it.
  std::optional<std::vector<std::string>> topic_words;
  bool question_compares = false;  // As "Who lives next to Bob?" does.

  std::string text;    // The puzzle as it was set.
  std::string source;  // Its `.lp` file.
};

/// Reads one of `generate`'s records. Throws std::invalid_argument if it is none.
Task read_task(const Json& record, const ReadFile& read, const Context& context);

/// A reading in the form of a record's `answer`.
std::string answer_text(const Task& task, const Reading& reading);

}  // namespace cluec::scoring
