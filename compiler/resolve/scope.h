#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/lowering/vocabulary.h"
#include "compiler/puzzle.h"
#include "compiler/resolve/problems.h"
#include "grammar/syntax.h"

namespace cluec {

/// What each name means. A name that means nothing throws TermError with a suggestion, or Abandoned if its
/// declaration may have failed.
class Scope {
 public:
  Scope(const Puzzle& puzzle, Problems& problems)
      : puzzle_(puzzle), problems_(problems), vocabulary_(puzzle) {}

  const Puzzle& puzzle() const { return puzzle_; }
  /// Not to be used before all categories and unknowns are in the puzzle.
  Vocabulary& vocabulary() { return vocabulary_; }

  void declare_category(const std::string& name, int category);
  /// Declares an unknown or a group.
  void declare(const std::string& name, Span span, Term::Kind kind, int index);
  /// `role` is "an unknown", "a group" or "a variable".
  void refuse_name_of_value(const std::string& name, Span span, std::string_view role);
  /// With a member, the variable is replaced by it at once, instead of when the term is lowered.
  void bind(const std::string& name, Span span, const Term* member);
  void unbind() { bound_.pop_back(); }
  /// What the variable was bound to, or null.
  const Term* member_for(const std::string& name) const;
  /// The name and number of a member.
  Value value_of(const Term& member) const;

  std::optional<int> find_category(const std::string& name) const;
  const Group* find_group(const std::string& name) const;
  /// An item, name, number, unknown, group or bound variable.
  std::optional<Term> find(const std::string& name);

  /// The same for a leaf of the tree, which may have a category in front.
  Term term(const SyntaxTree& tree, const Syntax& leaf);
  int category(const SyntaxTree& tree, const Syntax& leaf) const;
  /// The group or category that a quantifier ranges over.
  Term collection(const SyntaxTree& tree, const Syntax& leaf) const;

 private:
  struct Declared {
    Term::Kind kind;
    int index;
  };

  struct Bound {
    std::string key;
    std::string name;
    const Term* member;
  };

  const Bound* find_bound(const std::string& key) const;
  std::optional<Term> find_in(int category, const std::string& name);
  Term split(const std::string& name, Span span);

  // suggestions.cpp
  [[noreturn]] void fail_as_unknown(const std::string& name, Span span);
  [[noreturn]] void fail_as_no_item(int category, const std::string& name, Span span);
  [[noreturn]] void fail_as_no_category(const std::string& name, Span span, bool groups_too) const;
  [[noreturn]] void fail_as_split_twice(const std::string& name, Span span,
                                        const std::vector<Term>& readings) const;
  void refuse_wording_without_as(const SyntaxTree& tree, const Syntax& qualified);
  std::string advice(const std::string& name);
  std::string arithmetic_advice(const std::string& name);
  std::string amount_advice(const std::string& name);
  std::string possessive_advice(const std::string& name) const;
  std::vector<std::string> all_names() const;

  const Puzzle& puzzle_;
  Problems& problems_;
  Vocabulary vocabulary_;
  std::unordered_map<std::string, int> categories_;
  std::unordered_map<std::string, Declared> declared_;
  std::vector<Bound> bound_;
};

/// "did you mean `red`?", or nothing.
std::string did_you_mean(const std::string& typed, const std::vector<std::string>& names);

}  // namespace cluec
