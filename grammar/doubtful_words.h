#pragma once

#include "grammar/declared_names.h"
#include "grammar/token.h"

namespace cluec {

/// Decides the tokens that the lexer cannot, since they depend on the names that the file declares. `where`,
/// `language` and `is_used` are keywords only if no name has them, `distance(…)` may be a family, and the
/// minus in `floor -1` is a sign if `floor` is a category.
void settle_doubtful_words(TokenLine& line, DeclaredNames& names);

}  // namespace cluec
