// Statements, in the order in which they are made.
#include "compiler/script/script.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "compiler/expand/size.h"
#include "compiler/numerals.h"
#include "compiler/resolve/as_written.h"
#include "grammar/parse.h"
#include "grammar/text/load.h"

namespace cluec {
namespace {

constexpr int after_every_line = std::numeric_limits<int>::max();

void clear_spans(Term& term) {
  term.span = {};
  for (Term& operand : term.operands) clear_spans(operand);
}

/// Everyone hears the answer to a `says whether`, which makes sense only if it is certain to be said.
void refuse_unspoken_answers(const Term& term, bool is_spoken) {
  if (term.kind == Term::Kind::says_whether && !is_spoken) {
    throw TermError(term.span,
                    "`says whether` is something that happens, so it cannot be part of another statement",
                    "give it a line of its own, or write `knows whether`");
  }
  const bool parts_are_spoken =
      is_spoken && (term.kind == Term::Kind::conjunction || term.kind == Term::Kind::every);
  for (const Term& operand : term.operands) refuse_unspoken_answers(operand, parts_are_spoken);
}

}  // namespace

Statement ScriptCompiler::described(const SyntaxTree& tree, const SyntaxLine& line, Span text,
                                    int line_number) {
  Statement statement{.line = line_number, .span = line.span, .text = text_as_written(*tree.source, text)};
  statement.label = tree.source->text(line.label);
  if (line.wording.end > line.wording.begin) statement.wording = tree.text(line.wording);
  return statement;
}

void ScriptCompiler::admit(Term& term, Span place, bool is_spoken) {
  if (!puzzle_.agents.empty()) refuse_unspoken_answers(term, is_spoken);
  resolution_.budget.spend(times() * expanded_size(puzzle_, term), place);
  expander_.settle_items(term);
}

Statement ScriptCompiler::stated(const SyntaxTree& tree, const SyntaxLine& line, Role role, int line_number) {
  Term term = TermResolver(tree, resolution_, role, line_number).statement(line.body);
  std::optional<int>& opening = resolution_.timeline.opening;
  const bool is_announced = role == Role::announcement;
  if (is_announced && !opening && !puzzle_.agents.empty() && term.mentions_knowledge()) opening = line_number;
  admit(term, line.span, is_announced);
  Statement statement = described(tree, line, line.body.span, line_number);
  statement.term = std::make_shared<const Term>(std::move(term));
  return statement;
}

void ScriptCompiler::resolve_definitions() {
  resolution_.timeline.now = 0;
  for (int index = 0; index < std::ssize(puzzle_.definitions); ++index) {
    problems_.attempt(resolution_.definitions[index].line->span, [&] {
      resolved_definition(index, {}, resolution_);
      refuse_unspoken_answers(puzzle_.definitions[index].body, false);
      expander_.settle_items(puzzle_.definitions[index].body);
    });
  }
}

void ScriptCompiler::resolve_lines() {
  // Growing by doubling would hold the largest files twice over.
  puzzle_.statements.reserve(tree_.lines.size());
  for (const SyntaxLine& line : tree_.lines) {
    if (line.kind == SyntaxLine::Kind::statement) {
      const int number = resolution_.timeline.now = line_of(line);
      problems_.attempt(line.span,
                        [&] { append_statement(puzzle_, stated(tree_, line, Role::announcement, number)); });
    } else if (line.kind == SyntaxLine::Kind::sees) {
      Sights& sights = sights_[&line];
      resolution_.budget.spend((times() - 1) * sights.size, line.span);
      for (Statement& statement : sights.statements) append_statement(puzzle_, std::move(statement));
    } else if (line.kind == SyntaxLine::Kind::repeat) {
      open_block(line);
    } else if (line.kind == SyntaxLine::Kind::end) {
      close_block();
    }
  }
  resolution_.timeline.now = after_every_line;
  for (const SyntaxLine& line : tree_.lines) {
    const bool is_question = line.kind == SyntaxLine::Kind::ask || line.kind == SyntaxLine::Kind::expect;
    if (is_question && !line.broken) problems_.attempt(line.span, [&] { resolve_question(line); });
  }
}

void ScriptCompiler::expand(Statement& statement) {
  if (statement.observer) statement.formula = puzzle_.formulas.truth(true);
  for (Quantity& seen : statement.observed) problems_.attempt(seen.term.span, [&] { expander_.lower(seen); });
  if (statement.term) problems_.attempt(statement.span, [&] { expander_.lower(statement); });
}

void ScriptCompiler::expand_lines() {
  for (Statement& statement : puzzle_.statements) {
    resolution_.timeline.now = statement.line;
    expand(statement);
  }
  resolution_.timeline.now = after_every_line;
  for (Ask& ask : puzzle_.asks) problems_.attempt(ask.term.span, [&] { expander_.lower(ask); });
  for (Statement& expectation : puzzle_.expectations) expand(expectation);
}

void ScriptCompiler::add_assumptions(std::span<const std::string> assumptions) {
  int line_number = tree_.source->line_count();
  for (const std::string& text : assumptions) {
    ++line_number;
    const Checked<SourcePtr> source = decode_source("--assume", text);
    if (source.value) problems_.move_to(*source.value);
    problems_.add(source.diagnostics);
    if (!source.value) continue;
    const Parsed parsed = parse_statement(*source.value, relation_spellings(), tree_.source);
    problems_.add(parsed.diagnostics);
    if (has_errors(parsed.diagnostics)) continue;
    const SyntaxLine& line = parsed.tree.lines.front();
    problems_.attempt(line.span, [&] {
      Statement statement = stated(parsed.tree, line, Role::announcement, line_number);
      expander_.lower(statement);
      // Its spans are not in the puzzle's source.
      Term term = *statement.term;
      clear_spans(term);
      statement.term = std::make_shared<const Term>(std::move(term));
      statement.span = {};
      statement.assumed = true;
      append_statement(puzzle_, std::move(statement));
    });
  }
}

void ScriptCompiler::open_block(const SyntaxLine& line) {
  const std::optional<Rational> count = line.broken ? std::nullopt : spelled_number(tree_.text(line.body));
  const bool is_whole = count && count->denominator() == 1 && count->numerator() >= 0;
  if (!is_whole && !line.broken) problems_.error(line.body.span, "`repeat` needs a whole number of times");
  const Int own = is_whole ? count->numerator() : 1;
  const Int total = times() * std::max<Int>(own, 1);
  if (total > max_repetitions) {
    problems_.give_up(line.span, "too many repetitions: the limit is 100,000",
                      blocks_.empty() ? "" : "one `repeat` inside another multiplies them");
  }
  blocks_.push_back(
      {puzzle_.statements.size(), puzzle_.script.size(), static_cast<int>(own), static_cast<int>(total)});
}

// Inside nested blocks, a statement's repetitions are numbered straight through.
void ScriptCompiler::close_block() {
  const Block block = blocks_.back();
  blocks_.pop_back();
  std::vector<Turn>& script = puzzle_.script;
  const std::vector<Turn> once(script.begin() + block.first_turn, script.end());
  script.resize(block.first_turn);
  if (block.times == 0) puzzle_.statements.resize(block.first_statement);
  if (once.empty() || block.times == 0) return;
  std::vector<int> makings(puzzle_.statements.size() - block.first_statement);
  for (int round = 0; round < block.times; ++round) {
    for (const Turn& turn : once)
      script.push_back({turn.statement, ++makings[turn.statement - block.first_statement]});
  }
}

}  // namespace cluec
