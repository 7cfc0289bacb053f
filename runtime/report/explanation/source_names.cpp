// What steps call the clues, columns and sets of different unknowns that they read.
#include <algorithm>
#include <array>
#include <optional>

#include "runtime/explain/short_lists.h"
#include "runtime/report/explanation/fact_writer.h"

namespace cluec {
namespace {

/// The rows and the columns that some members of a family with two indexes fill.
struct Block {
  const Family* family = nullptr;
  std::array<int, 2> first{};
  std::array<int, 2> size{};
};

/// The unknowns are in ascending order.
std::optional<Block> block_of(const Puzzle& puzzle, std::span<const int> unknowns) {
  const std::optional<int> number = puzzle.unknowns[unknowns.front()].family;
  if (!number || puzzle.unknowns[unknowns.back()].family != number) return std::nullopt;
  const Family& family = puzzle.families[*number];
  if (family.indexes.size() != 2) return std::nullopt;
  const auto indexes = [&](int unknown) {
    return member_indexes(puzzle, family, unknown - family.first_unknown);
  };
  const std::vector<int> first = indexes(unknowns.front());
  const std::vector<int> last = indexes(unknowns.back());
  const Block block{&family, {first[0], first[1]}, {last[0] - first[0] + 1, last[1] - first[1] + 1}};
  const auto is_inside = [&](int unknown) {
    const int column = indexes(unknown)[1];
    return column >= first[1] && column <= last[1];
  };
  const bool is_filled =
      block.size[0] * block.size[1] == std::ssize(unknowns) && std::ranges::all_of(unknowns, is_inside);
  return is_filled ? std::optional(block) : std::nullopt;
}

/// Boxes of one size that tile the table are numbered from 1, row by row, as in a Sudoku.
std::optional<int> box_number(const Puzzle& puzzle, const Block& block) {
  const int width = member_count(puzzle, block.family->indexes[1]);
  if (block.first[0] % block.size[0] != 0 || block.first[1] % block.size[1] != 0 ||
      width % block.size[1] != 0)
    return std::nullopt;
  return block.first[0] / block.size[0] * (width / block.size[1]) + block.first[1] / block.size[1] + 1;
}

}  // namespace

using words::Text;

/// Who makes a claim, if they make no other.
const Term* FactWriter::sole_speaker(int statement) const {
  const auto speaker_of = [](const Statement& made) {
    return made.term && made.term->kind == Term::Kind::claim ? made.term->operands.data() : nullptr;
  };
  const Term* speaker = speaker_of(puzzle_.statements[statement]);
  const auto is_theirs = [&](const Statement& made) {
    const Term* other = speaker_of(made);
    return other != nullptr && other->index == speaker->index && other->text == speaker->text;
  };
  const bool is_named = speaker != nullptr && speaker->is_literal();
  return is_named && std::ranges::count_if(puzzle_.statements, is_theirs) == 1 ? speaker : nullptr;
}

Text FactWriter::statements(std::span<const int> statements) {
  if (const Term* speaker = statements.size() == 1 ? sole_speaker(statements[0]) : nullptr) {
    const Text name =
        speaker->kind == Term::Kind::item ? prose_.name(speaker->index) : prose_.value(*speaker);
    return book_.say("explain.name.claim", {{"speaker", name}});
  }
  std::vector<int> in_order(statements.begin(), statements.end());
  std::ranges::sort(in_order);
  std::vector<Text> labels;
  std::vector<Text> lines;
  std::vector<Text> assumptions;
  for (const int index : in_order) {
    const Statement& statement = puzzle_.statements[index];
    if (statement.assumed) {
      assumptions.emplace_back("`" + statement.text + "`");
    } else if (statement.label.empty()) {
      lines.emplace_back(std::to_string(statement.line));
    } else {
      labels.emplace_back(statement.label);
    }
  }
  std::vector<Text> names;
  const auto add = [&](std::string_view key, const std::vector<Text>& entries) {
    if (!entries.empty())
      names.push_back(book_.say(key, {{"n", entries.size()}, {"list", book_.list(entries)}}));
  };
  add("explain.name.clues", labels);
  add("explain.name.lines", lines);
  add(is_proof_ ? "explain.name.supposition" : "explain.name.assumptions", assumptions);
  return book_.list(names);
}

Text FactWriter::column(ColumnPlace place) {
  Text name = book_.say("explain.name.column", {{"n", place.column + 1}});
  if (sums_.size() == 1) return name;
  return book_.say("explain.name.column_of",
                   {{"column", name}, {"clue", statements({&sums_[place.sum].statement, 1})}});
}

Text FactWriter::column_reading(ColumnPlace place) {
  const auto sum_of = [&](const Digits& digits) {
    Text sum;
    const auto add = [&](const Text& addend) {
      sum = sum.empty() ? addend : book_.say("explain.plus", {{"a", sum}, {"b", addend}});
    };
    for (const int unknown : digits.unknowns) add(prose_.unknown(unknown));
    if (digits.constant != 0 || sum.empty()) add(std::to_string(digits.constant));
    return sum;
  };
  const std::vector<Column>& columns = sums_[place.sum].columns;
  const Column& own = columns[place.column];
  const bool is_bare = own.above.unknowns.empty() && own.above.constant == 0;
  const Text addends = book_.say("explain.addends", {{"above", sum_of(own.above)},
                                                     {"carry", place.column == 0 ? "none"
                                                               : is_bare         ? "alone"
                                                                                 : "too"}});
  return book_.say(place.column + 1 == std::ssize(columns) ? "explain.last_column" : "explain.column",
                   {{"column", column(place)}, {"addends", addends}, {"below", sum_of(own.below)}});
}

bool FactWriter::only_takes_a_digit(const Fact& fact, ColumnPlace place) const {
  return fact.is_value() && fact.holds && !is_credited(fact) &&
         !is_listed_in(letters_of(sums_[place.sum].columns[place.column]), fact.subject);
}

Text FactWriter::taken_digits(std::vector<Fact> ticks) {
  std::ranges::sort(ticks, {}, &Fact::object);
  const std::vector<Text> digits = prose::texts_of(ticks, [&](const Fact& tick) { return object(tick); });
  return book_.say("explain.taken", {{"n", digits.size()}, {"list", book_.list(digits)}});
}

Text FactWriter::peers_name(const Step& step) {
  constexpr std::size_t most_named = 5;
  if (const std::optional<Block> block = block_of(puzzle_, step.peers)) {
    const auto label = [&](int axis) {
      return prose_.value(member_at(puzzle_, block->family->indexes[axis], block->first[axis]));
    };
    if (block->size[0] == 1) return book_.say("explain.peers.row", {{"row", label(0)}});
    if (block->size[1] == 1) return book_.say("explain.peers.column", {{"column", label(1)}});
    if (const std::optional<int> box = box_number(puzzle_, *block))
      return book_.say("explain.peers.box", {{"n", *box}});
  }
  if (step.peers.size() > most_named)
    return book_.say("explain.peers.of_clue", {{"clue", statements({step.clues.data(), 1})}});
  const std::vector<Text> names = prose::texts_of(step.peers, [&](int peer) { return prose_.unknown(peer); });
  return book_.say("explain.peers.named", {{"unknowns", book_.list(names)}});
}

Text FactWriter::spot_among_peers(const Step& step, int unknown) {
  const std::optional<Block> block = block_of(puzzle_, step.peers);
  if (!block || puzzle_.families.size() > 1) return {};
  const bool is_line = block->size[0] == 1 || block->size[1] == 1;
  if (!is_line && !box_number(puzzle_, *block)) return {};
  const Family& family = *block->family;
  const std::vector<int> indexes = member_indexes(puzzle_, family, unknown - family.first_unknown);
  const auto label = [&](int axis) {
    return prose_.value(member_at(puzzle_, family.indexes[axis], indexes[axis]));
  };
  return book_.say("explain.spot", {{"within", !is_line              ? "box"
                                               : block->size[0] == 1 ? "row"
                                                                     : "column"},
                                    {"row", label(0)},
                                    {"column", label(1)}});
}

}  // namespace cluec
