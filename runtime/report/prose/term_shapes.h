#pragma once

#include <string>

#include "compiler/term.h"

// Questions about how a term is written, which decide among the ways to word it.
namespace cluec::prose {

/// Whether they are written alike.
bool is_same_term(const Term& a, const Term& b);

/// Whether it plainly says the same when the two variables change places.
bool is_symmetric(const Term& term, const std::string& one, const std::string& other);

bool has_binder(const Term& term);
int count_uses(const Term& term, const std::string& variable);

}  // namespace cluec::prose
