#include "compiler/puzzle_terms.h"

#include <optional>
#include <utility>

#include "grammar/text/text.h"

namespace cluec {
namespace {

/// The family or definition with this name_key, said of one thing.
std::optional<Term> said_of(const Puzzle& puzzle, std::string_view key, const Term& subject) {
  for (int i = 0; i < std::ssize(puzzle.families); ++i) {
    if (puzzle.families[i].indexes.size() == 1 && name_key(puzzle.families[i].name) == key)
      return Term{.kind = Term::Kind::member, .operands = {subject}, .index = i, .span = subject.span};
  }
  for (int i = 0; i < std::ssize(puzzle.definitions); ++i) {
    if (puzzle.definitions[i].parameters.size() != 1 || name_key(puzzle.definitions[i].name) != key) continue;
    Term use = definition_use(puzzle, i, {subject});
    use.span = subject.span;
    return use;
  }
  return std::nullopt;
}

}  // namespace

Term member_term(const Puzzle& puzzle, int unknown) {
  const std::optional<int> index = puzzle.unknowns[unknown].family;
  if (!index) return unknown_term(unknown);
  const Family& family = puzzle.families[*index];
  const std::vector<int> places = member_indexes(puzzle, family, unknown - family.first_unknown);
  Term term{.kind = Term::Kind::member, .index = *index};
  for (std::size_t i = 0; i < places.size(); ++i)
    term.operands.push_back(member_at(puzzle, family.indexes[i], places[i]));
  return term;
}

Term unknown_value_term(const Puzzle& puzzle, int unknown, int index) {
  const Unknown& declared = puzzle.unknowns[unknown];
  const std::optional<Term>& collection =
      declared.family ? puzzle.families[*declared.family].drawn_from : declared.drawn_from;
  return collection ? member_at(puzzle, *collection, index) : value_term(declared.values->at(index));
}

Term definition_use(const Puzzle& puzzle, int definition, std::vector<Term> arguments) {
  const Term& body = puzzle.definitions[definition].body;
  return {.kind = body.is_statement() ? Term::Kind::defined_statement : Term::Kind::defined_value,
          .operands = std::move(arguments),
          .index = definition,
          .hides_knowledge = !puzzle.agents.empty() && body.mentions_knowledge()};
}

Term lying_term(const Puzzle& puzzle, const Term& speaker) {
  if (std::optional<Term> own = said_of(puzzle, "lying", speaker)) return std::move(*own);
  return compound_term(Term::Kind::negation, {said_of(puzzle, "honest", speaker).value()});
}

Term claim_term(const Puzzle& puzzle, const Term& speaker, Term claimed) {
  Term claim =
      compound_term(Term::Kind::claim,
                    {speaker, {}, said_of(puzzle, "honest", speaker).value(), lying_term(puzzle, speaker)});
  claim.operands[1] = std::move(claimed);
  return claim;
}

std::string_view word_of(Ask::Mode mode) {
  switch (mode) {
    case Ask::Mode::could: return "could";
    case Ask::Mode::must: return "must";
    case Ask::Mode::least: return "least";
    case Ask::Mode::greatest: return "greatest";
    case Ask::Mode::value: break;
  }
  return "";
}

}  // namespace cluec
