#include "compiler/expand/size.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "compiler/names/limits.h"
#include "compiler/relation_table.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

std::int64_t capped(std::int64_t terms) {
  return std::min<std::int64_t>(terms, max_terms + 1);
}

struct Extent {
  std::int64_t terms = 0;
  int depth = 0;        // In terms.
  int definitions = 0;  // How many of those levels are definitions.

  void add(const Extent& part) {
    terms = capped(terms + part.terms);
    depth = std::max(depth, part.depth);
    definitions = std::max(definitions, part.definitions);
  }
};

/// Measures the body of one definition, given its arguments' extents, or else a whole statement.
struct Measurer {
  const Puzzle& puzzle;
  std::span<const std::string> parameters;
  std::vector<Extent> arguments;

  Extent measure(const Term& term) const {
    if (term.kind == Kind::defined_value || term.kind == Kind::defined_statement) return of_definition(term);
    if (term.kind == Kind::group || term.kind == Kind::set) return {member_count(puzzle, term)};
    const auto parameter =
        term.kind == Kind::bound ? std::ranges::find(parameters, term.text) : parameters.end();
    if (parameter != parameters.end()) return arguments[parameter - parameters.begin()];
    Extent extent;
    std::int64_t rounds = 1;
    std::int64_t listed = 0;
    for (const Term& operand : term.operands) {
      if (extent.terms > max_terms) break;
      if (operand.kind == Kind::binder) {
        rounds = capped(rounds * member_count(puzzle, operand.operands[0]));
        continue;
      }
      extent.add(measure(operand));
      listed = capped(listed + (operand.kind == Kind::group ? member_count(puzzle, operand) : 1));
    }
    extent.terms =
        capped(rounds * extent.terms + own_terms(term, term.kind == Kind::relation ? listed : rounds));
    ++extent.depth;
    return extent;
  }

  Extent of_definition(const Term& use) const {
    const Definition& definition = puzzle.definitions[use.index];
    Measurer inner{puzzle, definition.parameters};
    Extent all;  // Arguments count even if they are not used, which bounds the work of measuring.
    for (const Term& argument : use.operands) {
      if (all.terms > max_terms) return all;
      all.add(inner.arguments.emplace_back(measure(argument)));
    }
    Extent extent = inner.measure(definition.body);
    if (++extent.definitions > max_nesting || ++extent.depth > max_term_depth) throw LimitExceeded(too_deep);
    extent.terms = capped(std::max(extent.terms, all.terms) + 1);
    return extent;
  }

  static std::int64_t own_terms(const Term& term, std::int64_t operands) {
    const bool compares_all = term.kind == Kind::all_different_of ||
                              (term.kind == Kind::relation && (term.relation == Relation::all_different ||
                                                               term.relation == Relation::pairs));
    if (compares_all) return 3 * operands * (operands - 1) / 2 - operands + 1;
    // Subtracting and dividing wrap their operands in terms that nobody wrote.
    return term.kind == Kind::minus || term.kind == Kind::quotient || term.kind == Kind::remainder ? 0 : 1;
  }
};

}  // namespace

std::int64_t expanded_size(const Puzzle& puzzle, const Term& term) {
  return Measurer{puzzle}.measure(term).terms;
}

}  // namespace cluec
