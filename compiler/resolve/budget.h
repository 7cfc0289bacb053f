#pragma once

#include <cstdint>
#include <optional>

#include "compiler/resolve/problems.h"
#include "compiler/resolve/scope.h"
#include "grammar/syntax.h"

namespace cluec {

/// Holds a puzzle to the limit on terms after expansion. Terms are counted before they are built, so that
/// the refusal is quick.
class Budget {
 public:
  explicit Budget(Problems& problems) : problems_(problems) {}

  /// Gives up on the file, at `place`, if the total passes the limit.
  void spend(std::int64_t terms, Span place);
  /// Spends what the statements and questions need, and holds `repeat` to its own limit.
  void spend_on_script(const SyntaxTree& tree, const Scope& scope);

 private:
  Problems& problems_;
  std::int64_t spent_ = 0;
};

/// The count of a `repeat` line, if it is a whole number. Any past the limit comes out as one more than it.
std::optional<int> repeat_count(const SyntaxTree& tree, const SyntaxLine& line);

}  // namespace cluec
