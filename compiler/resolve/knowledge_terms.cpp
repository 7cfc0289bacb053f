// What agents know and say.
#include <fmt/core.h>

#include <utility>

#include "compiler/lowering/wording.h"
#include "compiler/resolve/term_resolver.h"
#include "grammar/text.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

bool is_first_person(const SyntaxTree& tree, const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::name && name_key(tree.text(syntax)) == "i";
}

}  // namespace

int TermResolver::agent(const Syntax& name) const {
  if (speaker_ && is_first_person(tree_, name)) return *speaker_;
  return agents_.find(tree_.text(name), name.span);
}

// In `Ann says seat of I = 1`, the speaker stands for the item or unknown that shares her name.
std::optional<Term> TermResolver::speaker_as_value(const Syntax& syntax) {
  if (!speaker_ || !is_first_person(tree_, syntax)) return std::nullopt;
  const std::string& name = puzzle_.agents[*speaker_];
  std::optional<Term> namesake = scope_.find(name);
  if (!namesake || name_key(name) == "i") return std::nullopt;
  if (scope_.find("I")) {
    throw TermError(syntax.span, fmt::format("`I` could be the speaker {}, or the name `I`", code(name)),
                    fmt::format("write {} or `\"I\"`", code(name)));
  }
  namesake->span = syntax.span;
  return namesake;
}

void TermResolver::warn_of_past(const Syntax& syntax) const {
  const std::optional<int> opening = agents_.opening_before(line_);
  if (!opening || speaker_ || at_opening_) return;
  problems_.warning(
      syntax.span, fmt::format("the past tense is judged at the opening, just before line {}", *opening),
      "it does not mean \"a moment ago\"; for what is known at this point, use the present tense");
}

Term TermResolver::subject_of_knowledge(Kind kind, const Syntax& syntax) {
  if (kind != Kind::knows_value) return statement(syntax);
  Term subject = value_or_statement(syntax);
  if (!subject.is_statement()) return subject;
  throw TermError(syntax.span,
                  fmt::format("{} is a statement, but a value belongs here", code(written(syntax))),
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
