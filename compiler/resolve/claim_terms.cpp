// What is said by those who may lie, in a puzzle that declares `honest`.
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/term_resolver.h"
#include "grammar/text/formatted.h"

namespace cluec {

using Kind = Term::Kind;

void TermResolver::resolve_honesty(Span use) {
  for (const char* name : {"honest", "lying"}) {
    const std::optional<Term> callee = scope_.find_callable(name);
    if (callee && callee->kind != Kind::member) resolved_definition(callee->index, use, resolution_);
  }
}

Term TermResolver::claim(Kind kind, const Syntax& syntax) {
  const Syntax& name = syntax.operands[0];
  const std::string text = tree_.text(name);
  if (!means_speaker(name) && scope_.names().agent_named(text)) {
    throw TermError(
        name.span, formatted("{} is an agent, who never lies, but this puzzle declares `honest`", code(text)),
        "for claims that may be lies, leave out the `sees` lines; for announcements, rename `honest`");
  }
  if (kind == Kind::says_whether) {
    throw TermError(syntax.span, "`says whether` is for agents, but this puzzle declares `honest`",
                    "a claim says one thing: write `A says P` or `A says not P`");
  }
  if (name.is_literal() && !means_speaker(name) && !scope_.find(text) &&
      text.find(' ') == std::string::npos && !problems_.may_be_lost(text)) {
    const std::string guess = did_you_mean(text, scope_.all_names());
    throw TermError(name.span, formatted("{} is not covered by `honest`, and is no agent", code(text)),
                    guess.empty() ? speaker_help(text) : guess);
  }
  const Term speaker = value(name);
  resolve_honesty(name.span);
  return claim_term(puzzle_, speaker, spoken(syntax.operands[1], speaker));
}

}  // namespace cluec
