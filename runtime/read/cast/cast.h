#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "runtime/read/cast/column.h"

namespace cluec::reading {

/// An item that some words may stand for.
struct Mention {
  int column = 0;
  int index = 0;
  int cost = 0;  // How much less likely it is than the best of its rivals.
};

/// The items that the longest run of words at some place may stand for.
struct Naming {
  int length = 0;  // In tokens.
  std::vector<Mention> mentions;
  bool is_doubtful = false;  // The words may as well be ordinary ones, and name nothing.
};

/// The categories of a puzzle, and all the ways in which its clues may name their items.
class Cast {
 public:
  explicit Cast(std::vector<Column> columns);

  const std::vector<Column>& columns() const { return columns_; }
  Naming naming_at(Tokens tokens) const;

  /// Notes the words that stand beside each plain mention, so that "paid" in "paid $5" comes to mean the
  /// price.
  void learn_from(Tokens sentence);

  /// Whether the word is part of the column's name or unit.
  bool is_named_by(int column, const Token& token) const { return cues_[column].own.contains(token.stem); }
  bool is_in_a_heading(const Token& token) const;
  /// How strongly the words point to the column, from 0 up.
  int evidence(int column, const std::vector<const Token*>& words) const;
  /// How many words its name has that could point to it.
  int cue_count(int column) const { return static_cast<int>(cues_[column].own.size()); }

 private:
  /// The closer to the item's name, the earlier.
  enum class Fit { name, variant, part };

  struct Alias {
    std::vector<Token> tokens;
    Mention mention;
    Fit fit = Fit::name;
  };

  struct Cues {
    std::unordered_set<std::string> own;
    std::unordered_set<std::string> learned;
    bool keeps_capitals = false;  // Clues write its items with a capital even inside a sentence.
  };

  void add_alias(std::vector<Token> tokens, Mention mention, Fit fit);
  void add_number(Tokens name, Mention mention);
  void add_date(Tokens name, Mention mention);
  void add_variants(const std::vector<Token>& name, Mention mention);
  void add_parts(int column);
  /// Lower is better; negative if the tokens do not start with the alias.
  int misfit(const Alias& alias, Tokens tokens) const;

  std::vector<Column> columns_;
  std::vector<Cues> cues_;
  std::unordered_map<std::string, std::vector<Alias>> aliases_;  // By their first stem.
};

/// Whether a word could tell one category from another, unlike "the" or "person".
bool is_telling(const Token& token);

}  // namespace cluec::reading
