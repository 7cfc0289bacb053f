#pragma once

#include <optional>

#include "grammar/syntax.h"
#include "grammar/token.h"

namespace cluec {

/// What a line sets out to be. Its keyword alone does not tell, as `flag pole is red` is a statement.
struct LineStart {
  SyntaxLine::Kind kind = SyntaxLine::Kind::statement;
  Span label;
  const Token* first = nullptr;     // After the label.
  std::optional<SyntaxError> slip;  // A misspelt or missing keyword.
};

LineStart start_of(const TokenLine& line);

/// Whether it is the word `end` alone.
bool is_end(const TokenLine& line);

}  // namespace cluec
