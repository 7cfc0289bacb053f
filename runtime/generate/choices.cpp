#include "runtime/generate/choices.h"

#include <algorithm>
#include <numeric>

#include "compiler/evaluate.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/liars_remarks.h"

namespace cluec {
namespace {

/// Ways to fill in the puzzle that may give another answer. The most plausible come first.
using Decoys = std::vector<Solution>;

Solution with_rows_swapped(Solution solution, const Puzzle& puzzle, int category, int row, int other_row) {
  const ItemId a = puzzle.item_in_row(solution, category, row);
  const ItemId b = puzzle.item_in_row(solution, category, other_row);
  std::swap(solution[puzzle.variable_of_item(a)], solution[puzzle.variable_of_item(b)]);
  return solution;
}

/// An answer is taken to be ruled out by a clue if that fails whichever of the two items is moved.
Decoys other_items(const Puzzle& puzzle, const Solution& solution, Random& random) {
  const Term& asked = puzzle.asks[0].term;
  const ItemId subject = asked.operands[0].index;
  const int row = solution[puzzle.variable_of_item(subject)];
  std::vector<int> rows(puzzle.rows());
  std::iota(rows.begin(), rows.end(), 0);
  random.shuffle(rows);

  Decoys plausible;
  Decoys ruled_out;
  Evaluator subject_moved(puzzle.formulas);
  Evaluator answer_moved(puzzle.formulas);
  const auto objects = [&](const Statement& clue) {
    return !subject_moved.holds(clue.formula) && !answer_moved.holds(clue.formula);
  };
  for (const int other : rows) {
    const Solution first = with_rows_swapped(solution, puzzle, puzzle.category_of(subject), row, other);
    const Solution second = puzzle.anchor() == asked.category
                                ? first
                                : with_rows_swapped(solution, puzzle, asked.category, row, other);
    subject_moved.load(first);
    answer_moved.load(second);
    (std::ranges::any_of(puzzle.statements, objects) ? ruled_out : plausible).push_back(first);
  }
  plausible.insert(plausible.end(), ruled_out.begin(), ruled_out.end());
  return plausible;
}

Decoys other_culprits(const Puzzle& puzzle, const Solution& solution, Random& random) {
  Decoys decoys(puzzle.rows(), solution);
  for (int row = 0; row < puzzle.rows(); ++row) decoys[row][puzzle.variable_of_unknown(0)] = row;
  random.shuffle(decoys);
  return decoys;
}

Decoys other_candidates(const Puzzle& puzzle, Random& random) {
  const CandidateTable& table = puzzle.candidate_tables[0];
  const TupleSet& rows = puzzle.formulas.tuples(table.formula);
  Decoys decoys(rows.size(), Solution(puzzle.variable_count()));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Int* cell = rows[row].data();
    for (const int unknown : table.unknowns)
      decoys[row][puzzle.variable_of_unknown(unknown)] = static_cast<int>(*cell++);
  }
  random.shuffle(decoys);
  return decoys;
}

/// Changes the roles of a few islanders, but not the number of spies.
Solution with_roles_changed(Solution roles, int most_changes, Random& random) {
  const int people = static_cast<int>(roles.size());
  for (int changes = 1 + random.below(most_changes); changes > 0; --changes) {
    int& role = roles[random.below(people)];
    if (role == spy) {
      std::swap(role, roles[random.below(people)]);
    } else {
      role = role == knight ? knave : knight;
    }
  }
  return roles;
}

/// The decoys lie round a centre that is as far from the truth as from them. If they lay round the truth, a
/// vote among the options would give it away.
Decoys other_roles(const Solution& solution, int count, Random& random) {
  constexpr int draws_per_choice = 20;
  const int most_changes = 2 + count / 4;
  const Solution centre = with_roles_changed(solution, most_changes, random);
  Decoys decoys(draws_per_choice * count);
  for (Solution& decoy : decoys) decoy = with_roles_changed(centre, most_changes, random);
  return decoys;
}

Decoys decoys_for(const Puzzle& puzzle, const Solution& solution, int count, Random& random) {
  if (!puzzle.candidate_tables.empty()) return other_candidates(puzzle, random);
  if (!puzzle.families.empty()) return other_roles(solution, count, random);
  if (!puzzle.unknowns.empty()) return other_culprits(puzzle, solution, random);
  return other_items(puzzle, solution, random);
}

}  // namespace

std::string answer_text(const Puzzle& puzzle, const std::vector<std::string>& answers) {
  const auto is_about_a_name = [&](const Ask& ask) {
    const Term& term = ask.term;
    return term.kind == Term::Kind::member && term.index == puzzle.asks[0].term.index &&
           term.operands.size() == 1 && term.operands[0].kind == Term::Kind::name;
  };
  std::vector<std::string> parts = answers;
  if (parts.size() > 1 && std::ranges::all_of(puzzle.asks, is_about_a_name)) {
    for (std::size_t i = 0; i < parts.size(); ++i)
      parts[i].insert(0, puzzle.asks[i].term.operands[0].text + ": ");
  }
  return joined(parts, ", ");
}

std::string answer_in(const Puzzle& puzzle, const Solution& solution) {
  Evaluator evaluator(puzzle.formulas);
  evaluator.load(solution);
  std::vector<std::string> answers;
  answers.reserve(puzzle.asks.size());
  for (const Ask& ask : puzzle.asks) answers.push_back(ask.describe(evaluator.value(ask.node)));
  return answer_text(puzzle, answers);
}

std::optional<Choices> draw_choices(const Puzzle& puzzle, const Solution& solution, int count,
                                    Random& random) {
  if (puzzle.asks.empty()) return std::nullopt;
  const std::string right = answer_in(puzzle, solution);
  std::vector<std::string> answers{right};
  for (const Solution& decoy : decoys_for(puzzle, solution, count, random)) {
    if (std::ssize(answers) == count) break;
    std::string answer = answer_in(puzzle, decoy);
    if (std::ranges::count(answers, answer) == 0) answers.push_back(std::move(answer));
  }
  if (std::ssize(answers) < count) return std::nullopt;
  random.shuffle(answers);
  const int place = static_cast<int>(std::ranges::find(answers, right) - answers.begin());
  return Choices{std::move(answers), place};
}

}  // namespace cluec
