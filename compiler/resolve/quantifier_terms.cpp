// Everything that binds variables.
#include <utility>

#include "compiler/resolve/lists.h"
#include "compiler/resolve/term_resolver.h"

namespace cluec {

using Kind = Term::Kind;

Term TermResolver::quantifier(Kind kind, const Syntax& syntax, Resolve body) {
  const std::span<const Syntax> operands = syntax.operands;
  return quantified(kind, operands.first(operands.size() - 1),
                    [&] { return (this->*body)(operands.back()); });
}

Term TermResolver::quantified(Kind kind, std::span<const Syntax> head, const std::function<Term()>& body) {
  Term term{.kind = kind, .span = head.front().span};
  const std::size_t outer_count = scope_.variable_count();
  const bool is_sound = problems_.attempt(term.span, [&] {
    for (const Syntax& part : head)
      term.operands.push_back(part.kind == Syntax::Kind::binder
                                  ? binder(part)
                                  : compound_term(Kind::filter, {statement(part.operands[0])}));
    term.operands.push_back(body());
  });
  scope_.unbind_down_to(outer_count);
  if (!is_sound) throw Abandoned{};
  return term;
}

Term TermResolver::binder(const Syntax& syntax) {
  const Syntax& name = syntax.operands[0];
  const Syntax& over = syntax.operands[1];
  Term term{.kind = Kind::binder, .text = tree_.text(name), .span = syntax.span};
  term.operands.push_back(over.kind == Syntax::Kind::range ? range_term(tree_, over)
                                                           : scope_.collection(tree_, over));
  if (scope_.variable_count() > max_term_depth) throw TermError(name.span, too_deep);
  scope_.bind(term.text, name.span);
  return term;
}

Term TermResolver::sight(const SyntaxLine& line) {
  const auto observer_and_values = [&] {
    const Syntax& name = line.names()[0];
    const std::optional<Term> variable = scope_.find_variable(tree_.text(name));
    std::vector<Term> parts = each(line.values(), &TermResolver::list_entry);
    parts.insert(parts.begin(), variable.value_or(Term{.kind = Kind::name, .text = tree_.text(name)}));
    return compound_term(Kind::total, std::move(parts));
  };
  return line.qualifiers().empty() ? observer_and_values()
                                   : quantified(Kind::each, line.qualifiers(), observer_and_values);
}

}  // namespace cluec
