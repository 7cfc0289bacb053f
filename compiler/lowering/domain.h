#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/lowering/fraction.h"
#include "compiler/names/key_index.h"
#include "compiler/value_list.h"

namespace cluec {

/// A list of values, searchable by name and by number. Its nodes are functions of an index into the list.
/// The cost is that of the runs, so a range of a million values is as cheap as one of ten.
class Domain {
 public:
  explicit Domain(SharedValues values);

  const SharedValues& values() const { return values_; }
  /// The first value that has no number, or null.
  const Value* without_number() const { return without_number_; }
  bool has_any_number() const { return has_any_number_; }

  /// Numerals are found by their number only.
  std::optional<int> index_of_name(const std::string& name);
  std::optional<int> index_of_number(const Rational& number);
  /// The value with the same name, or else the one with the same number.
  std::optional<int> index_of(const Value& value);

  /// Zero for a value that has no number.
  Fraction number(Formulas& formulas, NodeId index);
  NodeId has_number(Formulas& formulas, NodeId index) const;
  /// The index of the value with the same name in `other`, or -1.
  NodeId namesake_in(Domain& other, Formulas& formulas, NodeId index) const;

 private:
  void index_values();
  std::optional<int> find(const std::string& key);

  SharedValues values_;
  const Value* without_number_ = nullptr;
  bool has_any_number_ = false;

  bool indexed_ = false;
  KeyIndex keys_;  // The names and numbers of the single values.
  std::vector<int> index_of_key_;
  std::vector<const ValueList::Run*> ranges_;
  std::unordered_map<NodeId, Fraction> numbers_;
};

}  // namespace cluec
