#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "grammar/declared_names.h"
#include "grammar/syntax.h"
#include "grammar/token.h"
#include "grammar/unexpected.h"

namespace cluec {

/// The grammar's place in a line, and the actions that build its tree on a stack. The actions throw
/// SyntaxError for forms that fit the grammar but are not allowed.
class TreeBuilder {
 public:
  explicit TreeBuilder(DeclaredNames* names) : names_(names) {}

  /// `is_declaration` says that the line holds names and no expressions.
  void begin_line(const TokenLine& line, const Token* first, bool is_declaration);
  const Token*& cursor() { return cursor_; }
  /// The finished tree, or as much of its root as there is after an error.
  Syntax take_tree();
  Span wording() const { return wording_; }

  /// Pushes a node that starts at the last token.
  void start(Syntax::Kind kind);
  /// Pushes an empty list that starts at the next token.
  void start_list();
  /// Makes the top node the first operand of a new one.
  void wrap(Syntax::Kind kind);
  /// Pops a node and makes it the next operand of the one below.
  void add();
  /// Makes this operand of the top node its last.
  void move_last(int operand);
  /// Stretches the top node to the last token.
  void stretch();

  void end_name();
  void end_number();
  void end_quoted_name();
  void take_link();
  void take_relation();
  void take_tense();
  void take_wording();
  void set_kind(Syntax::Kind kind);
  void end_chain();
  void end_questions();

  void enter();
  void leave() { depths_.pop_back(); }

  void check_values();
  void check_sum();
  void check_comparison();
  void check_pairs();
  void check_agent();
  void check_callee();
  void check_condition();
  void check_speech();
  void refuse_logic_chain();
  void refuse_loose_knowledge();
  void refuse(Expected expected);

 private:
  const Token& last_token() const { return cursor_[-1]; }
  Syntax& top() { return stack_.back(); }
  std::string brief(Span span) const;
  void check_name_length();
  void check_underscores(const Token* first);

  DeclaredNames* names_;  // Null while they are being learnt.
  const TokenLine* line_ = nullptr;
  const Token* cursor_ = nullptr;
  bool is_declaration_ = false;
  std::vector<Syntax> stack_;
  Span wording_;
  std::vector<int> depths_;
  const Token* level_start_ = nullptr;
  std::unordered_set<std::string> harmless_words_;  // With underscores, yet declared or unlike any relation.
};

}  // namespace cluec
