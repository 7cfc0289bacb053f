#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/explain/explain.h"
#include "runtime/report/explanation/clause_list.h"
#include "runtime/report/prose/writer.h"
#include "runtime/words/phrasebook.h"

namespace cluec {

/// Puts lists of facts in few words: "the Brit is not in house 1, 2 or 4".
class FactWriter {
 public:
  using Text = words::Text;

  /// In a proof, the assumed statements are what it supposes, and not what the reader has found.
  explicit FactWriter(const Puzzle& puzzle, bool is_proof = false);

  const Puzzle& puzzle() const { return puzzle_; }
  const words::Phrasebook& book() const { return book_; }
  prose::Writer& prose() { return prose_; }
  bool is_proof() const { return is_proof_; }

  /// From now on the fact names the clue that states it.
  void credit(const Fact& fact, int statement) { credits_.emplace(fact, statement); }
  void drop_credit(const Fact& fact) { credits_.erase(fact); }
  bool is_credited(const Fact& fact) const { return credits_.contains(fact); }

  /// That all of the facts hold.
  ClauseList clauses(std::vector<Fact> facts);
  Text all_of(std::vector<Fact> facts) { return clauses(std::move(facts)).text(); }
  /// That one of these ticks, which have one subject, holds.
  Text one_of(std::span<const Fact> ticks);
  /// "The Brit is in house 2 or 3." Those of which nothing is known share the last sentences.
  std::vector<std::string> open_choices(std::span<const OpenChoice> choices);

  /// The item, unknown or carry that a fact is about, and the item or value that it has.
  Text subject(const Fact& fact);
  Text object(const Fact& fact);
  /// "clue 4", "clues 4 and 7", "clue 4 and line 12", "Ann's statement".
  Text statements(std::span<const int> statements);
  /// "the tens column", and what stands in it.
  Text column(ColumnPlace place);
  Text column_reading(ColumnPlace place);
  /// Whether all that a fact means for a column is that another letter has the digit.
  bool only_takes_a_digit(const Fact& fact, ColumnPlace place) const;
  /// "1 and 9 are taken".
  Text taken_digits(std::vector<Fact> ticks);
  /// "in row 3", "in box 2" or "of a, b and c", for the different unknowns of a step.
  Text peers_name(const Step& step);
  /// "column 2" or "row 1, column 2", if the peers lie so in the puzzle's only table. Otherwise empty.
  Text spot_among_peers(const Step& step, int unknown);
  bool is_carry_out_of(const Fact& fact, ColumnPlace place) const {
    return fact.kind == Fact::Kind::carry && source_of_carry(sums_, fact.subject) == place;
  }

 private:
  prose::Clause take_clause(std::vector<Fact>& facts, std::span<const Fact> all);
  prose::Clause take_row_clause(std::vector<Fact>& facts);
  prose::Clause value_clause(const Fact& first, std::span<const int> values);
  prose::Clause stretch_clause(const Fact& fact);
  Text open_choice(const OpenChoice& choice);
  const Term* sole_speaker(int statement) const;

  const Puzzle& puzzle_;
  const words::Phrasebook& book_;
  prose::Writer prose_;
  bool is_proof_;
  std::vector<ColumnSum> sums_;
  std::map<Fact, int> credits_;
};

}  // namespace cluec
