#include "compiler/names/key_index.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "compiler/numerals.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

std::uint32_t hash_of(std::string_view key) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(key));
}

}  // namespace

std::string number_key(const Rational& number) {
  return ' ' + to_string(number);
}

std::string value_key(const Value& value) {
  return is_numeral(value) ? number_key(*value.number) : name_key(value.name);
}

std::string_view KeyIndex::key_of(int number) const {
  const std::size_t begin = number == 0 ? 0 : ends_[number - 1];
  return std::string_view(keys_).substr(begin, ends_[number] - begin);
}

std::size_t KeyIndex::slot_for(std::string_view key, std::uint32_t hash) const {
  for (std::size_t at = hash;; ++at) {
    at &= slots_.size() - 1;
    const Slot& slot = slots_[at];
    if (slot.number == vacant || (slot.hash == hash && key_of(slot.number) == key)) return at;
  }
}

void KeyIndex::grow() {
  std::vector<Slot> larger(std::max<std::size_t>(32, slots_.size() * 2));
  for (const Slot& slot : slots_) {
    if (slot.number == vacant) continue;
    std::size_t at = slot.hash & (larger.size() - 1);
    while (larger[at].number != vacant) at = (at + 1) & (larger.size() - 1);
    larger[at] = slot;
  }
  slots_ = std::move(larger);
}

int KeyIndex::add(std::string_view key) {
  if (2 * ends_.size() >= slots_.size()) grow();
  const std::uint32_t hash = hash_of(key);
  Slot& slot = slots_[slot_for(key, hash)];
  if (slot.number == vacant) {
    slot = {hash, size()};
    keys_ += key;
    ends_.push_back(keys_.size());
  }
  return slot.number;
}

std::optional<int> KeyIndex::find(std::string_view key) const {
  const int number = slots_.empty() ? vacant : slots_[slot_for(key, hash_of(key))].number;
  return number == vacant ? std::nullopt : std::optional(number);
}

}  // namespace cluec
