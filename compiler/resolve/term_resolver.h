#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "compiler/puzzle_terms.h"
#include "compiler/relations.h"
#include "compiler/resolve/resolution.h"

namespace cluec {

/// Turns the expressions of one line into terms: it looks up names and orders, and tells values from
/// statements. A mistake throws TermError, or Abandoned once several are reported.
class TermResolver {
 public:
  enum class Role { announcement, question, observation, definition };

  TermResolver(const SyntaxTree& tree, Resolution& resolution, Role role, int line = 0)
      : tree_(tree),
        resolution_(resolution),
        puzzle_(resolution.puzzle),
        scope_(resolution.scope),
        problems_(resolution.problems),
        role_(role),
        line_(line) {}

  Term statement(const Syntax& syntax);
  Term value_or_statement(const Syntax& syntax);
  /// One of the list after `ask` or `sees`, which may be an `each`. Of `could(P)`, it gives P.
  Term list_entry(const Syntax& syntax);
  Ask::Mode asked_mode() const { return asked_mode_; }
  /// A `sees` line, as a term whose operands are the agent's name and all that they see. With `every` in
  /// front, it is an `each` of such terms.
  Term sight(const SyntaxLine& line);

 private:
  using Resolve = Term (TermResolver::*)(const Syntax&);

  /// Gives a variable another value until the end of the block.
  template <class T>
  class Changed {
   public:
    Changed(T& variable, T value) : variable_(variable), former_(std::exchange(variable, std::move(value))) {}
    Changed(const Changed&) = delete;
    ~Changed() { variable_ = std::move(former_); }

   private:
    T& variable_;
    T former_;
  };

  // term_resolver.cpp
  Term resolve(const Syntax& syntax);
  Term value(const Syntax& syntax);
  /// The same as `how`, or else a group.
  Term group_or(const Syntax& syntax, Resolve how);
  Term value_or_list(const Syntax& syntax);
  Term flags(const Syntax& syntax) { return group_or(syntax, &TermResolver::statement); }
  /// Goes on after a mistake, so that all are reported.
  std::vector<Term> each(std::span<const Syntax> operands, Resolve how);
  /// The same for a chain, each of whose inner operands is then copied into two links.
  std::vector<Term> each_of_chain(const Syntax& chain, Resolve how);
  Term leaf(const Syntax& syntax);
  Term parenthesised(const Syntax& syntax);
  Term junction(Term::Kind kind, const Syntax& syntax);
  Term count(const Syntax& syntax);
  [[noreturn]] void fail_as_value(const Syntax& syntax, const Syntax* before) const;
  std::string written(const Syntax& syntax) const;

  // quantifier_terms.cpp
  Term quantifier(Term::Kind kind, const Syntax& syntax, Resolve body);
  /// `head` is the binders and the filter.
  Term quantified(Term::Kind kind, std::span<const Syntax> head, const std::function<Term()>& body);
  Term binder(const Syntax& syntax);

  // call_terms.cpp
  /// `syntax` is a call, or `name of …`.
  Term call(const Syntax& syntax, std::span<const Syntax> arguments);
  Term applied(const Term& callee, std::span<const Syntax> arguments, Span span);
  Term applied(Term callee, std::vector<Term> arguments, Span span);
  /// The name of a call in lower case, unless the puzzle declares it.
  std::string built_in_word(const Syntax& syntax) const;

  // arithmetic_terms.cpp
  Term number(const Syntax& syntax);
  void warn_if_unordered(const Term& term);
  Term sum(const Syntax& syntax);
  Term product(const Syntax& syntax);
  /// Of the second kind if the arguments bind variables.
  Term function(Term::Kind kind, Term::Kind quantified_kind, std::span<const Syntax> arguments);
  Term comparison(const Syntax& syntax);

  // relation_terms.cpp
  Term row(const Syntax& syntax);
  Term of(const Syntax& syntax);
  Term ordered(const Syntax& syntax, const Syntax* by);
  int order(const Syntax& syntax, const Syntax* by);
  Term measure(Term::Kind kind, const Syntax& syntax, const Syntax* by);
  Term relation(const Syntax& syntax, const Syntax* by);
  Term chain(const Syntax& syntax, const Syntax* by);
  Term listing(const RelationRule& rule, const Syntax& syntax);
  void require_list(const Syntax& syntax) const;
  Term pairs(const Syntax& syntax);
  Term sameness(Relation relation, const Syntax& syntax);
  void check_layout(int spelling, int category, Span span) const;

  // knowledge_terms.cpp
  Term knowledge(Term::Kind kind, const Syntax& syntax);
  /// A term with only its agent set.
  std::optional<Term> find_agent(const Syntax& name) const;
  Term known_value(const Syntax& syntax);
  Term spoken(const Syntax& syntax, const Term& speaker);
  bool means_speaker(const Syntax& syntax) const;
  std::optional<Term> speaker_as_value(const Syntax& syntax);
  void warn_of_past(const Syntax& syntax) const;
  void refuse_knowledge_in_sight(Span span) const;
  [[noreturn]] void fail_as_no_agent(const Syntax& name, bool speaks) const;

  // claim_terms.cpp
  Term claim(Term::Kind kind, const Syntax& syntax);
  /// Resolves `honest` and `lying`, where they are definitions.
  void resolve_honesty(Span use);

  const SyntaxTree& tree_;
  Resolution& resolution_;
  const Puzzle& puzzle_;
  Scope& scope_;
  Problems& problems_;
  Role role_;
  int line_;
  std::optional<Term> speaker_;  // Inside `says`: that term so far, or the speaker of a claim.
  Ask::Mode asked_mode_ = Ask::Mode::value;
  std::int64_t copies_ = 1;  // How often the chains round the syntax in hand will copy it.
  std::int64_t copied_terms_ = 0;
  bool at_opening_ = false;
  bool has_warned_of_numbers_ = false;
};

/// Throws TermError unless a call has as many arguments as it takes.
void require_arity(std::string_view function, std::size_t given, std::size_t wanted, Span span);

/// The only part, or the conjunction of several.
Term all_of(std::vector<Term> parts);

}  // namespace cluec
