#pragma once

#include "grammar/syntax.h"
#include "grammar/tree_builder.h"

namespace cluec {

/// Matches the builder's line against the grammar of that kind of line, or throws SyntaxError.
void match_line(SyntaxLine::Kind kind, TreeBuilder& builder);

/// The same for a row of candidates.
void match_row(TreeBuilder& builder);

}  // namespace cluec
