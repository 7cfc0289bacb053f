// The lines that list values: `sees` and `ask`.
#include <utility>

#include "compiler/expand/size.h"
#include "compiler/names/message_parts.h"
#include "compiler/resolve/as_written.h"
#include "compiler/script/script.h"
#include "compiler/write_source.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {

std::vector<Term> ScriptCompiler::written_out(Term term) {
  std::vector<Term> terms;
  if (term.kind != Term::Kind::each) {
    expander_.settle_items(terms.emplace_back(std::move(term)));
    return terms;
  }
  for (Instance& instance : expander_.instances(term, true)) {
    for (Term& inner : written_out(std::move(instance.body))) terms.push_back(std::move(inner));
  }
  return terms;
}

int ScriptCompiler::introduce(const std::string& name, int line_number) {
  if (const std::optional<int> known = resolution_.scope.names().agent_named(name)) return *known;
  puzzle_.agents.push_back(name);
  resolution_.timeline.first_lines.push_back(line_number);
  return static_cast<int>(puzzle_.agents.size()) - 1;
}

ScriptCompiler::Sights ScriptCompiler::read_sights(const SyntaxLine& line) {
  Term whole = TermResolver(tree_, resolution_, Role::observation).sight(line);
  Sights sights{.size = expanded_size(puzzle_, whole)};
  resolution_.budget.spend(sights.size, line.span);
  for (Term& sight : written_out(std::move(whole))) {
    Statement& statement = sights.statements.emplace_back(described(tree_, line, line.span, line_of(line)));
    statement.observer =
        introduce(resolution_.scope.names().value_of(sight.operands[0]).name, statement.line);
    for (std::size_t i = 0; i < line.values().size(); ++i) {
      const bool is_as_written = line.qualifiers().empty() && sight.operands[i + 1].kind != Term::Kind::each;
      for (Term& seen : written_out(std::move(sight.operands[i + 1]))) {
        std::string text = is_as_written ? text_as_written(*tree_.source, line.values()[i].span)
                                         : term_source(puzzle_, seen);
        statement.observed.push_back({std::move(text), std::move(seen)});
      }
    }
  }
  return sights;
}

void ScriptCompiler::introduce_agents() {
  for (const SyntaxLine& line : tree_.lines) {
    if (line.kind != SyntaxLine::Kind::sees || line.names().empty()) continue;
    // An agent is introduced even by a line with a mistake, which spares an error for each thing they say.
    if (line.qualifiers().empty()) introduce(tree_.text(line.names()[0]), line_of(line));
    const bool is_sound =
        !line.broken && problems_.attempt(line.span, [&] { sights_[&line] = read_sights(line); });
    if (!is_sound && !line.qualifiers().empty()) throw GaveUp{};
  }
}

/// `Ask Jeeves is red` may be a clue about `Ask Jeeves`.
void ScriptCompiler::refuse_keyword_in_name(const SyntaxLine& line) {
  const Syntax* whole = line.kind == SyntaxLine::Kind::ask ? line.values().data() : &line.body;
  if (whole->kind == Syntax::Kind::worded) whole = whole->operands.data();
  const Syntax* first = whole;
  while (!first->operands.empty()) first = first->operands.data();
  if (first == whole || first->span.begin != whole->span.begin || first->kind == Syntax::Kind::quoted) return;
  const Span span{line.span.begin, first->span.end};
  const std::string name = tree_.text(span);
  if (!resolution_.scope.find(name)) return;
  const std::string keyword = name_key(name.substr(0, name.find(' ')));
  throw TermError(span, formatted("{} could be a name, or `{}` and what follows it", code(name), keyword),
                  formatted("write {} for the name, or `{} (…)`", code(quote(name)), keyword));
}

void ScriptCompiler::resolve_question(const SyntaxLine& line) {
  refuse_keyword_in_name(line);
  if (line.kind == SyntaxLine::Kind::expect)
    return puzzle_.expectations.push_back(stated(tree_, line, Role::question, line_of(line)));
  std::optional<Quantity> condition;
  for (const Syntax& syntax : line.qualifiers()) {
    condition = {text_as_written(*tree_.source, syntax.span),
                 TermResolver(tree_, resolution_, Role::question, line_of(line)).statement(syntax)};
  }
  for (const Syntax& entry : line.values())
    problems_.attempt(entry.span, [&] { resolve_ask(line, entry, condition); });
}

void ScriptCompiler::resolve_ask(const SyntaxLine& line, const Syntax& entry,
                                 const std::optional<Quantity>& condition) {
  const bool is_worded = entry.kind == Syntax::Kind::worded;
  const Syntax& syntax = is_worded ? entry.operands[0] : entry;
  TermResolver resolver(tree_, resolution_, Role::question, line_of(line));
  Term whole = resolver.list_entry(syntax);
  admit(whole, syntax.span);
  const bool is_list = whole.kind == Term::Kind::each;
  if (is_list && is_worded)
    throw TermError(entry.operands[1].span, "`each` asks several questions, so one wording cannot serve",
                    "give the family a `phrase` instead");
  for (Term& term : written_out(std::move(whole))) {
    Ask ask(Quantity{is_list ? term_source(puzzle_, term) : text_as_written(*tree_.source, syntax.span),
                     std::move(term)});
    ask.mode = resolver.asked_mode();
    if (is_list && ask.mode != Ask::Mode::value) ask.text = formatted("{}({})", word_of(ask.mode), ask.text);
    if (is_worded) ask.wording = tree_.text(entry.operands[1]);
    ask.line = line_of(line);
    ask.condition = condition;
    if (condition) {
      admit(ask.condition->term, syntax.span);
      ask.text += " if " + condition->text;
    }
    puzzle_.asks.push_back(std::move(ask));
  }
}

}  // namespace cluec
