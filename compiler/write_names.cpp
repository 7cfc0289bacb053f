// Names and items as source text.
#include <algorithm>

#include "compiler/numerals.h"
#include "compiler/relations.h"
#include "compiler/write_source.h"
#include "grammar/literal.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

// Most names differ early, which spares working out their keys.
bool may_start_alike(std::string_view a, std::string_view b) {
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    if (a[i] == b[i]) continue;
    if (!is_ascii_alphanumeric(a[i]) || !is_ascii_alphanumeric(b[i])) return true;
    if (ascii_lower(a[i]) != ascii_lower(b[i])) return false;
  }
  return true;
}

bool has_item_named(const Puzzle& puzzle, std::string_view name, const Value* except = nullptr) {
  for (const Category& category : puzzle.categories) {
    for (const Value& item : category.items) {
      if (may_start_alike(item.name, name) && &item != except && name_key(item.name) == name_key(name))
        return true;
    }
  }
  return false;
}

}  // namespace

std::string name_source(std::string_view name) {
  return name_source(name, relation_spellings());
}

std::string value_source(const Value& value) {
  if (!is_numeral(value)) return name_source(value.name);
  // A thousands separator could be read as the end of an argument.
  std::string digits = value.name;
  std::erase(digits, ',');
  return digits;
}

std::string qualified_item_source(const Puzzle& puzzle, ItemId item) {
  const Value& value = puzzle.item(item);
  const std::string category = name_source(puzzle.categories[puzzle.category_of(item)].name) + ' ';
  std::string text = category + value_source(value);
  // A name that is itself an item is never split, unless quotes divide it.
  return has_item_named(puzzle, text) ? category + quote(value.name) : text;
}

SourceWriter::Spelling& SourceWriter::spelling_of(ItemId item) {
  spellings_.resize(puzzle_.item_count());
  return spellings_[item];
}

const std::string& SourceWriter::item_name(ItemId item) {
  std::string& name = spelling_of(item).name;
  if (name.empty()) name = name_source(puzzle_.item(item).name);
  return name;
}

const std::string& SourceWriter::item(ItemId item) {
  std::string& mention = spelling_of(item).mention;
  if (!mention.empty()) return mention;
  const Value& value = puzzle_.item(item);
  const bool is_clear = !is_numeral(value) && !has_item_named(puzzle_, value.name, &value);
  mention = is_clear ? item_name(item) : qualified_item_source(puzzle_, item);
  return mention;
}

}  // namespace cluec
