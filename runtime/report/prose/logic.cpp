// Statements, and the logic that joins them.
#include <algorithm>
#include <utility>

#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

Comparison opposite(Comparison comparison) {
  switch (comparison) {
    case Comparison::equal: return Comparison::not_equal;
    case Comparison::not_equal: return Comparison::equal;
    case Comparison::less: return Comparison::at_least;
    case Comparison::at_most: return Comparison::greater;
    case Comparison::greater: return Comparison::at_most;
    case Comparison::at_least: break;
  }
  return Comparison::less;
}

/// A puzzle with a story gets its own choice of wordings, the same each time that its file is read.
std::uint64_t wording_seed(const Puzzle& puzzle) {
  std::uint64_t seed = 0;
  const auto add = [&](std::string_view text) {
    for (const char letter : text) seed = seed * 31 + static_cast<unsigned char>(letter);
  };
  if (puzzle.story.empty()) return seed;
  add(puzzle.title);
  for (const Category& category : puzzle.categories) add(category.items.back().name);
  return seed;
}

std::size_t sum_of_items(const Term& term) {
  std::size_t sum = term.kind == Kind::item ? term.index : term.kind == Kind::name ? term.text.size() : 0;
  for (const Term& operand : term.operands) sum += sum_of_items(operand);
  return sum;
}

Clause headed(Text text, Shape shape) {
  Clause clause(std::move(text), shape);
  clause.is_headed = true;
  return clause;
}

/// The operands of `a xor (b xor c)`, which holds if an odd number of them do.
void add_xor_operands(const Term& term, std::vector<Term>& operands) {
  if (term.kind != Kind::exclusive_or) return operands.push_back(term);
  for (const Term& operand : term.operands) add_xor_operands(operand, operands);
}

}  // namespace

Writer::Writer(const Puzzle& puzzle, Length length)
    : puzzle_(puzzle),
      length_(length),
      speech_(words::phrasebook(puzzle.language), wording_seed(puzzle), length == Length::brief),
      grid_(puzzle, speech_) {
  for (const ValueSet& set : puzzle.sets) {
    for (const ValueList::Run& run : set.values->runs()) {
      if (run.single) sets_by_member_.emplace(run.single->name, &set);
    }
  }
  const auto note_people = [&](const auto& declared) {
    if (speech_.look_up("kind", speech_.noun(declared.name).plain) != "person") return;
    for (const ValueList::Run& run : declared.values->runs()) {
      if (run.single) titled_names_.insert(run.single->name);
    }
  };
  for (const ValueSet& set : puzzle.sets) note_people(set);
  for (const Unknown& unknown : puzzle.unknowns) {
    if (!unknown.family && !unknown.is_flag) note_people(unknown);
  }
}

Clause Writer::statement(const Term& term) {
  variant_ = sum_of_items(term);
  Clause words = alone(term);
  variant_ = 0;
  return words;
}

/// A statement with nothing around it, which may therefore run to several sentences.
Clause Writer::alone(const Term& term) {
  const Term* outer = std::exchange(whole_, length_ == Length::full ? &term : nullptr);
  Clause words = clause(term);
  whole_ = outer;
  return words;
}

Clause Writer::clause(const Term& term, bool negated) {
  const std::vector<Term>& operands = term.operands;
  switch (term.kind) {
    case Kind::negation: return clause(operands[0], !negated);
    case Kind::comparison: {
      // Where a value can be missing, "not less" is not the same as "at least".
      const bool is_equality =
          term.comparison == Comparison::equal || term.comparison == Comparison::not_equal;
      const bool may_miss = !puzzle_.families.empty() || !puzzle_.sets.empty() ||
                            std::ranges::any_of(puzzle_.categories, &Category::is_pool);
      if (negated && !is_equality && may_miss) return denial(term);
      return comparison(operands[0], negated ? opposite(term.comparison) : term.comparison, operands[1]);
    }
    case Kind::unknown:
    case Kind::bound:
    case Kind::member:
    case Kind::defined_value:
    case Kind::defined_statement: return flag(term, negated);
    case Kind::knows_all:
    case Kind::knows_value:
    case Kind::knows_that:
    case Kind::knows_whether: return knowledge(term, negated);
    case Kind::claim: return claim(term, negated);
    case Kind::relation:
      if (std::optional<Clause> direct = relation(term, negated)) return *std::move(direct);
      return denial(term);
    default: return negated ? denial(term) : affirmation(term);
  }
}

Clause Writer::denial(const Term& term) {
  if (term.kind == Kind::some) return quantified(term, "exactly", 0);
  if (term.kind == Kind::disjunction) return counted_statements(term.operands, "exactly", 0);
  if (term.kind == Kind::conjunction)
    return counted_statements(term.operands, "at_most", static_cast<int>(term.operands.size()) - 1);
  Clause denied = clause(term);
  const Shape shape = denied.is_headed ? Shape::loose : Shape::open;
  const Shape allowed = denied.is_headed ? Shape::loose : Shape::closed;
  return {say("logic.not", {{"clause", speech_.within(std::move(denied), allowed)}}), shape};
}

Clause Writer::affirmation(const Term& term) {
  switch (term.kind) {
    case Kind::conjunction: return conjunction(term.operands, &term == whole_);
    case Kind::disjunction: return choice(term.operands, false);
    case Kind::exclusive_or: return choice(term.operands, true);
    case Kind::equivalence:
    case Kind::implication: return conditional(term);
    case Kind::every: return quantified(term, "every", 1);
    case Kind::some: return quantified(term, "at_least", 1);
    case Kind::all_different_of: return {over_domains(term, "over.all_different"), Shape::loose};
    case Kind::says:
    case Kind::says_whether: return announcement(term);
    default: return value(term);
  }
}

Clause Writer::conjunction(Terms operands, bool is_alone) {
  if (std::optional<Clause> contrast = then_and_now(operands)) return *std::move(contrast);
  if (std::optional<Clause> short_form = of_several(operands, "every", 1)) return *std::move(short_form);
  std::vector<Clause> clauses;
  clauses.reserve(operands.size());
  for (const Term& operand : operands) clauses.push_back(clause(operand));
  const auto is_last = [&](const Clause& one) { return &one == &clauses.back(); };
  const auto allowed = [&](const Clause& one) { return is_last(one) ? Shape::open : Shape::closed; };
  // Full stops keep the parts apart as surely as brackets, and read better.
  if (is_alone && std::ranges::any_of(clauses, [&](const Clause& one) { return one.shape > allowed(one); })) {
    Text sentences = book().list(texts_of(clauses,
                                          [&](const Clause& one) {
                                            return is_last(one) ? book().inflect(one, "capital")
                                                                : Text(book().sentence(one));
                                          }),
                                 "sentences");
    sentences.keeps_case = true;
    return {std::move(sentences), Shape::loose};
  }
  const auto parts = texts_of(clauses, [&](const Clause& one) { return speech_.within(one, allowed(one)); });
  return {say("logic.and",
              {{"a", book().list(std::span(parts).first(parts.size() - 1), "clauses")}, {"b", parts.back()}}),
          Shape::junction};
}

Clause Writer::choice(Terms operands, bool is_exclusive) {
  if (is_exclusive && std::ranges::count(operands, Kind::exclusive_or, &Term::kind) > 0) {
    std::vector<Term> all;
    for (const Term& operand : operands) add_xor_operands(operand, all);
    return headed(say("logic.odd", {{"list", statement_list(all)}}), Shape::loose);
  }
  const std::string_view bound = is_exclusive ? "exactly" : "at_least";
  if (std::optional<Clause> short_form = of_several(operands, bound, 1)) return *std::move(short_form);
  std::vector<Clause> options;
  options.reserve(operands.size());
  for (const Term& operand : operands) options.push_back(clause(operand));
  if (options.size() == 2 && options[0].shape == Shape::closed && options[1].shape == Shape::closed) {
    Text text = say(is_exclusive ? "logic.xor" : "logic.or", {{"a", options[0]}, {"b", options[1]}});
    return is_exclusive ? headed(std::move(text), Shape::junction) : Clause(std::move(text), Shape::junction);
  }
  const auto texts =
      texts_of(options, [&](const Clause& option) { return speech_.within(option, Shape::junction); });
  return headed(say("logic.count", {{"bound", bound}, {"n", 1}, {"list", book().list(texts, "semicolon")}}),
                Shape::loose);
}

Clause Writer::conditional(const Term& term) {
  const bool is_both_ways = term.kind == Kind::equivalence;
  const Text first = speech_.within(clause(term.operands[0]), is_both_ways ? Shape::closed : Shape::junction);
  const Text second = speech_.within(clause(term.operands[1]), is_both_ways ? Shape::open : Shape::junction);
  Text text = say(is_both_ways ? "logic.iff" : "logic.if", {{"a", first}, {"b", second}});
  return is_both_ways ? Clause(std::move(text), Shape::loose) : headed(std::move(text), Shape::loose);
}

/// That so many of the statements are true.
Clause Writer::counted_statements(Terms statements, std::string_view bound, int number) {
  if (std::optional<Clause> short_form = of_several(statements, bound, number)) return *std::move(short_form);
  return headed(say("logic.count", {{"bound", bound}, {"n", number}, {"list", statement_list(statements)}}),
                Shape::loose);
}

Text Writer::statement_list(Terms statements) {
  std::vector<Text> texts;
  for (const Term& statement : statements) {
    const bool is_group = statement.kind == Kind::group;
    for (const Term& one : is_group ? Terms(puzzle_.groups[statement.index].members) : Terms(&statement, 1))
      texts.push_back(speech_.within(clause(one), Shape::junction));
  }
  return book().list(texts, "semicolon");
}

}  // namespace cluec::prose
