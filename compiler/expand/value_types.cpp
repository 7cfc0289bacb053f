#include "compiler/expand/value_types.h"

#include <utility>

namespace cluec {

ValueType ValueTypes::drawn_from(const Term& collection, SharedValues values) {
  ValueType type{Domain(std::move(values))};
  if (collection.kind == Term::Kind::category) type.category = collection.category;
  if (collection.kind == Term::Kind::set) type.set = collection.index;
  if (collection.kind == Term::Kind::group) {
    const std::vector<Term>& members = puzzle_.groups[collection.index].members;
    for (const Term& member : members) {
      const std::span<const ItemId> items = names_.items_for(member);
      const bool is_item = items.size() == 1 && member.kind != Term::Kind::number;
      const auto category = is_item ? std::optional(puzzle_.category_of(items[0])) : std::nullopt;
      const std::optional<int> set = names_.set_of(names_.value_of(member));
      const bool is_first = &member == members.data();
      type.category = is_first || category == type.category ? category : std::nullopt;
      type.set = is_first || set == type.set ? set : std::nullopt;
    }
  }
  if (type.domain.has_any_number()) type.set.reset();
  return type;
}

ValueType& ValueTypes::of_list(const SharedValues& values, const std::optional<Term>& source, bool is_flag) {
  if (const auto known = types_.find(values.get()); known != types_.end()) return known->second;
  ValueType type =
      source ? drawn_from(*source, values) : ValueType{.domain = Domain(values), .is_flag = is_flag};
  return types_.emplace(values.get(), std::move(type)).first->second;
}

ValueType& ValueTypes::of_unknown(int unknown) {
  const Unknown& declared = puzzle_.unknowns[unknown];
  if (declared.family) return of_family(puzzle_.families[*declared.family]);
  return of_list(declared.values, declared.drawn_from, declared.is_flag);
}

ValueType& ValueTypes::of_set(int set) {
  return of_list(puzzle_.sets[set].values, Term{.kind = Term::Kind::set, .index = set}, false);
}

ValueType& ValueTypes::of_category(int category) {
  const Category* key = &puzzle_.categories[category];
  if (const auto known = types_.find(key); known != types_.end()) return known->second;
  const Term collection{.kind = Term::Kind::category, .category = category};
  return types_.emplace(key, drawn_from(collection, values_of_collection(puzzle_, names_, collection)))
      .first->second;
}

ValueType& ValueTypes::of_index(const Term& collection) {
  if (collection.kind == Term::Kind::category) return of_category(collection.category);
  if (collection.kind == Term::Kind::set) return of_set(collection.index);
  if (const auto known = types_.find(&collection); known != types_.end()) return known->second;
  return types_.emplace(&collection, ValueType{Domain(values_of_collection(puzzle_, names_, collection))})
      .first->second;
}

}  // namespace cluec
