#pragma once

#include <string>

#include "compiler/compile.h"
#include "compiler/resolve/budget.h"
#include "compiler/resolve/problems.h"
#include "compiler/resolve/scope.h"
#include "grammar/syntax.h"

namespace cluec {

/// A puzzle in the making, and what all the steps of resolving share.
struct Resolution {
  explicit Resolution(const SourcePtr& source) : problems(source) { puzzle.source = source; }

  Puzzle puzzle;
  Problems problems;
  Budget budget{problems};
  Scope scope{puzzle, problems};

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
void declare_unknowns(const SyntaxTree& tree, const CompileOptions& options, Resolution& resolution);
void declare_groups(const SyntaxTree& tree, Resolution& resolution);
void declare_title_and_phrases(const SyntaxTree& tree, Resolution& resolution);
void resolve_script(const SyntaxTree& tree, const std::vector<std::string>& assumptions,
                    Resolution& resolution);

}  // namespace cluec
