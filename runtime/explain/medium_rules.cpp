// What both halves of an either/or exclude; pairs and triples that use up their options; no common option,
// so different. The easy rules run after each find, so that these are used only where they are needed.
#include "runtime/explain/reasoner.h"
#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

constexpr int max_subset = 3;

}  // namespace

void Reasoner::apply_medium_rules() {
  apply_easy_rules();
  for (int size = Worksheet::none; size != sheet_.size() && !sheet_.is_complete();) {
    size = sheet_.size();
    for (int number = 0; number < std::ssize(tables_); ++number) {
      if (!tables_[number].in_force) continue;
      for (int choice = 0; choice < std::ssize(table(number).choices); ++choice) apply_choice(number, choice);
    }
    for (const Fact& cell : sheet_.open_cells()) {
      if (cell.is_cell() && sheet_.is_open(cell)) separate_without_common_option(cell.subject, cell.object);
    }
    for (int category = 0; category < sheet_.categories(); ++category) {
      context_.check_time();
      std::vector<ItemId> items(sheet_.size_of(category));
      for (int index = 0; index < std::ssize(items); ++index) items[index] = sheet_.item_at(category, index);
      for (int across = 0; across < sheet_.categories(); ++across) {
        if (across != category) find_subsets(items, across);
      }
    }
    for (int number = 0; number < std::ssize(peers_); ++number) {
      check_room(number);
      if (peers_[number].in_force) find_subsets(peers_[number].unknowns, Line::of_unknown);
    }
  }
}

void Reasoner::apply_choice(int table, int choice) {
  const auto& [item, alternatives] = this->table(table).choices[choice];
  for (int category = 0; category < sheet_.categories(); ++category) {
    if (category == sheet_.category_of(item)) continue;
    ValueMask excluded = sheet_.options({item, category});
    for (const ItemId alternative : alternatives) {
      if (sheet_.can_match(item, alternative)) excluded &= ~sheet_.options({alternative, category});
    }
    for_each_value(excluded, [&, subject = item](int index) {
      sheet_.add(Fact::cell(subject, sheet_.item_at(category, index), false),
                 {Rule::either_way, table, {choice}});
    });
    if (excluded != 0) apply_easy_rules();
  }
}

void Reasoner::separate_without_common_option(ItemId a, ItemId b) {
  for (int category = 0; category < sheet_.categories(); ++category) {
    if ((sheet_.options({a, category}) & sheet_.options({b, category})) != 0) continue;
    sheet_.add(Fact::cell(a, b, false), {Rule::no_common_option, category});
    return apply_easy_rules();
  }
}

void Reasoner::find_subsets(std::span<const int> rivals, int across) {
  const int length = Line{rivals[0], across}.length(sheet_.puzzle());
  std::vector<int> narrowed;
  for (const int rival : rivals) {
    const int count = count_values(sheet_.options({rival, across}));
    const bool needs_a_tick = across == Line::of_unknown || sheet_.is_used(rival);
    if (count > 1 && count <= max_subset && count < length && needs_a_tick) narrowed.push_back(rival);
  }
  extend_subset(rivals, across, narrowed, {Rule::subset, 0}, 0);
}

void Reasoner::extend_subset(std::span<const int> rivals, int across, std::span<const int> rest, Cause subset,
                             ValueMask used) {
  const std::span<const int> members(subset.details.data(), subset.source);
  if (subset.source > 1 && count_values(used) == subset.source) {
    for (const int other : rivals) {
      if (is_listed_in(members, other)) continue;
      const Line line{other, across};
      for_each_value(used & sheet_.options(line),
                     [&](int index) { sheet_.add(line.fact(sheet_.puzzle(), index, false), subset); });
    }
    return apply_easy_rules();
  }
  if (subset.source == max_subset) return;
  const int size = sheet_.size();
  const int slot = subset.source++;
  // Once something is found the options are out of date, and the next sweep looks again.
  for (std::size_t i = 0; i < rest.size() && sheet_.size() == size; ++i) {
    subset.details[slot] = rest[i];
    const ValueMask widened = used | sheet_.options({rest[i], across});
    if (count_values(widened) <= max_subset)
      extend_subset(rivals, across, rest.subspan(i + 1), subset, widened);
  }
}

}  // namespace cluec
