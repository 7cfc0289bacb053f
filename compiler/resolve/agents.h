#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "compiler/resolve/resolution.h"

namespace cluec {

/// Who has been introduced so far, and where the dialogue opened.
class Agents {
 public:
  /// The tree is the whole file, which tells of agents that are still to come.
  Agents(const SyntaxTree& tree, Resolution& resolution) : tree_(tree), resolution_(resolution) {}

  /// The agent of a `sees` line.
  int introduce(const std::string& name);
  bool has(const std::string& name) const;
  /// Throws TermError if there is no such agent yet.
  int find(const std::string& name, Span span) const;

  /// Notes a statement about knowledge. The first is the opening.
  void note_knowledge(int line);
  /// The line of the opening, if that is before the given one.
  std::optional<int> opening_before(int line) const;
  /// Throws TermError if the agent came after the opening.
  void require_at_opening(int agent, Span span) const;

 private:
  struct Opening {
    int line;
    int agent_count;
  };

  [[noreturn]] void fail_as_unknown(const std::string& name, Span span) const;

  const SyntaxTree& tree_;
  Resolution& resolution_;
  std::unordered_map<std::string, int> indexes_;
  std::optional<Opening> opening_;
};

}  // namespace cluec
