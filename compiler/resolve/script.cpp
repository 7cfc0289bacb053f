// Statements, in the order in which they are made, and the questions asked of their outcome.

#include <utility>

#include "compiler/lowering/lowering.h"
#include "compiler/lowering/wording.h"
#include "compiler/resolve/as_written.h"
#include "compiler/resolve/term_resolver.h"
#include "grammar/literal.h"
#include "grammar/parse.h"
#include "grammar/text/formatted.h"
#include "grammar/text/load.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Role = TermResolver::Role;

void clear_spans(Term& term) {
  term.span = {};
  for (Term& operand : term.operands) clear_spans(operand);
}

class ScriptResolver {
 public:
  ScriptResolver(const SyntaxTree& tree, Resolution& resolution)
      : tree_(tree),
        resolution_(resolution),
        puzzle_(resolution.puzzle),
        problems_(resolution.problems),
        agents_(tree, resolution) {}

  void add_line(const SyntaxLine& line) {
    switch (line.kind) {
      case SyntaxLine::Kind::statement:
        problems_.attempt(line.span, [&] {
          append_statement(puzzle_, stated(tree_, line, Role::announcement, line_of(line)));
        });
        break;
      case SyntaxLine::Kind::sees: add_observation(line); break;
      case SyntaxLine::Kind::repeat: open_block(line); break;
      case SyntaxLine::Kind::end: close_block(); break;
      default: break;
    }
  }

  void add_question(const SyntaxLine& line) {
    if (line.broken) return;
    if (line.kind != SyntaxLine::Kind::ask && line.kind != SyntaxLine::Kind::expect) return;
    if (!problems_.attempt(line.span, [&] { refuse_keyword_in_name(line); })) return;
    if (line.kind == SyntaxLine::Kind::ask) {
      std::vector<Quantity> asked;
      add_quantities(line, Role::question, asked);
      puzzle_.asks.insert(puzzle_.asks.end(), asked.begin(), asked.end());
      return;
    }
    problems_.attempt(line.span, [&] {
      puzzle_.expectations.push_back(stated(tree_, line, Role::question, line_of(line)));
    });
  }

  void add_assumption(const std::string& text, int line_number) {
    const Checked<SourcePtr> source = decode_source("--assume", text);
    if (source.value) problems_.move_to(*source.value);
    problems_.add(source.diagnostics);
    if (!source.value) return;
    const Parsed parsed = parse_statement(*source.value, relation_spellings());
    problems_.add(parsed.diagnostics);
    if (has_errors(parsed.diagnostics)) return;
    resolution_.budget.spend_on_script(parsed.tree, resolution_.scope);
    const SyntaxLine& line = parsed.tree.lines.front();
    problems_.attempt(line.span, [&] {
      append_statement(puzzle_, stated(parsed.tree, line, Role::announcement, line_number));
    });
  }

 private:
  /// An open `repeat`, and where its statements and turns start.
  struct Block {
    std::size_t first_statement;
    std::size_t first_turn;
    int times;
  };

  int line_of(const SyntaxLine& line) const { return tree_.source->line_at(line.span.begin); }
  Lowering lowering() { return {puzzle_, resolution_.scope.vocabulary()}; }

  /// `Ask Jeeves is red` may be a clue about `Ask Jeeves`.
  void refuse_keyword_in_name(const SyntaxLine& line) {
    const Syntax& whole = line.kind == SyntaxLine::Kind::ask ? line.values()[0] : line.body;
    const Syntax* first = &whole;
    while (!first->operands.empty()) first = first->operands.data();
    if (first == &whole || first->span.begin != whole.span.begin || first->kind == Syntax::Kind::quoted)
      return;
    const Span span{line.span.begin, first->span.end};
    const std::string name = tree_.text(span);
    if (!resolution_.scope.find(name)) return;
    const std::string keyword = name_key(name.substr(0, name.find(' ')));
    throw TermError(span, formatted("{} could be a name, or `{}` and what follows it", code(name), keyword),
                    formatted("write {} for the name, or `{} (…)`", code(quote(name)), keyword));
  }

  static Statement described(const SyntaxTree& tree, const SyntaxLine& line, Span text, int line_number) {
    Statement statement{.line = line_number, .span = line.span, .text = text_as_written(*tree.source, text)};
    statement.label = tree.source->text(line.label);
    if (line.wording.end > line.wording.begin) statement.wording = tree.text(line.wording);
    return statement;
  }

  Statement stated(const SyntaxTree& tree, const SyntaxLine& line, Role role, int line_number) {
    Term term = TermResolver(tree, resolution_, agents_, role, line_number).statement(line.body);
    Statement statement = described(tree, line, line.body.span, line_number);
    statement.formula = lowering().statement(term);
    statement.assumed = &tree != &tree_;
    if (statement.assumed) {
      statement.span = {};
      clear_spans(term);
    }
    statement.term = std::make_shared<const Term>(std::move(term));
    return statement;
  }

  void add_quantities(const SyntaxLine& line, Role role, std::vector<Quantity>& quantities) {
    for (const Syntax& syntax : line.values()) {
      problems_.attempt(syntax.span, [&] {
        Term term = TermResolver(tree_, resolution_, agents_, role, line_of(line)).value_or_statement(syntax);
        Quantity quantity = lowering().quantity(term);
        quantity.text = text_as_written(*tree_.source, syntax.span);
        quantity.term = std::move(term);
        quantities.push_back(std::move(quantity));
      });
    }
  }

  void add_observation(const SyntaxLine& line) {
    if (line.names().empty()) return;
    const int agent = agents_.introduce(tree_.text(line.names()[0]));
    if (line.broken) return;
    Statement statement = described(tree_, line, line.span, line_of(line));
    statement.formula = puzzle_.formulas.truth(true);
    statement.observer = agent;
    add_quantities(line, Role::observation, statement.observed);
    append_statement(puzzle_, std::move(statement));
  }

  void open_block(const SyntaxLine& line) {
    const std::optional<int> times = repeat_count(tree_, line);
    if (!times && !line.broken) problems_.error(line.body.span, "`repeat` needs a whole number of times");
    blocks_.push_back({puzzle_.statements.size(), puzzle_.script.size(), times.value_or(1)});
  }

  // Inside nested blocks, a statement's repetitions are numbered straight through.
  void close_block() {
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

  const SyntaxTree& tree_;
  Resolution& resolution_;
  Puzzle& puzzle_;
  Problems& problems_;
  Agents agents_;
  std::vector<Block> blocks_;
};

}  // namespace

void resolve_script(const SyntaxTree& tree, const std::vector<std::string>& assumptions,
                    Resolution& resolution) {
  resolution.budget.spend_on_script(tree, resolution.scope);
  // Growing by doubling would hold the largest files twice over.
  resolution.puzzle.statements.reserve(tree.lines.size() + assumptions.size());
  ScriptResolver resolver(tree, resolution);
  for (const SyntaxLine& line : tree.lines) resolver.add_line(line);
  for (const SyntaxLine& line : tree.lines) resolver.add_question(line);
  int line_number = tree.source->line_count();
  for (const std::string& assumption : assumptions) resolver.add_assumption(assumption, ++line_number);
}

}  // namespace cluec
