#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/compile.h"
#include "compiler/names/timeline.h"
#include "compiler/resolve/budget.h"
#include "compiler/resolve/problems.h"
#include "compiler/resolve/scope.h"
#include "grammar/syntax.h"

namespace cluec {

/// A declaration that may use others of its kind, wherever they stand. It is resolved when first needed.
struct Deferred {
  enum class State : std::uint8_t { waiting, under_way, done, failed };

  const SyntaxLine* line = nullptr;
  State state = State::waiting;
};

/// A puzzle in the making, and what all the steps of resolving share.
struct Resolution {
  explicit Resolution(const SyntaxTree& file) : file(file), problems(file.source) {
    puzzle.source = file.source;
  }

  const SyntaxTree& file;
  Puzzle puzzle;
  Problems problems;
  Budget budget{problems};
  Scope scope{puzzle, problems};
  Timeline timeline;
  std::vector<Deferred> definitions;  // For each of the puzzle's.
  int depth = 0;                      // Of the syntax in hand, and of all that waits for a definition.

  /// Runs a step that declares something. If it fails, the uses of its names are not reported as well.
  template <class Step>
  bool attempt_declaration(const SyntaxLine& line, const Step& step) {
    if (!line.broken && problems.attempt(line.span, step)) return true;
    problems.lose_names_in(problems.source().text(line.span));
    return false;
  }
};

// The steps, in order. Declarations hold for the whole file, wherever they stand.
void declare_categories(const SyntaxTree& tree, Resolution& resolution);
void declare_sets(const SyntaxTree& tree, Resolution& resolution);
/// Unknowns, families and groups, each of which may need another.
void declare_unknowns(const SyntaxTree& tree, const CompileOptions& options, Resolution& resolution);
/// Declares their names alone. Their bodies may speak of agents, who come next.
void declare_definitions(const SyntaxTree& tree, Resolution& resolution);
/// Resolves the body, unless that is done. Throws if it has a mistake, or is `use`d inside itself.
const Definition& resolved_definition(int index, Span use, Resolution& resolution);
void declare_words(const SyntaxTree& tree, std::span<const std::string> languages, Resolution& resolution);

}  // namespace cluec
