#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "grammar/syntax.h"
#include "grammar/text/diagnostic.h"

namespace cluec {

/// A one-word relation. It is a reserved word, and has a call form besides the form given here.
struct RelationSpelling {
  enum class Form : std::uint8_t {
    infix,    // A word B, and also A word (B, C, D)
    chain,    // A word B word C
    postfix,  // A word
    ternary,  // A word B and C
    call,     // No other form.
  };

  std::string_view word;  // In lower case.
  Form form = Form::infix;
  bool yields_to_names = false;  // It is not reserved: a name that the file declares wins over it.
};

using RelationSpellings = std::span<const RelationSpelling>;

/// All that could be read, and an error for each line that could not.
struct Parsed {
  SyntaxTree tree;
  Diagnostics diagnostics;
};

/// A file with nothing in it, or in another language, gives one error and no lines.
Parsed parse_puzzle(const SourcePtr& source, RelationSpellings relations);

/// The tree has one line, of kind statement, unless there is an error. The statement is read as a part of
/// `puzzle`, whose names win over keywords that yield to them.
Parsed parse_statement(const SourcePtr& source, RelationSpellings relations, const SourcePtr& puzzle = {});

/// Only the lines that declare names, with every keyword that yields to names read as a name.
SyntaxTree parse_declarations(const SourcePtr& source, RelationSpellings relations);

}  // namespace cluec
