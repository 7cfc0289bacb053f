#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "grammar/text/source.h"

namespace cluec {

/// Thrown for a term that has no meaning, such as arithmetic on a colour.
class TermError : public std::runtime_error {
 public:
  TermError(Span span, const std::string& message, std::string help = "")
      : std::runtime_error(message), span(span), help(std::move(help)) {}

  Span span;
  std::string help;
  std::string round;       // Inside a quantifier, what its variable stood for: " (when `n` is `4`)".
  std::string definition;  // Inside a definition, which one: " (in `load`, defined on line 3)".
};

/// A name or a number stands where an item is needed, and no item has it.
class MissingItem : public TermError {
 public:
  using TermError::TermError;
};

}  // namespace cluec
