#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "grammar/parse.h"

namespace cluec {

/// The names that a file declares, anywhere in it. Most files never raise a doubt that these would settle, so
/// they are read only when first asked for.
class DeclaredNames {
 public:
  DeclaredNames(SourcePtr source, RelationSpellings relations)
      : source_(std::move(source)), relations_(relations) {}

  // Names are given as they are written.
  bool has(std::string_view name);
  /// Whether it names a category, and no value or unknown.
  bool is_only_category(std::string_view name);
  /// Whether it names a family, or a definition with arguments.
  bool takes_arguments(std::string_view name);
  /// Whether any name has this word in it.
  bool has_word(std::string_view word);

  struct Keys {
    std::unordered_set<std::string> categories, others, with_arguments, words;
  };

 private:
  const Keys& keys();

  SourcePtr source_;
  RelationSpellings relations_;
  std::optional<Keys> keys_;
};

}  // namespace cluec
