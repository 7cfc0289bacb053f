#include "compiler/encode/gates.h"

#include <algorithm>
#include <cmath>

#include "compiler/number.h"

namespace cluec {
namespace {

constexpr std::size_t max_clauses = 30'000'000;
constexpr std::size_t max_pairwise = 16;

bool is_constant(Lit literal) {
  return literal.variable() == always.variable();
}

Lit negated_if(bool negate, Lit literal) {
  return negate ? ~literal : literal;
}

}  // namespace

void Gates::add_clause(std::span<const Lit> clause) {
  if (std::ranges::any_of(clause, is_constant)) {
    if (std::ranges::count(clause, always) != 0) return;
    folded_.assign(clause.begin(), clause.end());
    std::erase(folded_, never);
    clause = folded_;
  }
  count_clauses(1);
  sink_.add_clause(clause);
}

void Gates::count_clauses(std::size_t count) {
  clause_count_ += count;
  if (clause_count_ > max_clauses) throw LimitExceeded("this puzzle passes the limit of 30,000,000 clauses");
}

void Gates::at_most_one(std::span<const Lit> literals, Lit guard) {
  if (guard == never) return;
  if (std::ranges::any_of(literals, is_constant)) return at_most_one_with_constants(literals, guard);
  if (literals.size() <= 1) return;
  if (literals.size() <= max_pairwise) {
    count_clauses(literals.size() * (literals.size() - 1) / 2);
    return guard == always ? sink_.add_at_most_one(literals) : sink_.add_pairwise(literals, guard);
  }
  // Laid out in a square, they may use at most one row and one column.
  const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(literals.size())));
  for (const bool by_row : {true, false}) {
    std::vector<std::vector<Lit>> lines(side);
    for (std::size_t i = 0; i < literals.size(); ++i)
      lines[by_row ? i / side : i % side].push_back(literals[i]);
    std::vector<Lit> used(side);
    std::ranges::transform(lines, used.begin(), [&](std::vector<Lit>& line) { return any(std::move(line)); });
    at_most_one(used, guard);
  }
}

void Gates::at_most_one_with_constants(std::span<const Lit> literals, Lit guard) {
  std::vector<Lit> possible(literals.begin(), literals.end());
  std::erase(possible, never);
  const auto winner = std::ranges::find(possible, always);
  if (winner == possible.end()) return at_most_one(possible, guard);
  possible.erase(winner);
  for (const Lit loser : possible) add_clause({~guard, ~loser});
}

void Gates::exactly_one(std::span<const Lit> literals) {
  add_clause(literals);
  at_most_one(literals);
}

Lit Gates::both(Lit a, Lit b) {
  if (a == never || b == never || a == ~b) return never;
  if (a == always || a == b) return b;
  if (b == always) return a;
  const auto key = static_cast<std::uint64_t>(std::min(a, b).dimacs()) << 32 |
                   static_cast<std::uint32_t>(std::max(a, b).dimacs());
  Lit& gate = conjunctions_[key];
  if (gate) return gate;
  gate = new_literal();
  add_clause({~gate, a});
  add_clause({~gate, b});
  add_clause({gate, ~a, ~b});
  return gate;
}

Lit Gates::all(std::vector<Lit> literals) {
  for (Lit& literal : literals) literal = ~literal;
  return ~any(std::move(literals));
}

Lit Gates::any(std::vector<Lit> literals) {
  if (std::ranges::count(literals, always) != 0) return always;
  std::erase(literals, never);
  if (literals.size() <= 1) return literals.empty() ? never : literals[0];
  const Lit gate = new_literal();
  for (const Lit literal : literals) add_clause({gate, ~literal});
  literals.push_back(~gate);
  add_clause(literals);
  return gate;
}

Lit Gates::differ(Lit a, Lit b) {
  if (is_constant(a)) return negated_if(a == always, b);
  if (is_constant(b)) return negated_if(b == always, a);
  if (a.variable() == b.variable()) return a == b ? never : always;
  const Lit gate = new_literal();
  add_clause({~gate, a, b});
  add_clause({~gate, ~a, ~b});
  add_clause({gate, ~a, b});
  add_clause({gate, a, ~b});
  return gate;
}

Lit Gates::select(Lit condition, Lit if_true, Lit if_false) {
  if (condition == always || if_true == if_false) return if_true;
  if (condition == never) return if_false;
  if (is_constant(if_true) || is_constant(if_false)) {
    return either(both(condition, if_true), both(~condition, if_false));
  }
  const Lit gate = new_literal();
  add_clause({~condition, ~if_true, gate});
  add_clause({~condition, if_true, ~gate});
  add_clause({condition, ~if_false, gate});
  add_clause({condition, if_false, ~gate});
  return gate;
}

Lit Gates::parity(Lit a, Lit b, Lit c) {
  if (is_constant(a) || is_constant(b) || is_constant(c)) return differ(differ(a, b), c);
  const Lit gate = new_literal();
  for (int signs = 0; signs < 8; ++signs) {
    const bool x = (signs & 1) != 0;
    const bool y = (signs & 2) != 0;
    const bool z = (signs & 4) != 0;
    add_clause({negated_if(x, a), negated_if(y, b), negated_if(z, c), negated_if(x == (y != z), gate)});
  }
  return gate;
}

Lit Gates::majority(Lit a, Lit b, Lit c) {
  if (is_constant(a)) std::swap(a, c);
  if (is_constant(b) && !is_constant(c)) std::swap(b, c);
  if (is_constant(c)) return c == always ? either(a, b) : both(a, b);
  const Lit gate = new_literal();
  for (const auto& [x, y] : {std::pair(a, b), std::pair(a, c), std::pair(b, c)}) {
    add_clause({~x, ~y, gate});
    add_clause({x, y, ~gate});
  }
  return gate;
}

}  // namespace cluec
