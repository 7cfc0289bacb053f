// Whole puzzles as source text.

#include <algorithm>
#include <span>

#include "compiler/numerals.h"
#include "compiler/write_source.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

template <class Range, class Write>
std::string comma_list(const Range& range, const Write& write) {
  std::string text;
  for (const auto& element : range) text.append(text.empty() ? "" : ", ").append(write(element));
  return text;
}

std::string declared_value(const Value& value, bool show_number) {
  std::string text = name_source(value.name);  // Quotes keep the comma of `$1,200`.
  if (show_number && value.number && !is_numeral(value)) text += " = " + to_string(*value.number);
  return text;
}

bool counts_upwards(const std::vector<Value>& items) {
  if (items.size() < 3 || !items[0].number || items[0].number->denominator() != 1) return false;
  Int next = items[0].number->numerator();
  return std::all_of(items.begin(), items.end(),
                     [&](const Value& item) { return item.number && item.name == to_string(next++); });
}

bool numbers_are_inferred(const std::vector<Value>& items) {
  if (!items[0].number) return false;
  const std::vector<Rational> inferred = infer_numbers(items);
  return std::equal(items.begin(), items.end(), inferred.begin(), inferred.end(),
                    [](const Value& item, const Rational& number) { return item.number == number; });
}

std::string item_list(const std::vector<Value>& items) {
  if (counts_upwards(items)) return items.front().name + ".." + items.back().name;
  const bool show_numbers = !numbers_are_inferred(items);
  return comma_list(items, [&](const Value& item) { return declared_value(item, show_numbers); });
}

std::string values_source(const ValueList& values) {
  return comma_list(values.runs(), [&](const ValueList::Run& run) {
    if (run.single) return declared_value(*run.single, true);
    const std::string range = values.at(run.start).name + ".." + values.at(run.start + run.count - 1).name;
    return run.step == 1 ? range : formatted("{} step {}", range, run.step);
  });
}

void write_categories(const Puzzle& puzzle, std::string& out) {
  for (const Category& category : puzzle.categories) {
    const bool is_plain = category.layout == Category::Layout::plain;
    out += is_plain ? "category " : category.layout == Category::Layout::circle ? "circle " : "positions ";
    out.append(name_source(category.name)).append(": ").append(item_list(category.items)).append("\n");
  }
  for (const Category& category : puzzle.categories) {
    if (!category.phrase().empty())
      out += formatted("phrase {}: {}\n", name_source(category.name), quote(category.phrase()));
  }
}

void write_candidates(const Puzzle& puzzle, const CandidateTable& table, std::string& out) {
  const auto name = [&](int unknown) { return name_source(puzzle.unknowns[unknown].name); };
  out += "candidates " + comma_list(table.unknowns, name) + '\n';
  const TupleSet& rows = puzzle.formulas.tuples(table.formula);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Int* cell = rows[row].data();
    const auto next_cell = [&](int unknown) {
      return declared_value(puzzle.unknowns[unknown].values->at(*cell++), false);
    };
    out += "  " + comma_list(table.unknowns, next_cell) + '\n';
  }
  out += "end\n";
}

const CandidateTable* table_starting_at(const Puzzle& puzzle, int unknown) {
  for (const CandidateTable& table : puzzle.candidate_tables) {
    if (table.unknowns[0] == unknown) return &table;
  }
  return nullptr;
}

void write_unknowns(const Puzzle& puzzle, std::string& out) {
  for (auto first = puzzle.unknowns.begin(); first != puzzle.unknowns.end();) {
    if (const CandidateTable* table = table_starting_at(puzzle, first - puzzle.unknowns.begin())) {
      write_candidates(puzzle, *table, out);
      first += std::ssize(table->unknowns);
      continue;
    }
    const auto end = std::find_if(first, puzzle.unknowns.end(),
                                  [&](const Unknown& other) { return other.values != first->values; });
    const std::string names =
        comma_list(std::span(first, end), [](const Unknown& unknown) { return name_source(unknown.name); });
    out += first->is_flag ? formatted("flag {}\n", names)
                          : formatted("unknown {}: {}\n", names, values_source(*first->values));
    first = end;
  }
}

void write_groups(const Puzzle& puzzle, std::string& out) {
  for (const Group& group : puzzle.groups) {
    const auto member = [&](const Term& term) { return term_source(puzzle, term); };
    out += formatted("group {}: {}\n", name_source(group.name), comma_list(group.members, member));
  }
}

template <class Quantities>
std::string quantity_list(const Puzzle& puzzle, const Quantities& quantities) {
  return comma_list(quantities, [&](const Quantity& quantity) {
    const std::string text = term_source(puzzle, quantity.term);
    return quantities.size() > 1 && quantity.term.is_statement() ? '(' + text + ')' : text;
  });
}

void write_statement(const Puzzle& puzzle, const Statement& statement, std::string_view opening,
                     std::string& out) {
  if (!statement.label.empty()) out.append(statement.label).append(". ");
  out += opening;
  if (statement.observer) {
    out += name_source(puzzle.agents[*statement.observer]) + " sees ";
    out += statement.observed.empty() ? "nothing" : quantity_list(puzzle, statement.observed);
  } else {
    out += term_source(puzzle, *statement.term);
  }
  if (!statement.wording.empty()) out.append(" as ").append(quote(statement.wording));
  out += '\n';
}

struct Repetition {
  std::size_t length = 1;
  int times = 1;
};

/// The block that the turns start with, and how often it comes in a row.
Repetition leading_repetition(std::span<const Turn> turns) {
  const auto same = [](const Turn& a, const Turn& b) { return a.statement == b.statement; };
  if (turns[0].repetition == 0) return {};
  std::size_t length = 1;
  while (length < turns.size() && !same(turns[length], turns[0])) ++length;
  const auto stop = std::mismatch(turns.begin() + length, turns.end(), turns.begin(), same).first;
  const int times = static_cast<int>((stop - turns.begin()) / length);
  return times > 1 ? Repetition{length, times} : Repetition{};
}

void write_script(const Puzzle& puzzle, std::string& out) {
  for (std::span<const Turn> turns = puzzle.script; !turns.empty();) {
    const auto [length, times] = leading_repetition(turns);
    if (times > 1) out += formatted("repeat {} times\n", times);
    for (const Turn& turn : turns.first(length)) {
      if (times > 1) out += "  ";
      write_statement(puzzle, puzzle.statements[turn.statement], "", out);
    }
    if (times > 1) out += "end\n";
    turns = turns.subspan(length * times);
  }
}

}  // namespace

std::string puzzle_source(const Puzzle& puzzle) {
  std::string out;
  if (!puzzle.title.empty()) out += formatted("puzzle {}\n\n", quote(puzzle.title));
  write_categories(puzzle, out);
  write_unknowns(puzzle, out);
  write_groups(puzzle, out);
  if (!puzzle.script.empty()) out += '\n';
  write_script(puzzle, out);
  if (!puzzle.asks.empty() || !puzzle.expectations.empty()) out += '\n';
  if (!puzzle.asks.empty()) out += "ask " + quantity_list(puzzle, puzzle.asks) + '\n';
  for (const Statement& expectation : puzzle.expectations)
    write_statement(puzzle, expectation, "expect ", out);
  return out;
}

}  // namespace cluec
