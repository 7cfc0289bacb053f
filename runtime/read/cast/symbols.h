#pragma once

#include <string_view>
#include <vector>

#include "runtime/read/cast/cast.h"

namespace cluec::reading {

/// One or more tokens that the grammar takes as a whole. It may be both a keyword and a mention, as "first"
/// is.
struct Symbol {
  int begin = 0;  // Its tokens.
  int end = 0;
  std::string_view name;  // A keyword's name; otherwise its first word.
  const Keyword* keyword = nullptr;
  std::vector<Mention> mentions;
  bool is_doubtful = false;    // It may well name no item.
  bool may_be_passed = false;  // A reading need not account for it.
  int amount_end = 0;          // If it starts a difference such as "2 years older", the symbol of "older".

  bool is_filler() const { return may_be_passed && mentions.empty(); }
};

/// A sentence, ready for the grammar. Its symbols point into its tokens, so it can only be moved.
struct Sentence {
  Sentence(Tokens all, const Cast& cast);
  Sentence(Sentence&&) = default;

  std::vector<Token> tokens;
  std::vector<Symbol> symbols;

  int size() const { return static_cast<int>(symbols.size()); }
  const Token& token(int symbol) const { return tokens[symbols[symbol].begin]; }
  /// These are safe to ask of any place.
  std::string_view name(int symbol) const {
    return symbol >= 0 && symbol < size() ? symbols[symbol].name : "";
  }
  bool is_filler(int symbol) const { return symbol >= 0 && symbol < size() && symbols[symbol].is_filler(); }
  /// The first symbol from there on that is no filler, or else size().
  int next_marked(int symbol) const;
  /// The fillers before the symbol, without those that belong to the mention in front of them.
  std::vector<const Token*> words_before(int symbol, const Cast& cast) const;
  /// The fillers after it, up to a verb.
  std::vector<const Token*> words_after(int symbol) const;
};

}  // namespace cluec::reading
