#pragma once

#include <string_view>
#include <vector>

#include "runtime/read/clues/terminals.h"

// The grammars of data/clues.txt and data/claims.txt.
namespace cluec::reading {

/// One part of a rule's pattern: some words, a group of rules, or a terminal.
struct Element {
  std::vector<std::string_view> words;  // Any one of them.
  int group = -1;
  const Terminal* terminal = nullptr;
  bool is_optional = false;
};

/// A rule with several results leaves the choice between them to the solver.
struct RuleResult {
  std::string_view text;
  int cost = 0;
};

struct Rule {
  std::vector<Element> pattern;
  std::vector<RuleResult> results;
  std::string_view topic;  // What the choice is about.
};

/// Where two rules of a group fit the same words, the earlier wins.
struct RuleGroup {
  std::string_view name;
  std::vector<Rule> rules;
};

/// A constant, read when first needed.
const std::vector<RuleGroup>& rule_groups();
int group_named(std::string_view name);

}  // namespace cluec::reading
