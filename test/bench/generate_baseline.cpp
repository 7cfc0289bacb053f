// The plain way to generate, as a baseline: one incremental CaDiCaL with a selector for each clue. It picks a
// solution, adds a clue that kills each rival, then drops what is not needed. It draws the same clues as
// cluec, and writes no puzzle.
//
// Usage: generate_baseline ROWS CATEGORIES COUNT

#include <iostream>
#include <string>
#include <vector>

#include "runtime/generate/clue_deck.h"
#include "runtime/sat/sat_solver.h"

namespace cluec {
namespace {

/// One variable for each item and row, with support clauses for the clues.
class PlainGenerator {
 public:
  PlainGenerator(const FilledGrid& solution, const Context& context)
      : solution_(solution),
        rows_(solution.size.rows),
        variables_(solution.size.items() * rows_),
        solver_(context) {
    std::vector<Lit> differs;
    for (int item = 0; item < solution.size.items(); ++item) {
      exactly_one(item * rows_, 1);
      exactly_one((item - item % rows_) * rows_ + item % rows_, rows_);
      if (item < rows_) solver_.add_clause(std::array{in_row(item, item)});
      differs.push_back(~in_row(item, solution.rows[item]));
    }
    solver_.add_clause(differs);
  }

  std::size_t count_minimal_clues(const ClueDeck& deck, Random& random) {
    std::vector<Lit> selectors;
    while (solver_.solve(selectors)) selectors.push_back(add(clue_against(rival(), deck, random)));
    random.shuffle(selectors);
    std::size_t kept = 0;
    while (!selectors.empty()) {
      const Lit selector = selectors.back();
      selectors.pop_back();
      const bool needed = solver_.solve(selectors);
      solver_.add_clause(std::array{needed ? selector : ~selector});
      kept += needed ? 1 : 0;
    }
    return kept;
  }

 private:
  Lit in_row(int item, int row) const { return Lit(item * rows_ + row + 1); }

  void exactly_one(int first_cell, int stride) {
    std::vector<Lit> line;
    for (int i = 0; i < rows_; ++i) {
      const Lit cell(first_cell + i * stride + 1);
      for (const Lit earlier : line) solver_.add_clause(std::array{~earlier, ~cell});
      line.push_back(cell);
    }
    solver_.add_clause(line);
  }

  std::vector<int> rival() const {
    std::vector<int> rows(solution_.size.items());
    for (int item = 0; item < solution_.size.items(); ++item) {
      while (!solver_.value(in_row(item, rows[item]))) ++rows[item];
    }
    return rows;
  }

  GridClue clue_against(const std::vector<int>& rival, const ClueDeck& deck, Random& random) const {
    while (true) {
      const std::optional<GridClue> clue = deck.draw(solution_, random);
      if (clue && !clue->holds(rival)) return *clue;
    }
  }

  Lit add(const GridClue& clue) {
    const Lit selector(++variables_);
    if (!clue.shape->has_two_cases()) {
      add_case(clue, clue.shape->first, {~selector});
      return selector;
    }
    const Lit in_first_case(++variables_);
    add_case(clue, clue.shape->first, {~selector, ~in_first_case});
    add_case(clue, clue.shape->second, {~selector, in_first_case});
    return selector;
  }

  void add_case(const GridClue& clue, const std::vector<Link>& links, const std::vector<Lit>& unless) {
    for (const Link& link : links) {
      add_supports(clue.items[link.from], *link.relation, clue.items[link.to], unless);
      add_supports(clue.items[link.to], link.relation->inverse(), clue.items[link.from], unless);
    }
  }

  void add_supports(int from, const RowRelation& relation, int to, const std::vector<Lit>& unless) {
    std::vector<Lit> clause;
    for (int row = 0; row < rows_; ++row) {
      clause = unless;
      clause.push_back(~in_row(from, row));
      for (int partner = 0; partner < rows_; ++partner) {
        if (relation.holds(row, partner)) clause.push_back(in_row(to, partner));
      }
      solver_.add_clause(clause);
    }
  }

  const FilledGrid& solution_;
  int rows_;
  int variables_;
  SatSolver solver_;
};

}  // namespace
}  // namespace cluec

int main(int argc, char** argv) {
  using namespace cluec;
  if (argc != 4) return 2;
  const GridSize size{std::stoi(argv[1]), std::stoi(argv[2]) + 1};
  const Category order{.items = std::vector<Value>(size.rows), .layout = Category::Layout::positions};
  const ClueDeck deck(parse_clue_mix("sherlock"), order);
  const Context context;
  for (int number = 0; number < std::stoi(argv[3]); ++number) {
    Random random(1, number);
    const FilledGrid solution = random_grid(size, random);
    std::cout << PlainGenerator(solution, context).count_minimal_clues(deck, random) << " clues\n";
  }
}
