#include "runtime/check/switchboard.h"

#include <algorithm>

#include "runtime/check/statement_lists.h"

namespace cluec {

Switchboard::Switchboard(const Puzzle& puzzle, std::span<const int> fixed, std::vector<int> switched,
                         const Context& context)
    : solver_(puzzle, context), switched_(std::move(switched)), selectors_(puzzle.statements.size()) {
  for (const int statement : fixed) solver_.require(puzzle.statements[statement].formula);
  for (const int statement : switched_)
    selectors_[statement] = solver_.selector(puzzle.statements[statement].formula);
}

void Switchboard::fix(std::vector<int> statements, bool on) {
  for (const int statement : statements) {
    const Lit setting = on ? selectors_[statement] : ~selectors_[statement];
    solver_.add_clause({&setting, 1});
  }
  std::sort(statements.begin(), statements.end());
  switched_ = all_but(switched_, statements);
}

std::optional<Solution> Switchboard::solve(std::optional<int> except, std::vector<Lit> assumptions) {
  for (const int statement : switched_) {
    assumptions.push_back(statement == except ? ~selectors_[statement] : selectors_[statement]);
  }
  return solver_.solve(assumptions);
}

std::vector<int> Switchboard::proof() const {
  std::vector<Lit> core = solver_.core();
  std::sort(core.begin(), core.end());
  std::vector<int> used = switched_;
  std::erase_if(used, [&](int statement) {
    return !std::binary_search(core.begin(), core.end(), selectors_[statement]);
  });
  return used;
}

}  // namespace cluec
