// What agents know and say.
#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/likely_slips.h"
#include "compiler/resolve/term_resolver.h"
#include "compiler/write_source.h"
#include "grammar/advice.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {

using Kind = Term::Kind;

bool TermResolver::means_speaker(const Syntax& syntax) const {
  return speaker_ && syntax.kind == Syntax::Kind::name && name_key(tree_.text(syntax)) == "i";
}

std::optional<Term> TermResolver::find_agent(const Syntax& name) const {
  if (means_speaker(name) && speaker_->is_knowledge()) return speaker_;
  const std::string text = tree_.text(name);
  const std::optional<int> agent = scope_.names().agent_named(text);
  const std::optional<Term> variable = scope_.find_variable(text);
  if (variable && !(agent && resolution_.timeline.has_introduced(*agent)))
    return Term{.text = variable->text};
  return agent ? std::optional(Term{.index = *agent}) : std::nullopt;
}

void TermResolver::fail_as_no_agent(const Syntax& name, bool speaks) const {
  const std::string text = tree_.text(name);
  const std::string key = name_key(text);
  if (problems_.may_be_lost(text) || (speaks && problems_.may_be_lost("honest"))) throw Abandoned{};
  if (scope_.has_honesty() && puzzle_.agents.empty()) {
    throw TermError(
        name.span, formatted("{} is no agent, and only agents know things", code(text)),
        "an agent needs a `sees` line, and never lies; a speaker who may lie only says what is so, "
        "as in `A says honest(B)`");
  }
  if (key == "i")
    throw TermError(name.span, "`I` means the speaker, so it can only be used after `says`",
                    "name the agent, or write `Ann says I …`");
  std::string help = did_you_mean(text, puzzle_.agents);
  if (help.empty() && key.find(' ') != std::string::npos) help = english_help(text);
  if (help.empty() && speaks) {
    throw TermError(
        name.span, formatted("{} is no agent, and is not covered by `honest`", code(text)),
        formatted("for someone who may lie, list the speakers in a `set` and declare `flag honest(SET)`; for "
                  "someone who only tells what they know, {}",
                  introduction_help(text)));
  }
  throw TermError(name.span, formatted("unknown agent {}", code(text)),
                  help.empty() ? introduction_help(text) : help);
}

// In `Ann says seat of I = 1`, the speaker stands for the item or unknown that shares her name.
std::optional<Term> TermResolver::speaker_as_value(const Syntax& syntax) {
  if (!means_speaker(syntax)) return std::nullopt;
  std::optional<Term> value = speaker_;
  if (speaker_->is_knowledge())
    value = speaker_->text.empty() ? scope_.find(puzzle_.agents[speaker_->index])
                                   : scope_.find_variable(speaker_->text);
  if (!value) return std::nullopt;
  const std::string name = term_source(puzzle_, *value);
  if (name_key(name) == "i") return std::nullopt;
  if (scope_.find("I")) {
    throw TermError(syntax.span, formatted("`I` could be the speaker {}, or the name `I`", code(name)),
                    formatted("write {} or `\"I\"`", code(name)));
  }
  value->span = syntax.span;
  return value;
}

void TermResolver::warn_of_past(const Syntax& syntax) const {
  const std::optional<int> opening = resolution_.timeline.opening;
  if (!opening || *opening >= line_ || speaker_ || at_opening_) return;
  problems_.warning(
      syntax.span, formatted("the past tense is judged at the opening, just before line {}", *opening),
      "it does not mean \"a moment ago\"; for what is known at this point, use the present tense");
}

void TermResolver::refuse_knowledge_in_sight(Span span) const {
  if (role_ != Role::observation) return;
  throw TermError(span, "an agent cannot see what someone knows",
                  "state it on a line of its own, which every agent hears");
}

Term TermResolver::spoken(const Syntax& syntax, const Term& speaker) {
  if (syntax.kind == Syntax::Kind::quoted && !scope_.find(tree_.text(syntax))) {
    throw TermError(syntax.span, "what is said must be a statement, not a text in quotes",
                    "leave out the quotes, as in `Ann says I don't know`; the exact words can follow `as`");
  }
  const Changed speaking(speaker_, std::optional(speaker));
  return statement(syntax);
}

Term TermResolver::known_value(const Syntax& syntax) {
  Term subject = value_or_statement(syntax);
  if (!subject.is_statement() || subject.kind == Kind::defined_statement) return subject;
  throw TermError(syntax.span,
                  formatted("{} is a statement, but a value belongs here", code(written(syntax))),
                  "put `that` or `whether` in front of it");
}

Term TermResolver::knowledge(Kind kind, const Syntax& syntax) {
  const bool speaks = kind == Kind::says || kind == Kind::says_whether;
  if (speaks && scope_.has_honesty()) return claim(kind, syntax);
  refuse_knowledge_in_sight(syntax.span);
  std::optional<Term> term = find_agent(syntax.operands[0]);
  if (!term || (speaks && puzzle_.agents.empty())) fail_as_no_agent(syntax.operands[0], kind == Kind::says);
  term->kind = kind;
  term->past = syntax.past;
  term->span = syntax.span;
  if (syntax.past) warn_of_past(syntax);
  const Changed tense(at_opening_, at_opening_ || syntax.past);
  if (speaks) {
    warn_of_lying_agent(tree_, syntax, problems_);
    term->operands.push_back(spoken(syntax.operands[1], *term));
  } else if (kind != Kind::knows_all) {
    term->operands.push_back(kind == Kind::knows_value ? known_value(syntax.operands[1])
                                                       : statement(syntax.operands[1]));
  }
  return syntax.denied ? compound_term(Kind::negation, {std::move(*term)}) : std::move(*term);
}

}  // namespace cluec
