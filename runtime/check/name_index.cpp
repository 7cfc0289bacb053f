#include "runtime/check/name_index.h"

#include "grammar/literal.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

std::optional<Rational> as_number(const std::string& text) {
  const std::optional<NumberLiteral> number = leading_number(text);
  if (!number || number->too_long || number->length != text.size()) return std::nullopt;
  Int scale = 1;
  for (int decimal = 0; decimal < number->decimals; ++decimal) scale *= 10;
  return Rational(number->digits, scale);
}

}  // namespace

NameIndex::NameIndex(const ValueList& values) {
  for (const ValueList::Run& run : values.runs()) {
    if (run.single) {
      add(*run.single, run.start);
    } else {
      ranges_.push_back(run);
    }
  }
}

NameIndex::NameIndex(const std::vector<Value>& values) {
  for (int index = 0; index < std::ssize(values); ++index) add(values[index], index);
}

void NameIndex::add(const Value& value, int index) {
  names_.push_back(value.name);
  const std::string key = name_key(value.name);
  by_name_.emplace(key, index);
  if (const auto [entry, is_new] = by_letters_.emplace(without_spaces(key), index); !is_new)
    entry->second.reset();
  if (value.number) by_number_.emplace(to_string(*value.number), index);
}

std::optional<int> NameIndex::find(const std::string& text) const {
  const std::string key = name_key(text);
  if (const auto found = by_name_.find(key); found != by_name_.end()) return found->second;
  if (const auto found = by_letters_.find(without_spaces(key)); found != by_letters_.end())
    return found->second;
  const std::optional<Rational> number = as_number(key);
  if (!number) return std::nullopt;
  if (const auto found = by_number_.find(to_string(*number)); found != by_number_.end()) return found->second;
  return number->denominator() == 1 ? find_in_ranges(number->numerator()) : std::nullopt;
}

std::optional<int> NameIndex::find_in_ranges(Int number) const {
  for (const ValueList::Run& range : ranges_) {
    const Int offset = number - range.first;
    const Int steps = offset / range.step;
    if (offset % range.step == 0 && steps >= 0 && steps < range.count)
      return range.start + static_cast<int>(steps);
  }
  return std::nullopt;
}

std::string NameIndex::hint(const std::string& text) const {
  const std::optional<std::string> closest = closest_name(text, names_);
  return closest ? "did you mean `" + *closest + "`?" : "";
}

}  // namespace cluec
