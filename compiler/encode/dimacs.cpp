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
  void add_clause(std::span<const Lit> clause) override {
    has_empty_clause |= clause.empty();
    if (clause.empty()) return;
    literals.insert(literals.end(), clause.begin(), clause.end());
    literals.emplace_back();
  }

  std::vector<Lit> literals;  // Each clause ends in a zero.
  bool has_empty_clause = false;
};

std::string item_name(const Puzzle& puzzle, ItemId item) {
  return puzzle.categories[puzzle.category_of(item)].name + " " + puzzle.item(item).name;
}

std::string case_meaning(const Puzzle& puzzle, int variable, int value) {
  if (variable < puzzle.item_count()) {
    return item_name(puzzle, variable) + " is " + item_name(puzzle, puzzle.item_id(puzzle.anchor(), value));
  }
  const Unknown& unknown = puzzle.unknowns[variable - puzzle.item_count()];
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
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    const EncodedNumber& number = encoder.variable(variable);
    for (const auto& [value, literal] : number.cases) {
      if (literal != always) comment(literal, case_meaning(puzzle, variable, static_cast<int>(value)));
    }
    for (std::size_t bit = 0; !number.is_one_hot() && bit < number.binary->bits.size(); ++bit) {
      comment(number.binary->bits[bit], bit_meaning(puzzle.unknowns[variable - puzzle.item_count()], bit));
    }
  }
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

void write_dimacs(const Puzzle& puzzle, const std::optional<Solution>& blocked,
                  const std::function<void(std::string_view)>& write) {
  ClauseStore store;
  Encoder encoder(puzzle, store);
  for (const NodeId constraint : constraints_of(puzzle)) encoder.require(constraint);
  if (blocked) encoder.gates().add_clause(encoder.blocking_clause(*blocked));
  suit_every_solver(encoder.gates(), store);

  write_legend(puzzle, encoder, write);
  std::string line = formatted("p cnf {} {}\nc p show", encoder.gates().variable_count(),
                               std::ranges::count(store.literals, Lit()));
  for (int variable = 1; variable <= encoder.solution_width(); ++variable) line += formatted(" {}", variable);
  write(line + " 0\n");
  line.clear();
  for (const Lit literal : store.literals) {
    line.append(std::to_string(literal.dimacs())).push_back(literal ? ' ' : '\n');
    if (literal) continue;
    write(line);
    line.clear();
  }
}

}  // namespace cluec
