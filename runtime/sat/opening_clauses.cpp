#include "runtime/sat/opening_clauses.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace cluec {
namespace {

/// A long chain of implications may gain only one link in each sweep. CaDiCaL does the rest.
constexpr int max_sweeps = 24;

/// Drops the satisfied clauses and the false literals, and moves each unit clause to `units`.
/// `truth` is indexed by literal: 1 for true, -1 for false.
void sweep(std::vector<int>& literals, std::int8_t* truth, std::vector<int>& units) {
  int* out = literals.data();
  const int* const end = out + literals.size();
  for (const int* next = out; next != end; ++next) {
    int* const start = out;
    bool satisfied = false;
    for (; *next != 0; ++next) {
      const int literal = *next;
      satisfied |= truth[literal] > 0;
      *out = literal;
      out += truth[literal] == 0 ? 1 : 0;
    }
    if (!satisfied && out - start == 1) {
      truth[*start] = 1;
      truth[-*start] = -1;
      units.push_back(*start);
      satisfied = true;
    }
    *out = 0;
    out = satisfied ? start : out + 1;
  }
  literals.resize(out - literals.data());
}

}  // namespace

std::vector<int> OpeningClauses::simplified() && {
  int last_variable = 0;
  for (const int literal : literals_) last_variable = std::max(last_variable, std::abs(literal));
  std::vector<std::int8_t> truth(2 * last_variable + 1);
  std::vector<int> units;
  for (int sweeps = 0; sweeps < max_sweeps; ++sweeps) {
    const std::size_t known = units.size();
    sweep(literals_, &truth[last_variable], units);
    if (units.size() == known) break;
  }
  for (const int unit : units) literals_.insert(literals_.end(), {unit, 0});
  return std::move(literals_);
}

}  // namespace cluec
