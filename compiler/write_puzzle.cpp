// Whole puzzles as source text.

#include <algorithm>
#include <span>

#include "compiler/numerals.h"
#include "compiler/puzzle_terms.h"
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

/// The ` = 5` of `May = 5`, or nothing.
std::string explicit_number(const Value& value) {
  return value.number && !is_numeral(value) ? " = " + to_string(*value.number) : "";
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

std::string values_source(const ValueList& values) {
  return comma_list(values.runs(), [&](const ValueList::Run& run) {
    if (run.single) return name_source(run.single->name) + explicit_number(*run.single);
    const std::string range = values.at(run.start).name + ".." + values.at(run.start + run.count - 1).name;
    return run.step == 1 ? range : formatted("{} step {}", range, run.step);
  });
}

std::string_view keyword_of(Category::Layout layout) {
  switch (layout) {
    case Category::Layout::positions: return "positions";
    case Category::Layout::circle: return "circle";
    case Category::Layout::pool: return "pool";
    case Category::Layout::plain: break;
  }
  return "category";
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

class PuzzleWriter {
 public:
  explicit PuzzleWriter(SourceWriter& terms) : terms_(terms), puzzle_(terms.puzzle()) { out_.reserve(1024); }

  std::string write() && {
    write_words();
    if (!out_.empty()) out_ += '\n';
    write_lists();
    write_unknowns();
    write_groups_and_definitions();
    if (!puzzle_.script.empty()) out_ += '\n';
    write_script();
    if (!puzzle_.asks.empty() || !puzzle_.expectations.empty()) out_ += '\n';
    write_asks();
    for (const Statement& expectation : puzzle_.expectations) write_statement(expectation, "expect ");
    return std::move(out_);
  }

 private:
  void write_line(std::string_view keyword, std::string_view head, std::string_view body = "") {
    out_.append(keyword).append(" ").append(head);
    if (!body.empty()) out_.append(": ").append(body);
    out_ += '\n';
  }

  void write_words() {
    if (!puzzle_.title.empty()) write_line("puzzle", quote(puzzle_.title));
    if (!puzzle_.language.empty()) write_line("language", name_source(puzzle_.language));
    for (const std::string& paragraph : puzzle_.story) write_line("story", quote(paragraph));
    for (const std::string& paragraph : puzzle_.setup) write_line("setup", quote(paragraph));
  }

  void write_phrases(const auto& declarations) {
    const auto text_of = [](const Phrase& phrase) {
      return phrase.form.empty() ? quote(phrase.text) : phrase.form + ' ' + quote(phrase.text);
    };
    for (const auto& declared : declarations) {
      if (!declared.phrases.empty())
        write_line("phrase", name_source(declared.name), comma_list(declared.phrases, text_of));
    }
  }

  std::string item_list(const Category& category) {
    const std::vector<Value>& items = category.items;
    if (counts_upwards(items)) return items.front().name + ".." + items.back().name;
    const bool show_numbers = !numbers_are_inferred(items);
    ItemId next = category.first_item;
    return comma_list(items, [&](const Value& item) {
      return terms_.item_name(next++) + (show_numbers ? explicit_number(item) : "");
    });
  }

  void write_lists() {
    for (const Category& category : puzzle_.categories)
      write_line(keyword_of(category.layout), name_source(category.name), item_list(category));
    for (const ValueSet& set : puzzle_.sets)
      write_line(set.is_cycle ? "cycle" : "set", name_source(set.name), values_source(*set.values));
    write_phrases(puzzle_.categories);
    write_phrases(puzzle_.sets);
  }

  std::string term_list(std::span<const Term> terms) {
    return comma_list(terms, [&](const Term& term) { return terms_.term(term); });
  }

  std::string head_of(const Family& family) {
    return formatted_by(reads_well_with_of(family) ? "{} of {}" : "{}({})", name_source(family.name),
                        term_list(family.indexes));
  }

  /// For a family, or for unknowns that have the same values.
  void write_unknown(const std::string& head, const auto& declared) {
    if (declared.is_flag) return write_line("flag", head);
    if (declared.drawn_from) return write_line("unknown", head + " in " + terms_.term(*declared.drawn_from));
    write_line("unknown", head, values_source(*declared.values));
  }

  void write_given(const Family& family) {
    const auto value_at = [&](int place) {
      const Value value = family.values->at(place);
      return name_source(value.name) + (family.drawn_from ? "" : explicit_number(value));
    };
    const std::string list = family.drawn_from ? " in " + terms_.term(*family.drawn_from) : "";
    write_line("given", head_of(family) + list, comma_list(family.given, value_at));
  }

  void write_candidates(const CandidateTable& table) {
    const auto name = [&](int unknown) { return name_source(puzzle_.unknowns[unknown].name); };
    write_line("candidates", comma_list(table.unknowns, name));
    const TupleSet& rows = puzzle_.formulas.tuples(table.formula);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Int* cell = rows[row].data();
      const auto next_cell = [&](int unknown) {
        return name_source(puzzle_.unknowns[unknown].values->at(*cell++).name);
      };
      out_ += "  " + comma_list(table.unknowns, next_cell) + '\n';
    }
    out_ += "end\n";
  }

  /// Writes the declaration that starts with this unknown, and returns how many it declares.
  int write_unknowns_from(int index) {
    const Unknown& first = puzzle_.unknowns[index];
    if (first.family) {
      const Family& family = puzzle_.families[*first.family];
      write_unknown(head_of(family), family);
      return family.size;
    }
    for (const CandidateTable& table : puzzle_.candidate_tables) {
      if (table.unknowns[0] != index) continue;
      write_candidates(table);
      return static_cast<int>(table.unknowns.size());
    }
    const std::span rest = std::span(puzzle_.unknowns).subspan(index);
    const auto end = std::ranges::find_if(
        rest, [&](const Unknown& other) { return other.family || other.values != first.values; });
    const auto name = [](const Unknown& unknown) { return name_source(unknown.name); };
    write_unknown(comma_list(std::span(rest.begin(), end), name), first);
    return static_cast<int>(end - rest.begin());
  }

  void write_unknowns() {
    for (const Family& family : puzzle_.families) {
      if (family.is_given()) write_given(family);
    }
    for (int index = 0; index < std::ssize(puzzle_.unknowns);) index += write_unknowns_from(index);
    write_phrases(puzzle_.families);
    write_phrases(puzzle_.unknowns);
  }

  void write_groups_and_definitions() {
    for (const Group& group : puzzle_.groups)
      write_line("group", name_source(group.name), term_list(group.members));
    for (const Definition& definition : puzzle_.definitions) {
      std::string head = name_source(definition.name);
      const auto name = [](const std::string& parameter) { return name_source(parameter); };
      if (!definition.parameters.empty()) head += '(' + comma_list(definition.parameters, name) + ')';
      write_line("define", head, terms_.term(definition.body));
    }
    write_phrases(puzzle_.definitions);
  }

  /// A statement that does not stand alone goes in parentheses, so that it is clear where it ends.
  std::string quantity(const Term& term, bool is_alone) {
    return is_alone || !term.is_statement() ? terms_.term(term) : '(' + terms_.term(term) + ')';
  }

  void write_statement(const Statement& statement, std::string_view opening) {
    if (!statement.label.empty()) out_.append(statement.label).append(". ");
    out_ += opening;
    if (statement.observer) {
      const auto sight = [&](const Quantity& seen) {
        return quantity(seen.term, statement.observed.size() == 1);
      };
      out_ += name_source(puzzle_.agents[*statement.observer]) + " sees ";
      out_ += statement.observed.empty() ? "nothing" : comma_list(statement.observed, sight);
    } else if (!puzzle_.source && !statement.text.empty()) {
      out_ += statement.text;  // The text of a puzzle that was built in memory came from this writer.
    } else {
      out_ += terms_.term(*statement.term);
    }
    if (!statement.wording.empty()) out_.append(" as ").append(quote(statement.wording));
    out_ += '\n';
  }

  void write_script() {
    for (std::span<const Turn> turns = puzzle_.script; !turns.empty();) {
      const auto [length, times] = leading_repetition(turns);
      if (times > 1) out_ += formatted("repeat {} times\n", times);
      for (const Turn& turn : turns.first(length)) {
        if (times > 1) out_ += "  ";
        write_statement(puzzle_.statements[turn.statement], "");
      }
      if (times > 1) out_ += "end\n";
      turns = turns.subspan(length * times);
    }
  }

  std::string question(const Ask& ask, bool is_alone) {
    const std::string text = ask.mode == Ask::Mode::value
                                 ? quantity(ask.term, is_alone)
                                 : formatted("{}({})", word_of(ask.mode), terms_.term(ask.term));
    return ask.wording.empty() ? text : text + " as " + quote(ask.wording);
  }

  std::string condition_of(const Ask& ask) {
    return ask.condition ? " if " + terms_.term(ask.condition->term) : "";
  }

  /// Questions share a line if they have one condition and no wordings.
  void write_asks() {
    for (std::span<const Ask> asks = puzzle_.asks; !asks.empty();) {
      const std::string condition = condition_of(asks[0]);
      const auto joins_line = [&](const Ask& ask) {
        return ask.wording.empty() && condition_of(ask) == condition;
      };
      const std::size_t count =
          std::max<std::size_t>(std::ranges::find_if_not(asks, joins_line) - asks.begin(), 1);
      const bool is_alone = count == 1 && condition.empty();
      write_line("ask", comma_list(asks.first(count), [&](const Ask& ask) {
                          return question(ask, is_alone);
                        }) + condition);
      asks = asks.subspan(count);
    }
  }

  SourceWriter& terms_;
  const Puzzle& puzzle_;
  std::string out_;
};

}  // namespace

std::string SourceWriter::whole() {
  return PuzzleWriter(*this).write();
}

}  // namespace cluec
