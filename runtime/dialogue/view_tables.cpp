#include "runtime/dialogue/view_tables.h"

#include <algorithm>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

constexpr std::size_t max_cells = 20'000'000;

}  // namespace

NodeId ViewTables::looks_like_one_of(const Partition& partition, std::span<const Candidate> witnesses) {
  if (witnesses.empty() || partition.view.empty()) return formulas_.truth(!witnesses.empty());
  cells_ += witnesses.size() * partition.view.size();
  if (cells_ > max_cells) {
    throw CannotBeMet(formatted("over its {} candidates, the tables of who knows what pass {} cells",
                                list_.size(), max_cells));
  }
  return formulas_.member(partition.view, list_.tuples(partition.view, witnesses));
}

NodeId ViewTables::lower(const JudgedFormula& judged) {
  return replace_knowledge(formulas_, judged.formula, [&](NodeId knowledge) {
    const Finding& finding = judged.findings.at(knowledge);
    const NodeId listed = looks_like_one_of(*finding.partition, finding.witnesses);
    return finding.truth ? listed : formulas_.negation(listed);
  });
}

/// A table that is right just for the views of the witnesses.
NodeId ViewTables::table_among(const Finding& finding, std::span<const Candidate> witnesses) {
  const Partition& partition = *finding.partition;
  std::vector<bool> is_listed(partition.class_count);
  for (const Candidate witness : finding.witnesses) is_listed[partition.class_of[witness]] = true;
  std::array<std::vector<Candidate>, 2> by_truth;
  for (const Candidate witness : witnesses)
    by_truth[is_listed[partition.class_of[witness]] == finding.truth].push_back(witness);
  const bool rarer = by_truth[1].size() <= by_truth[0].size();
  const NodeId listed = looks_like_one_of(partition, by_truth[rarer]);
  return rarer ? listed : formulas_.negation(listed);
}

// When few survive, it is far shorter to say that each view is a survivor's, and tabulate only those.
std::vector<NodeId> ViewTables::lower_together(std::span<const JudgedFormula> statements,
                                               std::span<const Candidate> survivors) {
  std::map<const Partition*, std::vector<Candidate>> surviving_views;
  std::ptrdiff_t rows_saved = 0;
  for (const JudgedFormula& statement : statements) {
    for (const auto& [knowledge, finding] : statement.findings) {
      const auto [entry, is_new] = surviving_views.try_emplace(finding.partition);
      if (is_new) entry->second = finding.partition->witnesses(survivors);
      rows_saved += std::ssize(finding.witnesses) - (is_new ? std::ssize(entry->second) : 0);
    }
  }
  std::vector<NodeId> lowered;
  std::vector<const Partition*> confined;
  for (const JudgedFormula& statement : statements) {
    std::vector<NodeId> parts;
    const auto confined_table = [&](NodeId knowledge) {
      const Finding& finding = statement.findings.at(knowledge);
      const std::vector<Candidate>& witnesses = surviving_views.at(finding.partition);
      if (std::ranges::count(confined, finding.partition) == 0) {
        confined.push_back(finding.partition);
        parts.push_back(looks_like_one_of(*finding.partition, witnesses));
      }
      return table_among(finding, witnesses);
    };
    const NodeId formula =
        rows_saved > 0 ? replace_knowledge(formulas_, statement.formula, confined_table) : lower(statement);
    parts.push_back(formula);
    lowered.push_back(formulas_.conjunction(std::move(parts)));
  }
  return lowered;
}

}  // namespace cluec
