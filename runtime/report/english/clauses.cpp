// Logic, quantifiers and knowledge.
#include <utility>

#include "runtime/report/english/words.h"
#include "runtime/report/english/writer.h"

namespace cluec::english {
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

bool is_plain_pair(std::span<const Clause> clauses) {
  return clauses.size() == 2 && clauses[0].shape == Shape::closed && clauses[1].shape == Shape::closed;
}

std::string_view form_of_know(bool first_person, bool past, bool negated) {
  if (past) return negated ? " didn't know" : " knew";
  if (first_person) return negated ? " don't know" : " know";
  return negated ? " doesn't know" : " knows";
}

}  // namespace

std::string Clause::within(Shape allowed) const {
  return shape <= allowed ? text : concat({"(", text, ")"});
}

std::string statement_list(std::span<const Clause> clauses) {
  const auto texts = texts_of(clauses, [](const Clause& clause) { return clause.within(Shape::junction); });
  return joined(texts, "; ");
}

Writer::Writer(const Puzzle& puzzle) : puzzle_(puzzle), vocabulary_(puzzle) {
  conventions_.orders.resize(puzzle.categories.size());
  conventions_.places.resize(puzzle.categories.size());
}

Clause Writer::clause(const Term& term, bool negated) {
  const std::vector<Term>& operands = term.operands;
  switch (term.kind) {
    case Kind::negation: return clause(operands[0], !negated);
    case Kind::comparison:
      return comparison(operands[0], negated ? opposite(term.comparison) : term.comparison, operands[1]);
    case Kind::unknown:
    case Kind::bound: return {value(term) + (negated ? " is false" : " is true")};
    case Kind::knows_all:
    case Kind::knows_value:
    case Kind::knows_that:
    case Kind::knows_whether: return knowledge(term, negated);
    case Kind::relation:
      if (std::optional<Clause> direct = relation(term, negated)) return *std::move(direct);
      break;
    default:
      if (!negated) return affirmation(term);
  }
  if (term.kind == Kind::disjunction)
    return {"none of these is true: " + statement_list(clauses(operands)), Shape::loose};
  return {"it is not true that " + clause(term).within(Shape::closed), Shape::open};
}

Clause Writer::affirmation(const Term& term) {
  switch (term.kind) {
    case Kind::conjunction: return conjunction(term.operands);
    case Kind::disjunction: return disjunction(term.operands);
    case Kind::exclusive_or: return exclusive_or(term.operands);
    case Kind::equivalence:
    case Kind::implication: return conditional(term);
    case Kind::every: return quantified(term, "every", false);
    case Kind::some: return quantified(term, "at least one", false);
    case Kind::says: return speech(term);
    default: return {value(term)};
  }
}

Clause Writer::conjunction(Terms operands) {
  std::string text;
  for (const Term& operand : operands) {
    const bool is_last = &operand == &operands.back();
    if (!text.empty()) text += is_last ? ", and " : ", ";
    text += clause(operand).within(is_last ? Shape::open : Shape::closed);
  }
  return {std::move(text), Shape::junction};
}

Clause Writer::disjunction(Terms operands) {
  const std::vector<Clause> options = clauses(operands);
  if (!is_plain_pair(options))
    return {"at least one of these is true: " + statement_list(options), Shape::loose};
  return {concat({options[0].text, ", or ", options[1].text, ", or both"}), Shape::junction};
}

Clause Writer::exclusive_or(Terms operands) {
  const std::vector<Clause> options = clauses(operands);
  if (!is_plain_pair(options))
    return {"exactly one of these is true: " + statement_list(options), Shape::loose};
  return {concat({"either ", options[0].text, ", or ", options[1].text, ", but not both"}), Shape::junction};
}

Clause Writer::conditional(const Term& term) {
  const Clause first = clause(term.operands[0]);
  const Clause second = clause(term.operands[1]);
  if (term.kind == Kind::equivalence) {
    return {concat({first.within(Shape::closed), " if and only if ", second.within(Shape::open)}),
            Shape::loose};
  }
  return {concat({"if ", first.within(Shape::junction), ", then ", second.within(Shape::junction)}),
          Shape::loose};
}

std::vector<Clause> Writer::clauses(Terms statements) {
  std::vector<Clause> all;
  for (const Term& statement : statements) all.push_back(clause(statement));
  return all;
}

std::string Writer::domain(const Term& quantifier, bool many) {
  const Term& range = quantifier.operands[0];
  const auto introduce = [&](std::string_view noun) {
    return concat({many ? plural(noun) : std::string(noun), " ", quantifier.text});
  };
  if (range.kind == Kind::category) {
    return introduce(vocabulary_.names_rows(range.category) ? vocabulary_.row_noun()
                                                            : vocabulary_[range.category].noun);
  }
  if (range.kind == Kind::group)
    return concat({many ? "choices of " : "", quantifier.text, " among ", group(range.index)});
  const bool has_step = range.operands.size() > 2 && range.operands[2].number != Rational(1);
  return concat({introduce("whole number"), " from ", value(range.operands[0]), " to ",
                 value(range.operands[1]), has_step ? " in steps of " + value(range.operands[2]) : ""});
}

Clause Writer::body(const Term& quantifier) {
  quantifiers_.push_back(quantifier.operands.data());
  Clause result = clause(quantifier.operands.back());
  quantifiers_.pop_back();
  return result;
}

Clause Writer::quantified(const Term& quantifier, std::string_view how_many, bool many) {
  // A quantifier or condition straight inside another can only run to the end.
  const Kind inner = quantifier.operands.back().kind;
  const bool runs_on = inner == Kind::every || inner == Kind::some || inner == Kind::implication;
  const std::string text = body(quantifier).within(runs_on ? Shape::loose : Shape::open);
  return {concat({"for ", how_many, " ", domain(quantifier.operands[0], many), ", ", text}), Shape::loose};
}

Clause Writer::knowledge(const Term& term, bool negated) {
  const bool is_speaker = speaker_ == term.index;
  const bool was_past = std::exchange(in_past_, in_past_ || term.past);
  std::string text = concat({is_speaker ? "I" : quoted_if_needed(puzzle_.agents[term.index]),
                             form_of_know(is_speaker, in_past_, negated)});
  const std::string_view when = in_past_ && !was_past ? " at the start" : "";
  conventions_.opening |= in_past_;
  const bool is_of_statement = term.kind == Kind::knows_that || term.kind == Kind::knows_whether;
  if (is_of_statement) {
    text += concat({when, term.kind == Kind::knows_that ? " that " : " whether ",
                    clause(term.operands[0]).within(Shape::open)});
  } else {
    text += concat({" ", term.operands.empty() ? "the solution" : fact(term.operands[0]), when});
  }
  in_past_ = was_past;
  return {std::move(text), is_of_statement ? Shape::open : Shape::closed};
}

Clause Writer::speech(const Term& term) {
  const std::optional<int> outer = std::exchange(speaker_, term.index);
  const std::string words = capitalised(clause(term.operands[0]).text);
  speaker_ = outer;
  const bool is_speaker = outer == term.index;
  return {concat({is_speaker ? "I" : quoted_if_needed(puzzle_.agents[term.index]),
                  is_speaker ? " say" : " says", ", “", words, "”"})};
}

}  // namespace cluec::english
