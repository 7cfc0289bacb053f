#pragma once

#include <cstdint>

#include "grammar/token.h"

namespace cluec {

/// What the grammar needed where it stopped.
enum class Expected : std::uint8_t {
  name,
  category,
  number,
  range_end,
  step,
  text,
  wording,
  value,
  statement,
  domain,
  index,
  parameter,
  binder,
  source_list,
  source_end,
  given_colon,
  define_colon,
  sees,
  colon,
  quantifier_colon,
  closing,
  and_,
  or_,
  nor,
  then,
  know,
  repetitions,
  list_end,
  text_end,
  statement_end,
};

/// The error for finding this token instead, with help for the mistakes that people make.
SyntaxError unexpected_token(const TokenLine& line, const Token* token, Expected expected,
                             bool in_declaration);

}  // namespace cluec
