// The wording of each rule, where it finds something.
#include <algorithm>
#include <utility>

#include "runtime/report/explanation/step_writer.h"

namespace cluec {
namespace {

bool has_count(const Puzzle& puzzle, const Term& term) {
  if (term.kind == Term::Kind::count || term.kind == Term::Kind::count_of) return true;
  if (term.kind == Term::Kind::claim) return false;
  const bool is_defined =
      term.kind == Term::Kind::defined_value || term.kind == Term::Kind::defined_statement;
  if (is_defined && has_count(puzzle, puzzle.definitions[term.index].body)) return true;
  return std::ranges::any_of(term.operands, [&](const Term& operand) { return has_count(puzzle, operand); });
}

/// Whether a step says that a count is full: some unknowns have one value, so others cannot have it.
bool fills_a_count(const Puzzle& puzzle, const Step& step) {
  if (step.premises.size() < 2 || step.clues.empty() || step.column) return false;
  const Fact& first = step.premises[0];
  const auto is_alike = [&](const Fact& fact) {
    return fact.is_value() && puzzle.unknowns[fact.subject].values == puzzle.unknowns[first.subject].values;
  };
  const auto has_it = [&](const Fact& fact) {
    return is_alike(fact) && fact.holds && fact.object == first.object;
  };
  const auto lacks_it = [&](const Fact& fact) {
    return is_alike(fact) && fact.holds != (fact.object == first.object);
  };
  const bool is_denial = first.is_value() && puzzle.unknowns[first.subject].is_flag && first.object == 0;
  return !is_denial && std::ranges::all_of(step.premises, has_it) &&
         std::ranges::all_of(step.facts, lacks_it) &&
         has_count(puzzle, *puzzle.statements[step.clues[0]].term);
}

}  // namespace

using words::Text;

Text StepWriter::deduction(const Step& step, bool is_quoted) {
  const auto found = [&] { return facts_.all_of(step.facts); };
  switch (step.rule) {
    case Rule::clue: return by_clue(step, is_quoted);
    case Rule::last_option: return by_elimination(step);
    case Rule::only_place: return by_only_place(step);
    case Rule::subset: return by_subset(step);
    case Rule::combination: return by_combination(step);
    case Rule::search: return book_.say("explain.search", {{"facts", found()}});
    case Rule::pool_count:
      return because(grounds(step.premises, Omit::nothing),
                     book_.say(step.facts[0].holds ? "explain.pool_needed" : "explain.pool_full",
                               {{"n", facts_.puzzle().rows()}, {"facts", found()}}));
    case Rule::no_common_option:
      return because({grounds(step.premises, Omit::all_known).text},
                     book_.say("explain.no_common_option", {{"options", options_list(step)},
                                                            {"n", step.options.size()},
                                                            {"a", facts_.prose().name(step.about[0])},
                                                            {"b", facts_.prose().name(step.about[1])},
                                                            {"facts", found()}}));
    case Rule::either_way: {
      Text either_way = because({grounds(step.premises, Omit::just_said).text},
                                book_.say("explain.either_way", {{"facts", found()}}));
      const Statement& clue = facts_.puzzle().statements[step.clues[0]];
      if (is_quoted && clue.term->operands.size() == step.options.size() + 1) return either_way;
      return book_.say(
          "explain.choice",
          {{"choice", citing(facts_.one_of(step.options), is_quoted ? std::span<const int>() : step.clues)},
           {"rest", either_way}});
    }
    case Rule::cross_out:
    case Rule::transfer:
    case Rule::all_different:
    case Rule::crowded:
    case Rule::supposition:
    case Rule::announcement: break;
  }
  // Where a tick stands for a cross, the reader could not tell which premise was left out.
  const bool is_plain_transfer = step.rule == Rule::transfer && step.facts.size() == 1 &&
                                 step.premises.back().holds == step.facts[0].holds;
  const Grounds since = grounds(step.premises, is_plain_transfer ? Omit::recent_ticks : Omit::just_said);
  return step.clues.empty() ? conclude(since, step) : because(since, citing(found(), step.clues));
}

Text StepWriter::by_clue(const Step& step, bool is_quoted) {
  const Puzzle& puzzle = facts_.puzzle();
  if (is_outright(puzzle, step)) return citing(facts_.all_of(step.facts), step.clues);
  if (std::optional<Text> text = by_claim(step, is_quoted)) return *std::move(text);
  const bool is_count = fills_a_count(puzzle, step);
  const Grounds since = grounds(step.premises, is_count ? Omit::nothing : Omit::just_said, step.column);
  if (is_quoted && since.text.empty())
    return book_.say("explain.so", {{"conclusion", facts_.all_of(step.facts)}});
  const bool names_its_column = std::ranges::all_of(step.facts, [&](const Fact& fact) {
    return step.column && facts_.is_carry_out_of(fact, *step.column);
  });
  const Text how =
      is_quoted || names_its_column
          ? Text()
          : book_.say(step.column ? "explain.how.column" : "explain.how.clue", {{"clue", source(step)}});
  if (!is_count) return conclude(since, step, how);
  const Text found = conclude({}, step, how);
  return book_.say("explain.count_is_full",
                   {{"premises", since.text}, {"n", step.premises.size()}, {"conclusion", found}});
}

Text StepWriter::by_elimination(const Step& step) {
  const Fact& fact = step.facts[0];
  if (step.premises.empty()) return book_.say("explain.only_option", {{"facts", facts_.all_of(step.facts)}});
  const bool is_among_peers = fact.is_value() && std::ranges::any_of(step.premises, &Fact::holds);
  // Listing the values of all its peers would bury the point.
  std::vector<Fact> premises = step.premises;
  if (is_among_peers && telling_ == Telling::in_sequence)
    std::erase_if(premises, [](const Fact& premise) { return premise.holds; });
  Grounds since = grounds(premises, Omit::in_sight);
  since.follows = false;
  if (is_among_peers && !step.clues.empty())
    return conclude(since, step, book_.say("explain.how.others_taken", {{"clue", source(step)}}));
  const bool is_in_a_run = has_just_eliminated_ && since.text.empty();
  return conclude(since, step, book_.say(is_in_a_run ? "explain.how.likewise" : "explain.how.elimination"));
}

Text StepWriter::by_only_place(const Step& step) {
  const Fact& fact = step.facts[0];
  const Text spot = facts_.spot_among_peers(step, fact.subject);
  // That a cell is filled goes without saying. In a table that is being filled in, so do the other places
  // of the value.
  const bool is_in_sight = !spot.empty() && telling_ == Telling::in_sequence;
  std::vector<Fact> premises = step.premises;
  std::erase_if(premises, [&](const Fact& premise) {
    return premise.holds && (is_in_sight || premise.object != fact.object);
  });
  return because(grounds(premises, Omit::just_said),
                 book_.say(spot.empty() ? "explain.only_place" : "explain.only_spot",
                           {{"among", facts_.peers_name(step)},
                            {"unknown", facts_.subject(fact)},
                            {"spot", spot},
                            {"value", facts_.object(fact)}}));
}

Text StepWriter::by_subset(const Step& step) {
  std::vector<Text> members;
  members.reserve(step.about.size());
  for (const int member : step.about) members.push_back(facts_.subject({step.options[0].kind, true, member}));
  return because({grounds(step.premises, Omit::all_known).text},
                 book_.say("explain.subset", {{"options", options_list(step)},
                                              {"members", book_.list(members)},
                                              {"facts", citing(facts_.all_of(step.facts), step.clues)}}));
}

Text StepWriter::by_combination(const Step& step) {
  const std::size_t count = step.clues.size() + (step.uses_candidates ? 1 : 0);
  const Text conclusion =
      step.contradiction
          ? book_.say("explain.cannot_hold", {{"clues", source(step)}, {"n", count}})
          : book_.say("explain.only_if",
                      {{"clues", source(step)}, {"n", count}, {"facts", facts_.all_of(step.facts)}});
  return because(grounds(step.premises, Omit::just_said), conclusion);
}

}  // namespace cluec
