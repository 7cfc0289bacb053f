#include "runtime/generate/clue_deck.h"

#include <algorithm>
#include <numeric>

#include "runtime/generate/clue_shapes.h"

namespace cluec {
namespace {

constexpr int tries_per_draw = 32;
constexpr int most_variants = 16;  // A shape's tag holds its kind and its variant.
// One free slot in this many holds a position. With fewer, a solver of a large grid has nowhere to start.
constexpr int position_odds = 3;
constexpr int unplaced = -1;

using Slots = std::array<int, most_slots>;

int random_row(RowSet rows, Random& random) {
  for (int skip = has_several(rows) ? random.below(count_rows(rows)) : 0; skip > 0; --skip) rows &= rows - 1;
  return first_row(rows);
}

/// Rows for the slots in which all the links hold, found by following them.
std::optional<Slots> draw_rows(const std::vector<Link>& links, int rows, Random& random) {
  Slots placed;
  placed.fill(unplaced);
  for (const Link& link : links) {
    if (placed[link.from] == unplaced) placed[link.from] = random.below(rows);
    RowSet partners = link.relation->image(only_row(placed[link.from]));
    if (placed[link.to] != unplaced) partners &= only_row(placed[link.to]);
    if (partners == 0) return std::nullopt;
    placed[link.to] = random_row(partners, random);
  }
  for (int& row : placed) {
    if (row == unplaced) row = random.below(rows);
  }
  return placed;
}

std::optional<Slots> draw_categories(const ClueKind& kind, int slots, int categories, Random& random) {
  Slots drawn{};
  for (int slot = 0; slot < slots; ++slot) {
    const char wanted = kind.slots[slot];
    const bool is_position = wanted == 'p' || (wanted == '?' && random.below(position_odds) == 0);
    if (!is_position) drawn[slot] = 1 + random.below(categories - 1);
  }
  for (std::size_t pair = 0; pair < kind.apart.size(); pair += 3) {
    if (drawn[kind.apart[pair] - '0'] == drawn[kind.apart[pair + 1] - '0']) return std::nullopt;
  }
  return drawn;
}

std::optional<GridClue> fill_shape(const ClueKind& kind, const ClueShape& shape, const FilledGrid& grid,
                                   Random& random) {
  const auto categories = draw_categories(kind, shape.slots, grid.size.categories, random);
  if (!categories) return std::nullopt;
  const bool second_case = shape.has_two_cases() && random.below(2) == 1;
  const auto rows = draw_rows(second_case ? shape.second : shape.first, grid.size.rows, random);
  if (!rows) return std::nullopt;

  GridClue clue{&shape};
  for (int slot = 0; slot < shape.slots; ++slot) {
    const int item = grid.item_at((*categories)[slot], (*rows)[slot]);
    if (std::count(clue.items.begin(), clue.items.begin() + slot, item) > 0) return std::nullopt;
    clue.items[slot] = item;
  }
  return clue;
}

}  // namespace

FilledGrid::FilledGrid(int rows, std::vector<int> item_rows)
    : size{rows, static_cast<int>(item_rows.size()) / rows},
      rows(std::move(item_rows)),
      occupants(size.items()) {
  for (int item = 0; item < size.items(); ++item) occupants[item - item % rows + this->rows[item]] = item;
}

FilledGrid random_grid(GridSize size, Random& random) {
  std::vector<int> rows(size.items());
  for (int category = 0; category < size.categories; ++category) {
    const std::span<int> own(&rows[category * size.rows], size.rows);
    std::iota(own.begin(), own.end(), 0);
    if (category > 0) random.shuffle(own);
  }
  return {size.rows, std::move(rows)};
}

ClueDeck::ClueDeck(ClueMix mix, const Category& order) : mix_(std::move(mix)), relations_(order.size()) {
  ShapeMaker maker(order, relations_);
  for (const auto& [kind, weight] : mix_) {
    const int first_tag = static_cast<int>(shapes_.size()) * most_variants;
    std::vector<ClueShape>& variants = shapes_.emplace_back();
    for (int variant = 0; variant < kind->variants; ++variant) {
      variants.push_back(maker.shape_of(kind->term({maker.sample(), maker.slot_items(), variant})));
      variants.back().tag = first_tag + variant;
    }
    total_weight_ += weight;
  }
}

const WeightedKind& ClueDeck::draw_kind(Random& random) const {
  auto each = mix_.begin();
  for (int left = random.below(total_weight_); left >= each->weight; ++each) left -= each->weight;
  return *each;
}

std::optional<GridClue> ClueDeck::draw(const FilledGrid& grid, Random& random) const {
  const WeightedKind& drawn = draw_kind(random);
  const std::vector<ClueShape>& variants = shapes_[&drawn - mix_.data()];
  for (int attempt = 0; attempt < tries_per_draw; ++attempt) {
    const ClueShape& shape = random.pick(variants);
    if (const auto clue = fill_shape(*drawn.kind, shape, grid, random)) return clue;
  }
  return std::nullopt;
}

Term ClueDeck::term(const Puzzle& puzzle, const GridClue& clue) const {
  const ClueKind& kind = *mix_[clue.shape->tag / most_variants].kind;
  return kind.term({puzzle, clue.used_items(), clue.shape->tag % most_variants});
}

}  // namespace cluec
