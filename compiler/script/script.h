#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/expand/expander.h"
#include "compiler/resolve/term_resolver.h"

namespace cluec {

/// Takes the statements and questions of a file through the passes. All are resolved and sized before any is
/// expanded, so that a file that is too large is refused at once.
class ScriptCompiler {
 public:
  explicit ScriptCompiler(Resolution& resolution)
      : tree_(resolution.file),
        resolution_(resolution),
        puzzle_(resolution.puzzle),
        problems_(resolution.problems),
        expander_(resolution.puzzle, resolution.scope.names(), &resolution.timeline) {}

  // The steps, in order.
  void introduce_agents();
  void resolve_definitions();
  void resolve_lines();
  void expand_lines();
  void add_assumptions(std::span<const std::string> assumptions);

 private:
  using Role = TermResolver::Role;

  /// An open `repeat`, and where its statements and turns start.
  struct Block {
    std::size_t first_statement;
    std::size_t first_turn;
    int times;
    int total_times;  // With the blocks round it.
  };

  /// The statements that a `sees` line makes, and their size.
  struct Sights {
    std::vector<Statement> statements;
    std::int64_t size = 0;
  };

  // script.cpp
  int line_of(const SyntaxLine& line) const { return tree_.source->line_at(line.span.begin); }
  static Statement described(const SyntaxTree& tree, const SyntaxLine& line, Span text, int line_number);
  Statement stated(const SyntaxTree& tree, const SyntaxLine& line, Role role, int line_number);
  /// Readies a resolved term for expansion, and counts its size.
  void admit(Term& term, Span place, bool is_spoken = false);
  void expand(Statement& statement);
  int times() const { return blocks_.empty() ? 1 : blocks_.back().total_times; }
  void open_block(const SyntaxLine& line);
  void close_block();

  // lists.cpp: what follows `sees` and `ask`.
  /// The term, or the terms that an `each` stands for.
  std::vector<Term> written_out(Term term);
  Sights read_sights(const SyntaxLine& line);
  int introduce(const std::string& name, int line_number);
  void resolve_question(const SyntaxLine& line);
  void resolve_ask(const SyntaxLine& line, const Syntax& entry, const std::optional<Quantity>& condition);
  void refuse_keyword_in_name(const SyntaxLine& line);

  const SyntaxTree& tree_;
  Resolution& resolution_;
  Puzzle& puzzle_;
  Problems& problems_;
  Expander expander_;
  std::vector<Block> blocks_;
  std::unordered_map<const SyntaxLine*, Sights> sights_;
};

}  // namespace cluec
