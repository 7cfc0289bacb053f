#include "compiler/encode/dimacs.h"

#include <algorithm>

#include "compiler/encode/encoder.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

/// Holds the clauses back, since the header must count them first.
class ClauseStore final : public ClauseSink {
 public:
  explicit ClauseStore(const DimacsOptions& options) : options_(options) {}

  void count_step() {
    constexpr unsigned steps_between_clock_checks = 256;
    if (options_.check_time && steps_++ % steps_between_clock_checks == 0) options_.check_time();
  }

  void add_clause(std::span<const Lit> clause) override {
    count_step();
    has_empty_clause |= clause.empty();
    if (clause.empty()) return;
    literals.insert(literals.end(), clause.begin(), clause.end());
    literals.emplace_back();
  }

  std::vector<Lit> literals;  // Each clause ends in a zero.
  bool has_empty_clause = false;

 private:
  const DimacsOptions& options_;
  unsigned steps_ = 0;
};

std::string item_name(const Puzzle& puzzle, ItemId item) {
  return puzzle.categories[puzzle.category_of(item)].name + " " + puzzle.item(item).name;
}

std::string case_meaning(const Puzzle& puzzle, const Variable& variable, int value) {
  if (variable.is_item()) {
    return item_name(puzzle, variable.index) + " is " +
           (value == puzzle.left_out() ? "left out"
                                       : item_name(puzzle, puzzle.item_id(puzzle.anchor(), value)));
  }
  const Unknown& unknown = puzzle.unknowns[variable.index];
  return unknown.name + " is " + unknown.values->at(value).name;
}

std::string bit_meaning(const Unknown& unknown, std::size_t bit) {
  return formatted("bit {} of the place of {} among its values ({} is 0, {} is 1, ...)", bit, unknown.name,
                   unknown.values->at(0).name, unknown.values->at(1).name);
}

void write_legend(const Puzzle& puzzle, const Encoder& encoder,
                  const std::function<void(std::string_view)>& write) {
  const auto comment = [&](Lit literal, const std::string& meaning) {
    write(formatted("c {} = {}\n", literal.dimacs(), printable(meaning)));
  };
  if (!puzzle.title.empty()) write("c puzzle: " + printable(puzzle.title) + "\n");
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    const Variable& own = puzzle.variables[variable];
    const EncodedNumber& number = encoder.variable(variable);
    for (const auto& [value, literal] : number.cases) {
      if (literal != always) comment(literal, case_meaning(puzzle, own, static_cast<int>(value)));
    }
    for (std::size_t bit = 0; !number.is_one_hot() && bit < number.binary->bits.size(); ++bit) {
      comment(number.binary->bits[bit], bit_meaning(puzzle.unknowns[own.index], bit));
    }
  }
}

/// Tells a model counter which variables carry the solution.
std::string show_line(int width) {
  std::string line = "c p show";
  for (int variable = 1; variable <= width; ++variable) line += " " + std::to_string(variable);
  return line + " 0\n";
}

/// Some solvers reject an empty clause, and some leave a variable that no clause has out of their model.
void suit_every_solver(Gates& gates, ClauseStore& store) {
  if (store.has_empty_clause) {
    const Lit contradiction = gates.new_literal();
    gates.add_clause({contradiction});
    gates.add_clause({~contradiction});
  }
  std::vector<bool> used(gates.variable_count() + 1);
  for (const Lit literal : store.literals) used[literal.variable()] = true;
  for (int variable = 1; variable <= gates.variable_count(); ++variable) {
    if (!used[variable]) gates.add_clause({Lit(variable), ~Lit(variable)});
  }
}

}  // namespace

void write_dimacs(const Puzzle& puzzle, const DimacsOptions& options,
                  const std::function<void(std::string_view)>& write) {
  ClauseStore store(options);
  Encoder encoder(puzzle, store);
  const DistinctSets parts = distinct_sets(puzzle.formulas, constraints_of(puzzle));
  for (const DistinctSet& set : parts.sets) encoder.require(set);
  for (const NodeId part : parts.rest) encoder.require(part);
  if (options.blocked) encoder.gates().add_clause(encoder.blocking_clause(*options.blocked));
  suit_every_solver(encoder.gates(), store);

  write_legend(puzzle, encoder, write);
  write(formatted("p cnf {} {}\n", encoder.gates().variable_count(),
                  std::ranges::count(store.literals, Lit())));
  if (!options.classic) write(show_line(encoder.solution_width()));
  std::string line;
  for (const Lit literal : store.literals) {
    line.append(std::to_string(literal.dimacs())).push_back(literal ? ' ' : '\n');
    if (literal) continue;
    store.count_step();
    write(line);
    line.clear();
  }
}

}  // namespace cluec
