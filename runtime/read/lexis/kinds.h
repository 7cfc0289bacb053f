#pragma once

#include <span>
#include <string>
#include <string_view>

#include "runtime/read/lexis/tokens.h"

// The everyday kinds of thing in data/kinds.txt, such as colours and pets.
namespace cluec::reading {

struct KindWord {
  std::string_view kind;
  int length = 0;  // In tokens; 0 if the words are of no known kind.
};

/// The longest name of a known thing that the tokens start with.
KindWord kind_at(Tokens tokens);

/// The kind that most of the items are of, or nothing.
std::string_view kind_of_most(std::span<const std::string> items);

}  // namespace cluec::reading
