#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/explain.h"
#include "runtime/report/english/writer.h"

namespace cluec {

/// Puts steps into English. Each group of private functions has its own source file.
class StepWriter {
 public:
  explicit StepWriter(const Puzzle& puzzle);

  /// A sentence or two. A supposition has these for itself, for each nested step and for its conclusion; an
  /// announcement for its words, each reason and its outcome.
  std::vector<std::string> passages(const Step& step);
  /// The passages, one after another.
  std::string text(const Step& step);
  /// Its facts, as a sentence.
  std::string conclusion(const Step& step);
  /// From now on a premise names its source, in place of a step of its own.
  void credit(const Fact& fact, int statement) { sources_.emplace(fact, statement); }

  /// From now on a long clue is quoted only once, and none twice running.
  void be_brief() { is_brief_ = true; }

  /// If the step opens a dialogue: who sees what, and how many candidates there are. Otherwise empty.
  std::string opening(const Step& step);
  /// "The Brit is in house 2 or 3." Items that could be anywhere share the last sentence.
  std::vector<std::string> open_choices(std::span<const OpenChoice> choices);

 private:
  // Facts.
  std::string label(ItemId item);
  bool goes_by_label(ItemId item) const;
  std::string name(ItemId item);
  std::string names(std::span<const ItemId> items, std::string_view conjunction);
  english::Mention mention(std::span<const ItemId> items);
  std::string with_verb(ItemId subject, std::string predicate);
  bool is_position(ItemId item) const;
  std::string none_clause(ItemId item, std::span<const ItemId> others);
  std::string row_clause(ItemId item, std::span<const ItemId> others, bool holds);
  std::string fact_clause(const Fact& fact);
  std::string take_cell_clause(std::vector<Fact>& facts);
  std::string value_clause(int unknown, std::span<const int> values, bool holds);
  std::vector<std::string> take_credited_clauses(std::vector<Fact>& facts);
  std::string take_clause(std::vector<Fact>& facts);
  std::string open_choice(int variable, std::span<const int> values);
  std::string clauses(std::vector<Fact> facts);

  // Steps.
  std::string sentences(const Step& step);
  bool was_quoted(const Step& step) const;
  std::string quotation(const Step& step);
  std::string names_of_sources(const Step& step) const;
  std::string clue_sentences(const Step& step);
  std::string subset_sentences(const Step& step);
  std::string combination_sentence(const Step& step);
  std::string contradiction_sentences(const Step& step);
  std::string category_noun(ItemId item) const;

  // Dialogue.
  std::vector<std::string> announcement(const Step& step);
  std::string objection(const Objection& objection);
  std::string views(std::span<const Quantity> observed, std::span<const std::vector<Int>> views);
  std::vector<std::string> new_observations(const Turn& turn) const;
  std::string view(std::span<const Quantity> observed, std::span<const Int> values);
  std::string what_is_known(const Term& knowledge);
  std::string outcome(const Step& step);
  std::string candidates(std::span<const Solution> candidates, std::string_view conjunction) const;

  const Puzzle& puzzle_;
  english::Writer writer_;
  std::map<Fact, int> sources_;
  std::set<std::string_view> shared_names_;  // Those of items in several categories.
  bool is_brief_ = false;
  std::set<int> quoted_;  // Long clues that need not be quoted again.
  std::optional<int> last_quoted_;
};

/// "clue 4", "clues 4 and 7", "clue 4 and line 12".
std::string statement_names(const Puzzle& puzzle, std::span<const int> statements);

}  // namespace cluec
