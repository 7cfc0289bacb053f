#include "compiler/names/puzzle_names.h"

#include <set>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/term_error.h"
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

Meanings& PuzzleNames::entry(const std::string& key) {
  const int number = keys_.add(key);
  return number < std::ssize(meanings_) ? meanings_[number] : meanings_.emplace_back();
}

Meanings& PuzzleNames::add_name(const Value& value) {
  Meanings& meanings = entry(name_key(value.name));
  if (meanings.first == nullptr) meanings.first = &value;
  if (!value.number) return meanings;
  if (meanings.numbered == nullptr) meanings.numbered = &value;
  meanings.numbers_differ |= meanings.numbered->number != value.number;
  return meanings;
}

void PuzzleNames::index_by_sign(int category) {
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

void PuzzleNames::index_grid_and_sets() {
  meanings_.reserve(puzzle_.item_count());
  for (ItemId item = 0; item < puzzle_.item_count(); ++item) {
    const Value& value = puzzle_.item(item);
    if (value.number) entry(number_key(*value.number)).items.push_back(item);
    if (!is_numeral(value)) add_name(value).items.push_back(item);
  }
  for (int category = 0; category < puzzle_.category_count(); ++category) index_by_sign(category);
  for (int set = 0; set < std::ssize(puzzle_.sets); ++set) {
    for (const ValueList::Run& run : puzzle_.sets[set].values->runs()) {
      if (run.single && !is_numeral(*run.single)) add_name(*run.single).set = set;
    }
  }
}

void PuzzleNames::index_values(const ValueList& values, const std::string& owner, bool is_family) {
  if (!indexed_lists_.insert(&values).second) return;
  owners_.push_back({owner, is_family});
  for (const ValueList::Run& run : values.runs()) {
    if (!run.single || is_numeral(*run.single)) continue;
    Meanings& meanings = add_name(*run.single);
    if (!meanings.owner) meanings.owner = static_cast<int>(owners_.size()) - 1;
  }
}

const Meanings* PuzzleNames::find(const std::string& key) {
  if (!std::exchange(has_grid_and_sets_, true)) index_grid_and_sets();
  // What is drawn from a collection brings no names of its own.
  while (indexed_unknowns_ < puzzle_.unknowns.size()) {
    const Unknown& unknown = puzzle_.unknowns[indexed_unknowns_++];
    if (!unknown.family && !unknown.drawn_from) index_values(*unknown.values, unknown.name, false);
  }
  while (indexed_families_ < puzzle_.families.size()) {
    const Family& family = puzzle_.families[indexed_families_++];
    if (!family.drawn_from) index_values(*family.values, family.name, true);
  }
  const std::optional<int> found = keys_.find(key);
  return found ? &meanings_[*found] : nullptr;
}

std::string PuzzleNames::describe(const Meanings& meanings) const {
  if (!meanings.items.empty())
    return "an item of " + code(puzzle_.categories[puzzle_.category_of(meanings.items[0])].name);
  if (meanings.set) return "a member of " + code(puzzle_.sets[*meanings.set].name);
  return "a value of " + code(owners_[*meanings.owner].name);
}

std::span<const ItemId> PuzzleNames::items_with(const std::string& key) {
  const Meanings* meanings = find(key);
  return meanings == nullptr ? std::span<const ItemId>() : meanings->items;
}

std::span<const ItemId> PuzzleNames::items_for(const Term& literal) {
  if (literal.kind == Term::Kind::item) return {&literal.index, 1};
  if (literal.kind != Term::Kind::number) return items_with(name_key(literal.text));
  // `$5` is no age, as long as some category is in dollars.
  const char32_t sign = unit_sign(literal.text);
  const bool goes_by_sign = sign != 0 && find(sign_key(sign)) != nullptr;
  return items_with((goes_by_sign ? sign_key(sign) : "") + number_key(literal.number));
}

void PuzzleNames::fail_without_item(const Term& literal, Span place) {
  if (literal.kind == Term::Kind::number) {
    throw MissingItem(place, formatted("no item has the number {}", literal.text),
                      "a number here stands for the item that has it; to compare numbers, use `=` or `<`");
  }
  const Meanings* meanings = find(name_key(literal.text));
  std::string help;
  if (meanings != nullptr && meanings->set) {
    help = formatted("it is {}, so compare it with an unknown that takes its values from that set",
                     describe(*meanings));
  } else if (meanings != nullptr) {
    const auto& [owner, is_family] = owners_[*meanings->owner];
    help = formatted("it is a value of the {} {}, as in {}", is_family ? "family" : "unknown", code(owner),
                     code(owner + (is_family ? "(…) is " : " is ") + term_source(puzzle_, literal)));
  }
  throw MissingItem(place, formatted("{} is not an item of any category", code(literal.text)), help);
}

ItemId PuzzleNames::item_for(const Term& literal, Span place) {
  const std::span<const ItemId> items = items_for(literal);
  if (items.size() == 1) return items[0];
  if (items.empty()) fail_without_item(literal, place);
  std::vector<std::string> categories;
  std::vector<std::string> readings;
  for (const ItemId item : items) {
    categories.push_back(code(puzzle_.categories[puzzle_.category_of(item)].name));
    readings.push_back(code(qualified_item_source(puzzle_, item)));
  }
  throw TermError(place,
                  formatted("{} could be an item of {}", code(literal.text), some_of(categories, "or")),
                  formatted("put its category in front: {}", some_of(readings, "or")));
}

std::optional<ItemId> PuzzleNames::item_in(int category, const Value& value) {
  for (const ItemId item : items_with(value_key(value))) {
    if (puzzle_.category_of(item) == category) return item;
  }
  return std::nullopt;
}

Value PuzzleNames::value_of(const Term& term) {
  if (term.kind == Term::Kind::item) return puzzle_.item(term.index);
  if (term.kind == Term::Kind::number) return {term.text, term.number};
  if (term.kind == Term::Kind::unknown) return {puzzle_.unknowns[term.index].name};
  const Meanings* meanings = find(name_key(term.text));
  const bool has_one_number =
      meanings != nullptr && meanings->numbered != nullptr && !meanings->numbers_differ;
  return {term.text, has_one_number ? meanings->numbered->number : std::nullopt};
}

std::optional<int> PuzzleNames::set_of(const Value& value) {
  const Meanings* meanings = puzzle_.sets.empty() ? nullptr : find(name_key(value.name));
  return meanings == nullptr ? std::nullopt : meanings->set;
}

std::optional<int> PuzzleNames::agent_named(const std::string& name) {
  for (std::size_t agent = agents_.size(); agent < puzzle_.agents.size(); ++agent)
    agents_.add(name_key(puzzle_.agents[agent]));
  return agents_.find(name_key(name));
}

SharedValues values_of_collection(const Puzzle& puzzle, PuzzleNames& names, const Term& collection) {
  if (collection.kind == Term::Kind::set) return puzzle.sets[collection.index].values;
  auto values = std::make_shared<ValueList>();
  const int count = member_count(puzzle, collection);
  if (collection.kind == Term::Kind::range) {
    const auto operand = [&](int i) {
      return static_cast<std::int64_t>(collection.operands[i].number.numerator());
    };
    values->add_range(operand(0), operand(2), count);
  } else {
    for (int i = 0; i < count; ++i) values->add(names.value_of(member_at(puzzle, collection, i)));
  }
  return values;
}

}  // namespace cluec
