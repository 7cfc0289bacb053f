#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/explain/step.h"
#include "runtime/report/explanation/fact_writer.h"

namespace cluec {

/// The wording of announcements: which candidates go, and why.
class DialogueWriter {
 public:
  explicit DialogueWriter(FactWriter& facts) : facts_(facts), puzzle_(facts.puzzle()), book_(facts.book()) {}

  /// If the step opens a dialogue: who sees what, and how many candidates there are. Otherwise empty.
  std::string opening(const Step& step);
  /// A sentence or two for its words, for each reason and for its outcome.
  std::vector<std::string> passages(const Step& step);

 private:
  using Text = words::Text;

  Text tuple(std::span<const Text> entries) const;
  Text candidates(std::span<const Solution> candidates, std::string_view kind) const;
  Text candidate_count(const std::optional<SolutionCount>& count) const;
  Text views(std::span<const Quantity> observed, std::span<const std::vector<Int>> views);
  Text counted_view(const Objection& objection);
  void add_reasons(std::span<const Objection> objections, std::vector<std::string>& passages);
  Text what_was_known(const Term& claim);
  std::string objection(const Objection& objection);
  Text outcome(const Step& step);

  FactWriter& facts_;
  const Puzzle& puzzle_;
  const words::Phrasebook& book_;
};

}  // namespace cluec
