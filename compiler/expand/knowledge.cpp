// What agents know and say.
#include "compiler/expand/expander.h"
#include "compiler/names/message_parts.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"

namespace cluec {

using Kind = Term::Kind;

int Expander::agent(const Term& term, const Setting& setting) {
  if (term.text.empty()) return term.index;
  const Term variable{.kind = Kind::bound, .text = term.text, .span = term.span};
  const Operand member = expand(variable, setting);
  const bool has_name = member.is_literal() || member.term->kind == Kind::unknown;
  const std::string name = has_name ? names_.value_of(*member.term).name : term_source(puzzle_, *member.term);
  if (const std::optional<int> found = has_name ? names_.agent_named(name) : std::nullopt) return *found;
  throw TermError(term.span, formatted("unknown agent {}", code(name)), introduction_help(name));
}

void Expander::require_introduced(int agent, Span span, bool at_opening) const {
  if (timeline_ == nullptr) return;
  const int first_line = timeline_->first_lines[agent];
  const std::string& name = puzzle_.agents[agent];
  if (!timeline_->has_introduced(agent)) {
    throw TermError(
        span, formatted("{} is not introduced until line {}", code(name), first_line),
        formatted("move that line up, or put {} before this one", code(name_source(name) + " sees nothing")));
  }
  if (!at_opening || !timeline_->opening || first_line < *timeline_->opening) return;
  throw TermError(span,
                  formatted("this is judged at the opening, just before line {}, but {} is introduced later",
                            *timeline_->opening, code(name)),
                  formatted("move the first {} line above line {}", code(name_source(name) + " sees"),
                            *timeline_->opening));
}

NodeId Expander::knowledge(const Term& term, Setting setting) {
  setting.at_opening |= term.past;
  const int knower = agent(term, setting);
  require_introduced(knower, term.span, setting.at_opening);
  if (term.kind == Kind::knows_all) return formulas_.knows(knower, std::nullopt, setting.at_opening);
  const Term& written = term.operands[0];
  Quantity subject;
  if (term.kind == Kind::knows_value) {
    describe(expand(written, setting), subject);
  } else {
    subject.node = statement(written, setting);
  }
  if (term.kind == Kind::says_whether)
    revealed_.push_back({term_source(puzzle_, written), written, subject.node});
  const NodeId knows_subject = formulas_.knows(knower, subject.node, setting.at_opening);
  const bool affirms = term.kind == Kind::knows_that || term.kind == Kind::says;
  return affirms ? formulas_.conjunction({subject.node, knows_subject}) : knows_subject;
}

}  // namespace cluec
