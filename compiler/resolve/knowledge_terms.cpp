// What agents know and say.

#include <algorithm>
#include <utility>

#include "compiler/lowering/wording.h"
#include "compiler/resolve/term_resolver.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

bool is_first_person(const SyntaxTree& tree, const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::name && name_key(tree.text(syntax)) == "i";
}

}  // namespace

int TermResolver::agent(const Syntax& name) const {
  if (speaker_ && is_first_person(tree_, name)) return *speaker_;
  const std::string text = tree_.text(name);
  const Term* member = agents_.has(text) ? nullptr : scope_.member_for(text);
  return agents_.find(member != nullptr ? scope_.value_of(*member).name : text, name.span);
}

bool TermResolver::is_agent_within(const std::string& variable, const Syntax& syntax) const {
  const bool is_agent = syntax.kind >= Syntax::Kind::knows_all &&
                        name_key(tree_.text(syntax.operands[0])) == name_key(variable);
  if (is_agent && !agents_.has(variable) && name_key(variable) != "i") return true;
  return std::ranges::any_of(syntax.operands,
                             [&](const Syntax& operand) { return is_agent_within(variable, operand); });
}

// In `Ann says seat of I = 1`, the speaker stands for the item or unknown that shares her name.
std::optional<Term> TermResolver::speaker_as_value(const Syntax& syntax) {
  if (!speaker_ || !is_first_person(tree_, syntax)) return std::nullopt;
  const std::string& name = puzzle_.agents[*speaker_];
  std::optional<Term> namesake = scope_.find(name);
  if (!namesake || name_key(name) == "i") return std::nullopt;
  if (scope_.find("I")) {
    throw TermError(syntax.span, formatted("`I` could be the speaker {}, or the name `I`", code(name)),
                    formatted("write {} or `\"I\"`", code(name)));
  }
  namesake->span = syntax.span;
  return namesake;
}

void TermResolver::warn_of_past(const Syntax& syntax) const {
  const std::optional<int> opening = agents_.opening_before(line_);
  if (!opening || speaker_ || at_opening_) return;
  problems_.warning(
      syntax.span, formatted("the past tense is judged at the opening, just before line {}", *opening),
      "it does not mean \"a moment ago\"; for what is known at this point, use the present tense");
}

Term TermResolver::subject_of_knowledge(Kind kind, const Syntax& syntax) {
  if (kind == Kind::says && syntax.kind == Syntax::Kind::quoted && !scope_.find(tree_.text(syntax))) {
    throw TermError(syntax.span, "what is said must be a statement, not a text in quotes",
                    "leave out the quotes, as in `Ann says I don't know`; the exact words can follow `as`");
  }
  if (kind != Kind::knows_value) return statement(syntax);
  Term subject = value_or_statement(syntax);
  if (!subject.is_statement()) return subject;
  throw TermError(syntax.span,
                  formatted("{} is a statement, but a value belongs here", code(written(syntax))),
                  "put `that` or `whether` in front of it");
}

Term TermResolver::knowledge(Kind kind, const Syntax& syntax) {
  if (role_ == Role::observation) {
    throw TermError(syntax.span, "an agent cannot see what someone knows",
                    "state it on a line of its own, which every agent hears");
  }
  if (role_ == Role::announcement) agents_.note_knowledge(line_);
  Term term{.kind = kind, .index = agent(syntax.operands[0]), .past = syntax.past, .span = syntax.span};
  if (syntax.past || at_opening_) agents_.require_at_opening(term.index, syntax.operands[0].span);
  if (syntax.past) warn_of_past(syntax);
  if (kind != Kind::knows_all) {
    const bool outer_tense = std::exchange(at_opening_, at_opening_ || syntax.past);
    const std::optional<int> outer_speaker =
        std::exchange(speaker_, kind == Kind::says ? term.index : speaker_);
    problems_.attempt(syntax.span,
                      [&] { term.operands.push_back(subject_of_knowledge(kind, syntax.operands[1])); });
    at_opening_ = outer_tense;
    speaker_ = outer_speaker;
    if (term.operands.empty()) throw Abandoned{};
  }
  if (!syntax.denied) return term;
  Term denial{.kind = Kind::negation};
  denial.operands.push_back(std::move(term));
  return denial;
}

}  // namespace cluec
