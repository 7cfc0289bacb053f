// Statements that say one thing of several subjects: "both Ann and Bob are knaves".
#include <algorithm>
#include <set>

#include "compiler/relation_table.h"
#include "runtime/report/prose/term_shapes.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;

/// The item or name that a simple statement starts with, or null.
template <class AnyTerm>
AnyTerm* subject_in(AnyTerm& term) {
  switch (term.kind) {
    case Kind::item:
    case Kind::name: return &term;
    case Kind::negation:
    case Kind::relation:
    case Kind::comparison:
    case Kind::member:
    case Kind::defined_value:
    case Kind::defined_statement: return term.operands.empty() ? nullptr : subject_in(term.operands[0]);
    default: return nullptr;
  }
}

bool is_about_use(const Term& term) {
  if (term.kind == Kind::negation) return is_about_use(term.operands[0]);
  return term.kind == Kind::relation && term.relation == Relation::used;
}

Term with_variable_subject(Term statement) {
  *subject_in(statement) = {.kind = Kind::bound, .text = "?"};
  return statement;
}

}  // namespace

/// The statements' subjects, if they are surely different and the statements differ in nothing else.
std::vector<Mention> Writer::subjects_of(Terms statements) {
  const Term* first = subject_in(statements[0]);
  if (!first || statements.size() < 2) return {};
  std::set<std::pair<int, std::string_view>> seen;
  for (const Term& statement : statements) {
    const Term* subject = subject_in(statement);
    if (!subject || subject->kind != first->kind || statement.kind != statements[0].kind) return {};
    const bool is_of_same_list =
        first->kind == Kind::name ? set_of(*first) && set_of(*subject) == set_of(*first)
                                  : puzzle_.category_of(subject->index) == puzzle_.category_of(first->index);
    if (!is_of_same_list || !seen.emplace(subject->index, subject->text).second) return {};
  }
  const Term said = with_variable_subject(statements[0]);
  if (has_binder(said)) return {};
  std::vector<Mention> rows;
  for (const Term& statement : statements) {
    if (!is_same_term(with_variable_subject(statement), said)) return {};
    rows.push_back(mention(*subject_in(statement)));
    if (is_about_use(said)) rows.back() = {.speech = &speech_, .label = rows.back().itself()};
    if (rows.back().is_described()) return {};
  }
  std::ranges::stable_partition(rows, [](const Mention& row) { return !row.label.has_tag("first"); });
  return rows;
}

std::optional<Clause> Writer::of_several(Terms statements, std::string_view bound, int number) {
  const std::vector<Mention> rows = subjects_of(statements);
  if (rows.empty()) return std::nullopt;
  const Term& first = *subject_in(statements[0]);
  const Term list =
      first.kind == Kind::item
          ? compound_term(Kind::category, {}, puzzle_.category_of(first.index))
          : Term{.kind = Kind::set, .index = static_cast<int>(set_of(first) - puzzle_.sets.data())};
  const auto predicate = [&](bool negated) {
    const Binding binding(*this, "?", &list, first.kind == Kind::item);
    Clause said = clause(with_variable_subject(statements[0]), negated);
    return said.shape == Clause::Shape::closed ? std::move(said.of_variable) : std::nullopt;
  };
  std::optional<Predicate> said = predicate(false);
  // "Both do not drink" and "neither does not drink" are hard to read, so each turns into the other.
  const bool is_turned = said && said->is_denial && (bound == "every" || number == 0);
  if (is_turned) {
    said = predicate(true);
    number = bound == "every" ? 0 : 1;
    bound = number == 0 ? "exactly" : "every";
    if (said && said->is_denial) return std::nullopt;
  }
  if (!said) return std::nullopt;

  const std::vector<Text> names = holders(rows);
  const Text all = book().list(names);
  if (bound == "every") {
    Text subject = say("subject.all", {{"n", names.size()}, {"list", all}});
    if (names.back().has_tag("first")) subject.add_tag("first");
    return speech_.clause(subject, *said);
  }
  if (number == 0) {
    if (speech_.has_habit("neither_subject_denies")) said = predicate(!is_turned);
    return said ? std::optional(speech_.clause(none_of(names), *said)) : std::nullopt;
  }
  Text subject = say("subject.among", {{"bound", bound}, {"n", number}, {"group", all}, {"listed", true}});
  if (number > 1) subject.add_tag("plural");
  return speech_.clause(subject, *said);
}

/// "neither Ann nor Bob", "none of Ann, Bob and Cy".
Text Writer::none_of(std::span<const Text> names) const {
  return names.size() == 2 ? say("subject.neither", {{"a", names[0]}, {"b", names[1]}})
                           : say("subject.none_of", {{"list", book().list(names)}});
}

}  // namespace cluec::prose
