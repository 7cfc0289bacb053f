#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "compiler/names/puzzle_names.h"
#include "compiler/puzzle.h"
#include "compiler/resolve/problems.h"
#include "grammar/syntax.h"

namespace cluec {

/// What each name means. A name that means nothing throws TermError with a suggestion, or Abandoned if its
/// declaration may have failed.
class Scope {
 public:
  Scope(const Puzzle& puzzle, Problems& problems) : puzzle_(puzzle), problems_(problems), names_(puzzle) {}

  const Puzzle& puzzle() const { return puzzle_; }
  /// Not to be used before all categories and sets are in the puzzle.
  PuzzleNames& names() { return names_; }

  void declare_category(const std::string& name, int category);
  void declare_set(const std::string& name, Span span, int set);
  /// Declares an unknown, a group, or a definition without arguments.
  void declare(const std::string& name, Span span, Term::Kind kind, int index);
  /// Declares a family, or a definition with arguments.
  void declare_callable(const std::string& name, Span span, Term::Kind kind, int index);
  /// `role` is such as "an unknown", "a group" or "a variable".
  void refuse_name_of_value(const std::string& name, Span span, std::string_view role);

  struct Bound {
    std::string key;
    std::string name;
  };

  void bind(const std::string& name, Span span);
  std::size_t variable_count() const { return bound_.size(); }
  void unbind_down_to(std::size_t count) { bound_.resize(count); }
  std::vector<Bound> exchange_variables(std::vector<Bound> others) {
    return std::exchange(bound_, std::move(others));
  }

  std::optional<int> find_category(const std::string& name) const;
  /// A group or a set.
  std::optional<Term> find_list(const std::string& name) const;
  std::optional<Term> find_variable(const std::string& name) const;
  /// A family or a definition with arguments, as a term without operands.
  std::optional<Term> find_callable(const std::string& name) const;
  /// Whether the puzzle declares `honest` with one argument, which makes every `says` a claim.
  bool has_honesty() const;
  /// An item, name, number, unknown, group, variable, or definition without arguments.
  std::optional<Term> find(const std::string& name);

  std::vector<std::string> all_names() const;
  std::vector<std::string> callable_names() const;

  /// The same for a leaf of the tree, which may have a category in front.
  Term term(const SyntaxTree& tree, const Syntax& leaf);
  int category(const SyntaxTree& tree, const Syntax& leaf) const;
  /// The group, set or category that a quantifier ranges over.
  Term collection(const SyntaxTree& tree, const Syntax& leaf) const;

 private:
  struct Declared {
    Term::Kind kind;
    int index;

    Term term() const { return {.kind = kind, .index = index}; }
  };

  void refuse_taken(const std::string& name, Span span) const;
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

  const Puzzle& puzzle_;
  Problems& problems_;
  PuzzleNames names_;
  std::unordered_map<std::string, int> categories_;
  std::unordered_map<std::string, int> sets_;
  std::unordered_map<std::string, Declared> callables_;
  std::unordered_map<std::string, Declared> declared_;
  std::vector<Bound> bound_;
};

}  // namespace cluec
