// The wording of each rule, where it meets a contradiction.
#include "runtime/report/explanation/step_writer.h"

namespace cluec {

using words::Text;

std::string StepWriter::contradiction(const Step& step, bool is_quoted) {
  const bool has_demand = step.rule == Rule::clue || step.rule == Rule::transfer;
  if (has_demand && !step.options.empty() && !step.premises.empty()) return unmet_demand(step, is_quoted);
  return book_.sentence(dead_end(step));
}

/// "Foil pays $60, so clue 4 would mean that posters pays $50. But medals pays $50."
std::string StepWriter::unmet_demand(const Step& step, bool is_quoted) {
  const std::span<const Fact> premises = step.premises;
  Grounds since =
      grounds(premises.first(premises.size() - 1), is_quoted ? Omit::nothing : Omit::just_said, step.column);
  Text demand = facts_.one_of(step.options);
  if (step.column && facts_.is_carry_out_of(step.options[0], *step.column)) {
    demand =
        book_.say("explain.would_carry", {{"column", source(step)}, {"amount", options_list(step, "or")}});
  } else if (is_quoted && since.text.empty() && !step.column) {
    since.follows = false;
    demand = book_.say("explain.that_would_mean", {{"facts", demand}});
  } else if (step.rule == Rule::clue) {
    demand = book_.say(step.column ? "explain.column_needs" : "explain.would_mean",
                       {{"clue", source(step)}, {"facts", demand}});
  }
  const Text obstacle = book_.say("explain.but", {{"fact", grounds(premises.last(1), Omit::nothing).text}});
  return book_
      .say("list.sentences", {{"a", book_.sentence(because(since, demand))}, {"b", book_.sentence(obstacle)}})
      .plain;
}

Text StepWriter::dead_end(const Step& step) {
  const auto premises = [&] { return grounds(step.premises, Omit::nothing).text; };
  switch (step.rule) {
    case Rule::combination: return by_combination(step);
    case Rule::search: return book_.say("explain.search_fails");
    case Rule::last_option: {
      const Fact& cell = step.options[0];
      const Text name = facts_.subject(cell);
      if (cell.kind == Fact::Kind::used) break;
      const Text lack =
          cell.is_cell() ? book_.say("explain.no_option",
                                     {{"noun", facts_.prose().noun(facts_.puzzle().category_of(cell.object))},
                                      {"item", name}})
                         : book_.say("explain.no_value", {{"unknown", name}});
      return because(grounds(step.premises, Omit::in_sight), citing(lack, step.clues));
    }
    case Rule::only_place:
      return because(grounds(step.premises, Omit::in_sight),
                     book_.say("explain.no_place", {{"among", facts_.peers_name(step)},
                                                    {"value", facts_.object(step.options[0])}}));
    case Rule::crowded: {
      const std::size_t room =
          step.options.empty() ? facts_.puzzle().unknowns[step.peers[0]].values->size() : step.options.size();
      return because(grounds(step.premises, Omit::all_known),
                     book_.say("explain.crowded", {{"clue", facts_.statements({step.clues.data(), 1})},
                                                   {"n", step.peers.size()},
                                                   {"room", room}}));
    }
    case Rule::pool_count:
      return book_.say("explain.pool_broken", {{"premises", premises()}, {"n", facts_.puzzle().rows()}});
    case Rule::clue:
    case Rule::cross_out:
    case Rule::transfer:
    case Rule::all_different:
    case Rule::subset:
    case Rule::no_common_option:
    case Rule::either_way:
    case Rule::supposition:
    case Rule::announcement: break;
  }
  if (step.clues.empty() && !step.uses_candidates)
    return book_.say("explain.clash", {{"premises", premises()}, {"n", step.premises.size()}});
  if (step.premises.empty()) return book_.say("explain.never_holds", {{"clue", source(step)}});
  return book_.say("explain.breaks", {{"premises", premises()}, {"clue", source(step)}});
}

}  // namespace cluec
