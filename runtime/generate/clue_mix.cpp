#include "runtime/generate/clue_mix.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

constexpr int most_weight = 1000;

struct Preset {
  std::string_view name;
  std::string_view clues;
};

constexpr std::array presets{
    Preset{"mixed",
           "at,same:5,not_same,adjacent:3,left_of:2,just_left_of:2,between,just_between,distance,end"},
    Preset{"zebra", "at,same:4,adjacent:2,just_left_of:2"},
    Preset{"sherlock", "at,same,adjacent,left_of,just_between"},
    Preset{"magazine", "at,same:2,not_same,either:3,neither,pairs:2,all_different,less:3,difference:4"},
};

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

int parse_weight(std::string_view name, std::string_view text) {
  int weight = -1;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), weight);
  if (end == text.data() + text.size() && weight >= 0 && weight <= most_weight) return weight;
  throw std::invalid_argument(formatted(
      "the weight of `{0}` must be a whole number from 0 to {1}, as in {0}:3", printable(name), most_weight));
}

[[noreturn]] void reject_name(std::string_view name) {
  std::vector<std::string> names = clue_kind_names();
  for (std::string& preset : clue_preset_names()) names.push_back(std::move(preset));
  const auto closest = closest_name(name, names);
  throw std::invalid_argument(formatted(
      "`{}` is no kind of clue; {}", printable(name),
      closest ? formatted("did you mean `{}`?", *closest) : "choose from " + join_words(names, "and")));
}

void read_list(std::string_view list, int factor, ClueMix& mix);

void read_entry(std::string_view entry, int factor, ClueMix& mix) {
  const std::size_t colon = entry.find_first_of(":=");
  const std::string_view name = trimmed(entry.substr(0, colon));
  if (colon != std::string_view::npos) factor *= parse_weight(name, trimmed(entry.substr(colon + 1)));

  for (const Preset& preset : presets) {
    if (preset.name == name) return read_list(preset.clues, factor, mix);
  }
  const auto kind =
      std::ranges::find_if(mix, [&](const WeightedKind& each) { return each.kind->name == name; });
  if (kind == mix.end()) reject_name(name);
  kind->weight = factor;
}

void read_list(std::string_view list, int factor, ClueMix& mix) {
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t comma = std::min(list.find(',', start), list.size());
    read_entry(list.substr(start, comma - start), factor, mix);
    start = comma + 1;
  }
}

/// Only then is a difference of numbers a fixed number of rows.
bool is_evenly_spaced(const std::vector<Value>& items) {
  for (std::size_t i = 2; i < items.size(); ++i) {
    if (*items[i].number - *items[i - 1].number != *items[1].number - *items[0].number) return false;
  }
  return true;
}

bool meets_need(const Puzzle& puzzle, OrderNeed need) {
  const Category& anchor = puzzle.categories[puzzle.anchor()];
  const bool has_numbers =
      std::ranges::all_of(anchor.items, [](const Value& item) { return item.number.has_value(); });
  const bool is_order = anchor.ordered && (puzzle.default_order || has_numbers);
  const bool is_line = is_order && anchor.layout != Category::Layout::circle;
  switch (need) {
    case OrderNeed::nothing: return true;
    case OrderNeed::order: return is_order;
    case OrderNeed::line: return is_line;
    case OrderNeed::numbers: return is_line && has_numbers;
    case OrderNeed::even_numbers: return is_line && has_numbers && is_evenly_spaced(anchor.items);
  }
  return false;
}

}  // namespace

ClueMix parse_clue_mix(std::string_view text) {
  ClueMix mix;
  for (const ClueKind& kind : clue_kinds()) mix.push_back({&kind, 0});
  read_list(text, 1, mix);
  std::erase_if(mix, [](const WeightedKind& each) { return each.weight == 0; });
  if (mix.empty()) throw std::invalid_argument("at least one kind of clue needs a weight above 0");
  return mix;
}

std::string_view default_clues(const Category& anchor) {
  return anchor.layout == Category::Layout::plain ? "magazine" : "mixed";
}

ClueMix kinds_suited_to(const Puzzle& puzzle, ClueMix mix) {
  std::erase_if(mix, [&](const WeightedKind& each) { return !meets_need(puzzle, each.kind->need); });
  return mix;
}

std::string quote_kinds(const ClueMix& mix) {
  std::vector<std::string> names;
  for (const WeightedKind& each : mix) names.push_back(formatted("`{}`", each.kind->name));
  return join_words(names, "and");
}

std::vector<std::string> clue_kind_names() {
  std::vector<std::string> names;
  for (const ClueKind& kind : clue_kinds()) names.emplace_back(kind.name);
  return names;
}

std::vector<std::string> clue_preset_names() {
  std::vector<std::string> names;
  names.reserve(presets.size());
  for (const Preset& preset : presets) names.emplace_back(preset.name);
  return names;
}

}  // namespace cluec
