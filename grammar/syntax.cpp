#include "grammar/syntax.h"

#include "grammar/literal.h"

namespace cluec {

std::string SyntaxTree::text(Span span) const {
  return literal_text(source->text(span));
}

}  // namespace cluec
