#pragma once

#include <string_view>

#include "grammar/declared_names.h"
#include "grammar/lexer.h"
#include "grammar/token.h"

namespace cluec {

/// Reads the tokens of one statement at a time, over as many lines as it takes. A copy serves to look ahead.
class LineReader {
 public:
  /// Without `names`, every word that could be a name is read as one.
  LineReader(std::string_view text, RelationSpellings relations, DeclaredNames* names)
      : text_(text), relations_(relations), names_(names), lexer_(text, relations) {}

  /// Says whether there was a statement left. `is_row` says that it is in a list of candidates.
  bool read(TokenLine& line, bool is_row);

 private:
  std::string_view text_;
  RelationSpellings relations_;
  DeclaredNames* names_;
  Lexer lexer_;
};

}  // namespace cluec
