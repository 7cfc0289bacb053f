#include "runtime/generate/liars.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/lower.h"
#include "compiler/puzzle_terms.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/english_tales.h"
#include "runtime/generate/liars_plot.h"

namespace cluec {
namespace {

constexpr int most_speakers = 50;
constexpr int most_spies = 3;
constexpr int most_liars_tries = 1000;

SharedValues values_named(std::span<const std::string> names) {
  ValueList values;
  for (const std::string& name : names) values.add({name});
  return std::make_shared<const ValueList>(std::move(values));
}

Definition role_definition(std::string name, const std::string& role) {
  return {std::move(name), {"p"}, has_role({.kind = Term::Kind::bound, .text = "p"}, role)};
}

/// All but the remarks.
PlayedPuzzle declare_island(const Island& words, const Islanders& people) {
  PlayedPuzzle island;
  island.title = words.title;
  island.story = words.story;
  island.sets.push_back({words.islander, values_named(words.names)});
  const SharedValues roles = values_named(std::span(people.roles).first(people.spies > 0 ? 3 : 2));
  island.families.push_back({.name = words.role,
                             .indexes = {{.kind = Term::Kind::set}},
                             .values = roles,
                             .size = people.count(),
                             .phrases = words.role_phrases});
  for (const std::string& name : words.names)
    add_unknown(island, {.name = formatted("{}({})", words.role, name), .values = roles, .family = 0});
  island.definitions.push_back(role_definition("honest", people.roles[knight]));
  if (people.spies == 0) return island;
  island.definitions.push_back(role_definition("lying", people.roles[knave]));
  Term spies =
      comparison_term(count_with_role(people.roles[spy]), Comparison::equal, number_term(people.spies));
  append_statement(island, make_statement(island, std::move(spies)));
  return island;
}

/// The people speak in the order declared, which hides the order of the plot.
GeneratedPuzzle with_remarks(PlayedPuzzle island, const Islanders& people, LiarsPlot plot) {
  Solution solution;
  std::vector<Term> claims;
  for (int member = 0; member < people.count(); ++member) {
    const Term speaker = value_term(island.sets[0].values->at(member));
    const auto person = std::ranges::find(people.names, speaker.text) - people.names.begin();
    solution.push_back(plot.roles[person]);
    claims.push_back(claim_term(island, speaker, std::move(plot.remarks[person].term)));
    island.asks.emplace_back(make_quantity(island, compound_term(Term::Kind::member, {speaker})));
  }
  append_numbered(island, std::move(claims));
  return {std::move(island), std::move(solution)};
}

/// The fewer people are tangled, the easier a puzzle tends to be.
int draw_tangled(const LiarsOptions& options, Random& random) {
  const int most = std::min(options.speakers + options.spies, Worlds::most_people);
  if (!options.difficulty || options.difficulty == Difficulty::expert) return most;
  return most - random.below(most - options.spies - 1);
}

}  // namespace

void check_liars_options(const LiarsOptions& options) {
  if (options.speakers < 2 || options.speakers > most_speakers)
    throw std::invalid_argument(formatted("a liars' puzzle has 2 to {} knights and knaves", most_speakers));
  if (options.spies < 0 || options.spies > most_spies)
    throw std::invalid_argument(formatted("a liars' puzzle has at most {} spies", most_spies));
}

GeneratedPuzzle generate_liars(const LiarsOptions& options, Random& random, const Context& context) {
  check_liars_options(options);
  Random wording(random.next());  // Its own stream, so that the language has no bearing on the logic.
  const Island words = draw_island(options.language, options.speakers + options.spies, wording);
  Islanders people{words.names, {words.knight, words.knave, words.spy}, options.spies};
  random.shuffle(people.names);
  PlayedPuzzle island = declare_island(words, people);
  island.language = options.language;

  for (int tries = 0; tries < most_liars_tries; ++tries) {
    auto plot = try_liars_plot(island, people, draw_tangled(options, random), random, context);
    if (!plot) continue;
    GeneratedPuzzle made = with_remarks(island, people, *std::move(plot));
    if (options.difficulty && grade_puzzle(made.puzzle, context) != options.difficulty) continue;
    prove_unique(made.puzzle, made.solution, context);
    return made;
  }
  throw CannotBeMet(formatted("found no such liars' puzzle in {} tries; try more speakers{}",
                              most_liars_tries,
                              options.difficulty ? ", or another level" : ", or fewer spies"));
}

}  // namespace cluec
