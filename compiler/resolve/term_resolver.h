#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/relations.h"
#include "compiler/resolve/agents.h"
#include "compiler/resolve/resolution.h"

namespace cluec {

/// Turns the expressions of one line into terms: it looks up names and orders, and tells values from
/// statements. A mistake throws TermError, or Abandoned once several are reported.
class TermResolver {
 public:
  enum class Role { announcement, question, observation };

  TermResolver(const SyntaxTree& tree, Resolution& resolution, Agents& agents, Role role, int line)
      : tree_(tree),
        puzzle_(resolution.puzzle),
        scope_(resolution.scope),
        problems_(resolution.problems),
        agents_(agents),
        role_(role),
        line_(line) {}

  Term statement(const Syntax& syntax);
  Term value_or_statement(const Syntax& syntax);

 private:
  using Resolve = Term (TermResolver::*)(const Syntax&);

  // term_resolver.cpp
  Term resolve(const Syntax& syntax);
  Term value(const Syntax& syntax);
  Term value_or_group(const Syntax& syntax);
  /// Goes on after a mistake, so that all are reported.
  std::vector<Term> each(std::span<const Syntax> operands, Resolve how);
  Term leaf(const Syntax& syntax);
  Term parenthesised(const Syntax& syntax);
  Term junction(Term::Kind kind, const Syntax& syntax);
  Term quantifier(Term::Kind kind, const Syntax& syntax);
  Term bound_statement(const Syntax& quantifier, const Term* member);
  Term written_out(const Term& quantifier, const Syntax& syntax);
  Term range(const Syntax& syntax) const;
  [[noreturn]] void fail_as_value(const Syntax& syntax, const Syntax* before) const;
  std::string written(const Syntax& syntax) const;

  // arithmetic_terms.cpp
  Term number(const Syntax& syntax);
  void warn_if_unordered(const Term& term);
  bool splits_negative_item(const Syntax& before, const Syntax& after);
  Term sum(const Syntax& syntax);
  Term plain_sum(const Syntax& syntax);
  Term product(const Syntax& syntax);
  Term function(Term::Kind kind, const Syntax& syntax);
  Term comparison(const Syntax& syntax);
  Term compare(Term left, Syntax::Link link, Term right);

  // relation_terms.cpp
  Term row(const Syntax& syntax);
  Term of(const Syntax& syntax);
  Term ordered(const Syntax& syntax, const Syntax* by);
  int order(const Syntax& syntax, const Syntax* by);
  Term measure(Term::Kind kind, const Syntax& syntax, const Syntax* by);
  Term relation(const Syntax& syntax, const Syntax* by);
  Term chain(const Syntax& syntax, const Syntax* by);
  Term listing(const RelationRule& rule, const Syntax& syntax);
  void require_group(const Syntax& syntax) const;
  Term pairs(const Syntax& syntax);
  Term sameness(Relation relation, std::vector<Term> operands);
  void require_line(int spelling, int category, Span span) const;
  void prefer_item_beside(const Term& other, Term& literal);
  void settle_as_item(Term& term);

  // knowledge_terms.cpp
  Term knowledge(Term::Kind kind, const Syntax& syntax);
  Term subject_of_knowledge(Term::Kind kind, const Syntax& syntax);
  int agent(const Syntax& name) const;
  bool is_agent_within(const std::string& variable, const Syntax& syntax) const;
  void warn_of_past(const Syntax& syntax) const;
  std::optional<Term> speaker_as_value(const Syntax& syntax);

  const SyntaxTree& tree_;
  const Puzzle& puzzle_;
  Scope& scope_;
  Problems& problems_;
  Agents& agents_;
  Role role_;
  int line_;
  std::optional<int> speaker_;
  bool at_opening_ = false;
  bool has_warned_of_numbers_ = false;
};

/// Throws TermError unless the call has `count` operands.
void require_arity(std::string_view function, const Syntax& call, int count);

/// The only part, or the conjunction of several.
Term all_of(std::vector<Term> parts);

}  // namespace cluec
