#include "runtime/check/readings.h"

#include <string_view>
#include <utility>

#include "compiler/relation_table.h"
#include "compiler/write_source.h"

namespace cluec {
namespace {

constexpr std::size_t most_readings_of_one = 16;

std::optional<Relation> at_other_distance(const Puzzle& puzzle, const Term& term, Slip::Kind kind) {
  if (term.kind != Term::Kind::relation) return std::nullopt;
  for (const auto& [loose, strict] : {std::pair{Relation::left_of, Relation::just_left_of},
                                      std::pair{Relation::right_of, Relation::just_right_of}}) {
    if (kind == Slip::Kind::directly && term.relation == loose) return strict;
    if (kind == Slip::Kind::somewhere && term.relation == strict &&
        puzzle.categories[term.category].layout != Category::Layout::circle) {
      return loose;
    }
  }
  return std::nullopt;
}

/// Adds a copy of `whole` for each relation within `part` that has another reading.
void collect_variants(const Puzzle& puzzle, const Term& whole, Term& part, Slip::Kind kind,
                      std::vector<Term>& variants) {
  if (variants.size() == most_readings_of_one) return;
  if (const std::optional<Relation> other = at_other_distance(puzzle, part, kind)) {
    const Relation written = std::exchange(part.relation, *other);
    variants.push_back(whole);
    part.relation = written;
  }
  for (Term& operand : part.operands) collect_variants(puzzle, whole, operand, kind, variants);
}

/// Swaps the two words wherever they end the name of a relation, and says how often.
int swap_above_and_below(std::string& text) {
  std::string lower = text;
  for (char& letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  int swapped = 0;
  for (const auto& [word, opposite] : {std::pair("_above", "_below"), std::pair("_below", "_above")}) {
    for (auto at = lower.find(word); at != std::string::npos; at = lower.find(word, at + 1), ++swapped)
      text.replace(at, std::string_view(word).size(), opposite);
  }
  return swapped;
}

/// A term does not keep its spelling, so the source is asked for that. Says how many relations it reversed.
int reverse_vertical(const Source& source, Term& term) {
  int reversed = 0;
  for (Term& operand : term.operands) reversed += reverse_vertical(source, operand);
  if (term.kind != Term::Kind::relation) return reversed;
  std::string written(source.text(term.span));
  for (const auto& [down, up] : {std::pair{Relation::left_of, Relation::right_of},
                                 std::pair{Relation::just_left_of, Relation::just_right_of}}) {
    if ((term.relation != down && term.relation != up) || swap_above_and_below(written) == 0) continue;
    term.relation = term.relation == down ? up : down;
    return reversed + 1;
  }
  return reversed;
}

}  // namespace

std::vector<Reading> other_distances(const Puzzle& puzzle, int statement, Slip::Kind kind) {
  if (!puzzle.statements[statement].term) return {};
  Term term = *puzzle.statements[statement].term;
  std::vector<Term> variants;
  collect_variants(puzzle, term, term, kind, variants);
  std::vector<Reading> readings;
  for (Term& variant : variants) {
    std::string text = term_source(puzzle, variant);
    readings.push_back({statement, std::move(variant), std::move(text)});
  }
  return readings;
}

std::optional<Reading> other_direction(const Puzzle& puzzle, int statement) {
  const Statement& own = puzzle.statements[statement];
  if (!own.term || !puzzle.source || own.assumed) return std::nullopt;
  std::string text = own.text;
  const int words = swap_above_and_below(text);
  if (words == 0) return std::nullopt;
  Term term = *own.term;
  const int relations = reverse_vertical(*puzzle.source, term);
  if (relations == 0) return std::nullopt;
  if (relations != words) text = term_source(puzzle, term);
  return Reading{statement, std::move(term), std::move(text)};
}

}  // namespace cluec
