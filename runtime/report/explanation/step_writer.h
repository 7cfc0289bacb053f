#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "runtime/explain/step.h"
#include "runtime/report/explanation/fact_writer.h"

namespace cluec {

/// Puts a step that has no nested ones into a sentence or two. The wording of the rules is in deductions.cpp,
/// claims.cpp and contradictions.cpp.
class StepWriter {
 public:
  enum class Telling : std::uint8_t {
    alone,        // The step cites all that it uses.
    in_sequence,  // It leaves out what the reader has just read, and quotes each clue only once.
  };

  StepWriter(FactWriter& facts, Telling telling) : facts_(facts), book_(facts.book()), telling_(telling) {}

  std::string text(const Step& step);
  /// The sentences around the nested steps of a supposition.
  std::string supposition(const Step& step);
  std::string refutation(const Step& step);
  void begin_paragraph() { in_last_paragraph_ = std::exchange(in_paragraph_, {}); }
  /// Whether the clue or column that a step reads has been spelled out.
  bool has_quoted(const Step& step) const {
    return !step.clues.empty() && quoted_.contains(reading_of(step));
  }
  /// These need not be repeated in the next step.
  void note_said(const std::vector<Fact>& facts);

 private:
  using Text = words::Text;

  /// The premises that a step states, and whether it also leans on the sentence before.
  struct Grounds {
    Text text;
    std::string subject;  // If they all have the same one.
    bool follows = false;
  };
  /// Which premises go without saying in a sequence.
  enum class Omit : std::uint8_t {
    nothing,
    just_said,
    recent_ticks,  // Also the ticks of this paragraph and the last. The rest of the step shows which is
                   // meant.
    in_sight,      // Every tick, since it is on the grid, and the crosses of this paragraph.
    all_known,
  };

  /// The clue that a step reads, and the sum and column in it.
  using Reading = std::tuple<int, int, int>;
  static Reading reading_of(const Step& step);

  Grounds grounds(std::span<const Fact> premises, Omit omit, std::optional<ColumnPlace> column = {});
  Text because(const Grounds& grounds, const Text& conclusion);
  Text conclude(const Grounds& grounds, const Step& step, const Text& how = {});
  Text source(const Step& step);
  Text citing(const Text& conclusion, std::span<const int> clues);
  std::string quotation(const Step& step);
  Text options_list(const Step& step, std::string_view kind = "and");

  Text deduction(const Step& step, bool is_quoted);
  Text by_clue(const Step& step, bool is_quoted);
  std::optional<Text> by_claim(const Step& step, bool is_quoted);
  std::optional<Fact> fact_of(const Term& statement);
  Text by_elimination(const Step& step);
  Text by_only_place(const Step& step);
  Text by_subset(const Step& step);
  Text by_combination(const Step& step);

  std::string contradiction(const Step& step, bool is_quoted);
  std::string unmet_demand(const Step& step, bool is_quoted);
  Text dead_end(const Step& step);

  FactWriter& facts_;
  const words::Phrasebook& book_;
  Telling telling_;
  std::optional<Puzzle> scratch_;  // A copy, for lowering the parts of claims.
  std::vector<Fact> just_said_;
  std::set<Fact> in_paragraph_;
  std::set<Fact> in_last_paragraph_;
  bool has_just_eliminated_ = false;
  std::set<Reading> quoted_;
};

}  // namespace cluec
