#include "runtime/sat/opening_clauses.h"

#include <algorithm>

namespace cluec {
namespace {

/// A long chain of implications may gain only one link in each sweep. CaDiCaL does the rest.
constexpr int max_sweeps = 24;

/// Takes the false literals out of each list, and then keeps the list if `keeps` says so. That is told
/// whether a literal is true.
template <class Keeps>
void sweep(std::vector<int>& lists, const std::int8_t* truth, Keeps keeps) {
  int* out = lists.data();
  const int* const end = out + lists.size();
  for (const int* next = out; next != end; ++next) {
    int* const start = out;
    bool has_true = false;
    for (; *next != 0; ++next) {
      const int literal = *next;
      has_true |= truth[literal] > 0;
      *out = literal;
      out += truth[literal] >= 0 ? 1 : 0;
    }
    *out = 0;
    out = keeps(std::span<const int>(start, out), has_true) ? out + 1 : start;
  }
  lists.resize(out - lists.data());
}

}  // namespace

void OpeningClauses::append(std::span<const Lit> literals, std::vector<int>& lists) {
  for (const Lit literal : literals) {
    lists.push_back(literal.dimacs());
    last_variable_ = std::max(last_variable_, literal.variable());
  }
  lists.push_back(0);
}

void OpeningClauses::sweep_clauses() {
  sweep(clauses_, truth(), [&](std::span<const int> clause, bool has_true) {
    if (has_true || clause.size() != 1) return !has_true;
    truth()[clause[0]] = 1;
    truth()[-clause[0]] = -1;
    units_.push_back(clause[0]);
    return false;
  });
}

void OpeningClauses::sweep_rivals() {
  sweep(rivals_, truth(), [&](std::span<const int> rivals, bool has_true) {
    if (!has_true) return rivals.size() > 1;
    const int* winner = &*std::ranges::find_if(rivals, [&](int literal) { return truth()[literal] > 0; });
    for (const int& rival : rivals) {
      if (&rival != winner) clauses_.insert(clauses_.end(), {-rival, 0});
    }
    return false;
  });
}

std::vector<int> OpeningClauses::simplified() && {
  truths_.resize(2 * last_variable_ + 1);
  for (int sweeps = 0; sweeps < max_sweeps; ++sweeps) {
    const std::size_t known = units_.size();
    sweep_rivals();
    sweep_clauses();
    if (units_.size() == known) break;
  }
  std::vector<int> formula;
  for (std::size_t i = 0, start = 0; i < rivals_.size(); ++i) {
    if (rivals_[i] == 0) start = i + 1;
    for (std::size_t j = start; j < i; ++j) formula.insert(formula.end(), {-rivals_[i], -rivals_[j], 0});
  }
  formula.insert(formula.end(), clauses_.begin(), clauses_.end());
  for (const int unit : units_) formula.insert(formula.end(), {unit, 0});
  return formula;
}

}  // namespace cluec
