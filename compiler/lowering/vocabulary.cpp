#include "compiler/lowering/vocabulary.h"

#include <set>
#include <unordered_set>
#include <utility>

#include "compiler/lower.h"
#include "compiler/lowering/wording.h"
#include "compiler/numerals.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

// No name has a line break, so these keys are free.
std::string sign_key(char32_t sign) {
  return formatted("\n{}\n", static_cast<int>(sign));
}

}  // namespace

Meanings& Vocabulary::entry(const std::string& key) {
  const int number = keys_.add(key);
  return number < std::ssize(meanings_) ? meanings_[number] : meanings_.emplace_back();
}

Meanings& Vocabulary::add_name(const Value& value) {
  Meanings& meanings = entry(name_key(value.name));
  if (meanings.first == nullptr) meanings.first = &value;
  if (!value.number) return meanings;
  if (meanings.numbered == nullptr) meanings.numbered = &value;
  meanings.numbers_differ |= meanings.numbered->number != value.number;
  return meanings;
}

void Vocabulary::index_by_sign(int category) {
  const std::vector<Value>& items = puzzle_.categories[category].items;
  std::set<char32_t> signs;
  for (const Value& item : items) {
    if (item.number && unit_sign(item.name) != 0) signs.insert(unit_sign(item.name));
  }
  for (const char32_t sign : signs) {
    entry(sign_key(sign));
    for (int i = 0; i < std::ssize(items); ++i) {
      if (!items[i].number) continue;
      entry(sign_key(sign) + number_key(*items[i].number)).items.push_back(puzzle_.item_id(category, i));
    }
  }
}

void Vocabulary::build_index() {
  if (std::exchange(is_indexed_, true)) return;
  meanings_.reserve(puzzle_.item_count());
  for (ItemId item = 0; item < puzzle_.item_count(); ++item) {
    const Value& value = puzzle_.item(item);
    if (value.number) entry(number_key(*value.number)).items.push_back(item);
    if (!is_numeral(value)) add_name(value).items.push_back(item);
  }
  for (int category = 0; category < puzzle_.category_count(); ++category) index_by_sign(category);
  std::unordered_set<const ValueList*> seen;
  for (int unknown = 0; unknown < std::ssize(puzzle_.unknowns); ++unknown) {
    const ValueList& values = *puzzle_.unknowns[unknown].values;
    if (!seen.insert(&values).second) continue;
    for (const ValueList::Run& run : values.runs()) {
      if (!run.single || is_numeral(*run.single)) continue;
      Meanings& meanings = add_name(*run.single);
      if (!meanings.unknown) meanings.unknown = unknown;
    }
  }
}

const Meanings* Vocabulary::find(const std::string& key) {
  build_index();
  const std::optional<int> found = keys_.find(key);
  return found ? &meanings_[*found] : nullptr;
}

std::span<const ItemId> Vocabulary::items_with(const std::string& key) {
  const Meanings* meanings = find(key);
  return meanings == nullptr ? std::span<const ItemId>() : meanings->items;
}

std::span<const ItemId> Vocabulary::items_for(const Term& literal) {
  if (literal.kind == Term::Kind::item) return {&literal.index, 1};
  if (literal.kind != Term::Kind::number) return items_with(name_key(literal.text));
  // `$5` is no age, as long as some category is in dollars.
  const char32_t sign = unit_sign(literal.text);
  const bool goes_by_sign = sign != 0 && find(sign_key(sign)) != nullptr;
  return items_with((goes_by_sign ? sign_key(sign) : "") + number_key(literal.number));
}

void Vocabulary::fail_without_item(const Term& literal) {
  if (literal.kind == Term::Kind::number) {
    throw MissingItem(literal.span, formatted("no item has the number {}", literal.text),
                      "a number here stands for the item that has it; to compare numbers, use `=` or `<`");
  }
  const Meanings* meanings = find(name_key(literal.text));
  const std::string& owner = puzzle_.unknowns[meanings != nullptr ? meanings->unknown.value_or(0) : 0].name;
  throw MissingItem(literal.span, formatted("{} is not an item of any category", code(literal.text)),
                    formatted("it is a value of the unknown {}, as in {}", code(owner),
                              code(owner + " is " + term_source(puzzle_, literal))));
}

ItemId Vocabulary::item_for(const Term& literal) {
  const std::span<const ItemId> items = items_for(literal);
  if (items.size() == 1) return items[0];
  if (items.empty()) fail_without_item(literal);
  std::vector<std::string> categories;
  std::vector<std::string> readings;
  for (const ItemId item : items) {
    categories.push_back(code(puzzle_.categories[puzzle_.category_of(item)].name));
    readings.push_back(code(qualified_item_source(puzzle_, item)));
  }
  throw TermError(literal.span,
                  formatted("{} could be an item of {}", code(literal.text), some_of(categories, "or")),
                  formatted("put its category in front: {}", some_of(readings, "or")));
}

std::optional<ItemId> Vocabulary::item_in(int category, const Value& value) {
  for (const ItemId item : items_with(value_key(value))) {
    if (puzzle_.category_of(item) == category) return item;
  }
  return std::nullopt;
}

Domain& Vocabulary::domain_of_unknown(int unknown) {
  const std::shared_ptr<const ValueList>& values = puzzle_.unknowns[unknown].values;
  return unknown_domains_.try_emplace(values.get(), values).first->second;
}

Domain& Vocabulary::domain_of_category(int category) {
  if (const auto known = category_domains_.find(category); known != category_domains_.end())
    return known->second;
  auto values = std::make_shared<ValueList>();
  for (const Value& item : puzzle_.categories[category].items) values->add(item);
  return category_domains_.try_emplace(category, std::move(values)).first->second;
}

}  // namespace cluec
