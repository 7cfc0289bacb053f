#include "runtime/search/grid/sat.h"

namespace cluec {
namespace {

constexpr std::size_t most_for_pairwise = 12;
/// That no item has two rows follows from the rest, and with so few it is quicker to leave it to be found.
constexpr int most_for_pigeonholes = 6;

}  // namespace

RivalSat::RivalSat(GridSize size, std::span<const int> solution, std::span<const GridClue> fixed,
                   const Context& context)
    : size_(size), solver_(context) {
  const GridFolding folding(size, fixed);
  make_cells(folding);
  solver_.reserve(variable_count_ + static_cast<int>(fixed.size()));  // A clue needs at most one more.
  for (const GridClue& clue : fixed) {
    if (!clue.is_equality()) add_clue(clue, always);
  }
  add_lines(folding);  // After the clues, whose units spare CaDiCaL many of these clauses.
  wide_clause_.clear();
  for (int item = 0; item < size.items(); ++item) {
    if (folding.leader(item) == item) wide_clause_.push_back(~in_row(item, solution[item]));
  }
  add(wide_clause_);
}

void RivalSat::make_cells(const GridFolding& folding) {
  cells_.reserve(size_.items() * size_.rows);
  for (int item = 0; item < size_.items(); ++item) {
    const int leader = folding.leader(item);
    for (int row = 0; row < size_.rows; ++row) {
      if ((folding.possible_rows(item) & only_row(row)) == 0) {
        cells_.push_back(never);
      } else if (leader != item) {
        cells_.push_back(in_row(leader, row));
      } else {
        cells_.push_back(has_several(folding.possible_rows(item)) ? new_literal() : always);
      }
    }
  }
}

void RivalSat::add_lines(const GridFolding& folding) {
  const int rows = size_.rows;
  std::vector<Lit> line;
  const auto open_cells = [&](int first, int stride) {
    line.clear();
    for (int i = 0; i < rows; ++i) {
      if (cells_[first + i * stride] != never) line.push_back(cells_[first + i * stride]);
    }
    return std::span(line);
  };
  for (int item = rows; item < size_.items(); ++item) {
    add_exactly_one(open_cells((item - item % rows) * rows + item % rows, rows));
    if (folding.leader(item) != item) continue;
    if (rows <= most_for_pigeonholes) {
      add(open_cells(item * rows, 1));
    } else {
      add_exactly_one(open_cells(item * rows, 1));
    }
  }
}

void RivalSat::add_exactly_one(std::span<const Lit> line) {
  add(line);
  if (line.size() > most_for_pairwise) return add_at_most_one_of_many(line);
  for (std::size_t b = 1; b < line.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) add({~line[a], ~line[b]});
  }
}

void RivalSat::add_at_most_one_of_many(std::span<const Lit> line) {
  Lit seen = never;
  for (const Lit cell : line) {
    const Lit seen_now = new_literal();
    add({~seen, ~cell});
    add({~seen, seen_now});
    add({~cell, seen_now});
    seen = seen_now;
  }
}

Lit RivalSat::selector(const GridClue& clue) {
  const Lit guard = new_literal();
  add_clue(clue, guard);
  return guard;
}

Lit RivalSat::denier(const GridClue& clue) {
  const Lit guard = new_literal();
  for (const auto* links : {&clue.shape->first, &clue.shape->second}) {
    std::vector<Lit> some_link_fails{~guard};
    for (const Link& link : *links)
      add_link(clue, !link, some_link_fails.emplace_back(new_literal()), always);
    if (!links->empty()) add(some_link_fails);
  }
  return guard;
}

void RivalSat::settle(Lit literal) {
  add({literal});
}

void RivalSat::add_clue(const GridClue& clue, Lit guard) {
  const Lit in_first_case = clue.shape->has_two_cases() ? new_literal() : always;
  for (const Link& link : clue.shape->first) add_link(clue, link, guard, in_first_case);
  for (const Link& link : clue.shape->second) add_link(clue, link, guard, ~in_first_case);
}

void RivalSat::add_link(const GridClue& clue, const Link& link, Lit guard, Lit in_case) {
  add_supports(clue.items[link.from], *link.relation, clue.items[link.to], guard, in_case);
  add_supports(clue.items[link.to], link.relation->inverse(), clue.items[link.from], guard, in_case);
}

// Each row of one item needs one of its partners for the other, or rules out the only row that is none.
void RivalSat::add_supports(int from, const RowRelation& relation, int to, Lit guard, Lit in_case) {
  for (int row = 0; row < size_.rows; ++row) {
    const RowSet others = relation.negation().image(only_row(row));
    if (others == 0 || in_row(from, row) == never) continue;
    wide_clause_.assign({~guard, ~in_case, ~in_row(from, row)});
    if (has_several(others)) {
      for (RowSet left = relation.image(only_row(row)); left != 0; left &= left - 1) {
        wide_clause_.push_back(in_row(to, first_row(left)));
      }
    } else {
      wide_clause_.push_back(~in_row(to, first_row(others)));
    }
    add(wide_clause_);
  }
}

void RivalSat::add(std::span<const Lit> clause) {
  folded_clause_.clear();
  for (const Lit literal : clause) {
    if (literal == always) return;
    if (literal != never) folded_clause_.push_back(literal);
  }
  solver_.add_clause(folded_clause_);
}

}  // namespace cluec
