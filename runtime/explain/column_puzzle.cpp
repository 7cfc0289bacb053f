#include "runtime/explain/column_puzzle.h"

#include <algorithm>
#include <utility>

#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

constexpr int ten = 10;

/// The least and the most that can be carried.
struct CarryRange {
  int least = 0;
  int most = 0;
};

CarryRange carry_out_of(const Column& column, CarryRange in) {
  const auto nines = [](const Digits& digits) {
    return (ten - 1) * static_cast<int>(digits.unknowns.size());
  };
  const auto tens_in = [](int number) { return static_cast<int>((number - floor_mod(number, ten)) / ten); };
  const int constant = column.above.constant - column.below.constant;
  const int least = -tens_in(nines(column.below) - constant - in.least);
  // A carry that has only one value still gets a line of two, so that a step says why.
  return {least, std::max(least + 1, tens_in(nines(column.above) + constant + in.most))};
}

/// Lists the ways to fill one column: a value for each letter, then the carry in, then the carry out.
struct ColumnFiller {
  struct Letter {
    int first = 0;
    int count = 0;
    int weight = 0;
  };

  std::vector<Letter> letters;
  std::vector<bool> differ;  // For each two letters.
  CarryRange in;
  CarryRange out;
  std::vector<int> digits;
  std::vector<Int> ways;

  void fill(int total) {
    const std::size_t next = digits.size();
    if (next == letters.size()) return add_carries(total);
    for (int digit = letters[next].first; digit < letters[next].first + letters[next].count; ++digit) {
      bool is_free = true;
      for (std::size_t i = 0; i < next; ++i)
        is_free &= digits[i] != digit || !differ[i * letters.size() + next];
      if (!is_free) continue;
      digits.push_back(digit);
      fill(total + letters[next].weight * digit);
      digits.pop_back();
    }
  }

  void add_carries(int total) {
    for (int carry = in.least; carry <= in.most; ++carry) {
      const int onward = (total + carry) / ten;
      if ((total + carry) % ten != 0 || onward < out.least || onward > out.most) continue;
      for (std::size_t i = 0; i < letters.size(); ++i) ways.push_back(digits[i] - letters[i].first);
      ways.insert(ways.end(), {carry - in.least, onward - out.least});
    }
  }
};

NodeId add_carry(Puzzle& puzzle, CarryRange range) {
  ValueList values;
  for (int amount = range.least; amount <= range.most; ++amount) values.add({std::to_string(amount), amount});
  const int unknown = add_unknown(puzzle, {.values = std::make_shared<const ValueList>(std::move(values))});
  return variable_node(puzzle, puzzle.variable_of_unknown(unknown));
}

}  // namespace

ColumnPuzzle::ColumnPuzzle(const PlayedPuzzle& written, std::span<const ColumnSum> sums,
                           const Context& context)
    : written_(written), puzzle_(written) {
  for (int number = 0; number < std::ssize(sums); ++number) add_sum(sums[number], number, context);
}

void ColumnPuzzle::add_sum(const ColumnSum& sum, int number, const Context& context) {
  Formulas& formulas = puzzle_.formulas;
  std::vector<NodeId> rest = conjuncts(formulas, puzzle_.statements[sum.statement].formula);
  std::erase(rest, sum.equation);
  puzzle_.statements[sum.statement].formula = formulas.conjunction(std::move(rest));

  CarryRange range;
  NodeId carry = formulas.constant(0);
  for (int place = 0; place < std::ssize(sum.columns); ++place) {
    context.check_time();
    const Column& column = sum.columns[place];
    const std::vector<int> letters = letters_of(column);
    const bool is_last = place + 1 == std::ssize(sum.columns);
    ColumnClue& clue = clues_.emplace_back(ColumnClue{{number, place}, {sum.statement}});
    ColumnFiller filler{.differ = differences(letters, clue.statements), .in = range};
    filler.out = range = is_last ? CarryRange{} : carry_out_of(column, range);
    std::vector<NodeId> operands;
    for (const int letter : letters) {
      const auto weight = std::ranges::count(column.above.unknowns, letter) -
                          std::ranges::count(column.below.unknowns, letter);
      filler.letters.push_back(
          {*first_digit(puzzle_, letter), puzzle_.unknowns[letter].values->size(), static_cast<int>(weight)});
      operands.push_back(variable_node(puzzle_, puzzle_.variable_of_unknown(letter)));
    }
    filler.fill(column.above.constant - column.below.constant);
    operands.push_back(carry);
    carry = is_last ? formulas.constant(0) : add_carry(puzzle_, range);
    operands.push_back(carry);
    if (!is_last) carries_.push_back({sum.statement, range.least});
    append_statement(puzzle_, {.formula = formulas.member(operands, TupleSet(operands.size(), filler.ways))});
  }
}

/// For each two letters, whether a statement says that they differ. Those that do are added to `statements`.
std::vector<bool> ColumnPuzzle::differences(std::span<const int> letters, std::vector<int>& statements) {
  Formulas& formulas = puzzle_.formulas;
  const auto digit = [&](int letter) {
    return formulas.linear(1, variable_node(puzzle_, puzzle_.variable_of_unknown(letter)),
                           *first_digit(puzzle_, letter));
  };
  std::vector<bool> differ(letters.size() * letters.size());
  for (int statement = 0; statement < std::ssize(written_.statements); ++statement) {
    const std::vector<NodeId> parts = conjuncts(formulas, written_.statements[statement].formula);
    for (std::size_t i = 0; i < letters.size(); ++i) {
      for (std::size_t j = i + 1; j < letters.size(); ++j) {
        const NodeId first = digit(letters[i]);
        if (!is_listed_in(parts, formulas.negation(formulas.equal(first, digit(letters[j]))))) continue;
        differ[i * letters.size() + j] = true;
        add_once(statements, statement);
      }
    }
  }
  return differ;
}

void ColumnPuzzle::translate(Explanation& explanation) const {
  for (Step& step : explanation.steps) translate(step);
  if (explanation.solution) explanation.solution->resize(written_.variable_count());
  std::erase_if(explanation.open,
                [&](const OpenChoice& choice) { return choice.variable >= written_.variable_count(); });
}

void ColumnPuzzle::translate(Step& step) const {
  const int first_clue = static_cast<int>(written_.statements.size());
  const int first_carry = static_cast<int>(written_.unknowns.size());
  if (step.rule == Rule::clue && !step.clues.empty() && step.clues[0] >= first_clue)
    step.column = clues_[step.clues[0] - first_clue].place;
  for (const int clue : std::exchange(step.clues, {})) {
    for (const int statement : clue < first_clue ? std::vector{clue} : clues_[clue - first_clue].statements)
      add_once(step.clues, statement);
  }
  for_each_fact(step, [&](Fact& fact) {
    if (!fact.is_value() || fact.subject < first_carry) return;
    const Carry& carry = carries_[fact.subject - first_carry];
    fact = {Fact::Kind::carry, fact.holds, fact.subject - first_carry, fact.object + carry.least};
    add_once(step.clues, carry.statement);  // Without its sum, a carry need not even be a whole number.
  });
  for (Step& inner : step.steps) translate(inner);
}

}  // namespace cluec
