#include "runtime/explain/justify.h"

#include <algorithm>

#include "runtime/explain/justifier.h"
#include "runtime/explain/short_lists.h"

namespace cluec {

Fact citation(const Worksheet& sheet, const Fact& cell, int before) {
  const Mark& mark = sheet[sheet.place(cell)];
  Fact cited = mark.fact;
  if (cell.kind == Fact::Kind::used)
    return mark.cause.rule == Rule::cross_out ? oriented(sheet.puzzle(), sheet[mark.cause.source].fact)
                                              : cited;
  const auto prefer_to_cross = [&](Line line) {
    if (cited.holds) return;
    const Fact tick{cell.kind, true, line.subject, sheet.match(line)};
    if (tick.object != Worksheet::none && sheet.place(tick) < before) cited = tick;
    const Fact unused = Fact::used(line.subject, false);
    if (cell.is_cell() && !sheet.is_used(line.subject) && !sheet.is_open(unused) &&
        sheet.place(unused) < before)
      cited = unused;
  };
  prefer_to_cross(sheet.line_of(cell));
  if (cell.is_cell()) prefer_to_cross({cell.object, sheet.category_of(cell.subject)});
  return oriented(sheet.puzzle(), cited);
}

Step justify(const Reasoner& reasoner, std::span<const Step> finished, int place) {
  const Mark& mark = reasoner.sheet()[place];
  const bool is_finished = is_built_whole(mark.cause.rule) && mark.cause.source != Cause::none;
  return is_finished ? finished[mark.cause.source] : Justifier(reasoner, place, mark).step();
}

Justifier::Justifier(const Reasoner& reasoner, int place, const Mark& mark)
    : reasoner_(reasoner),
      sheet_(reasoner.sheet()),
      place_(place),
      fact_(mark.fact),
      cause_(mark.cause),
      is_clash_(sheet_.has_clash() && place == sheet_.size() - 1) {}

Step Justifier::step() && {
  step_.rule = cause_.rule;
  step_.contradiction = is_clash_;
  cite_for_rule();
  if (is_clash_) {
    if (sheet_.clash_has_fact() && cause_.rule != Rule::clue) cite(fact_);
    return std::move(step_);
  }
  if (cause_.rule != Rule::clue) {
    drop_spare_premises();
  } else if (std::optional<Step> plain = step_without_clue()) {
    return *std::move(plain);
  }
  step_.facts.push_back(oriented(sheet_.puzzle(), fact_));
  return std::move(step_);
}

void Justifier::cite_for_rule() {
  switch (cause_.rule) {
    case Rule::clue: return cite_for_clue();
    case Rule::all_different: cite_peers(cause_.details[0]); [[fallthrough]];
    case Rule::cross_out: return cite(sheet_[cause_.source].fact);
    case Rule::last_option: return cite_rest_of_line();
    case Rule::transfer:
      step_.about = {fact_.subject};
      if (is_clash_) step_.options = {fact_};
      cite(cause_.source, fact_.subject);
      return cite(cause_.source, fact_.object);
    case Rule::pool_count: return cite_for_pool_count();
    case Rule::only_place: return cite_other_places();
    case Rule::crowded: return cite_missing_values();
    case Rule::subset: return cite_for_subset();
    case Rule::no_common_option: return cite_for_no_common_option();
    case Rule::either_way: return cite_for_either_way();
    case Rule::supposition:
    case Rule::combination:
    case Rule::search:
    case Rule::announcement: break;
  }
  // A fact that was simply taken has a step only in a clash, where one assumption denies another.
  step_.rule = Rule::cross_out;
  step_.premises.push_back(oriented(sheet_.puzzle(), fact_));
}

std::vector<Fact> Justifier::ticks_of(Line line) const {
  std::vector<Fact> ticks(line.length(sheet_.puzzle()));
  for (int index = 0; index < std::ssize(ticks); ++index)
    ticks[index] = line.fact(sheet_.puzzle(), index, true);
  return ticks;
}

/// A cross that a peer's value makes gives way to that value too, though it then takes a clue.
Fact Justifier::premise_for(const Fact& cell, int before) const {
  const Fact cited = citation(sheet_, cell, before);
  const Cause& cause = sheet_[sheet_.place(cited)].cause;
  return cause.rule == Rule::all_different ? sheet_[cause.source].fact : cited;
}

void Justifier::cite(const Fact& cell, int before) {
  const Mark& mark = sheet_[sheet_.place(cell)];
  const Fact premise = premise_for(cell, before);
  cited_cells_.push_back(mark.fact);
  add_once(step_.premises, premise);
  if (premise.is_value() && premise.subject != cell.subject)
    add_once(step_.clues, reasoner_.peers(mark.cause.details[0]).clue);
}

void Justifier::cite_use(ItemId item) {
  if (sheet_.puzzle().may_be_left_out(item)) cite(Fact::used(item, true));
}

void Justifier::cite_peers(int number) {
  step_.peers = reasoner_.peers(number).unknowns;
  add_once(step_.clues, reasoner_.peers(number).clue);
}

void Justifier::cite_table() {
  const int clue = reasoner_.clue_of_table(cause_.source);
  step_.uses_candidates = clue == Reasoner::no_clue;
  if (!step_.uses_candidates) step_.clues.push_back(clue);
}

/// A tick that is cited for one cross may give another too.
void Justifier::drop_spare_premises() {
  std::vector<Fact>& premises = step_.premises;
  for (std::size_t i = fact_.is_cell() ? premises.size() : 0; i-- > 0;) {
    const auto follows_without_it = [&](const Fact& cell) {
      return std::ranges::any_of(premises, [&](const Fact& other) {
        return other != premises[i] &&
               (other == citation(sheet_, cell, place_) ||
                (other.holds && !cell.holds && crosses_out(sheet_.puzzle(), other, cell)));
      });
    };
    if (std::ranges::all_of(cited_cells_, follows_without_it)) premises.erase(premises.begin() + i);
  }
}

void Justifier::cite_rest_of_line() {
  const bool leaves_out = fact_.kind == Fact::Kind::used;
  for (const Fact& cell : ticks_of(leaves_out ? Line{fact_.subject, cause_.source} : sheet_.line_of(fact_))) {
    if (cell != fact_) cite(cell);
  }
  std::ranges::stable_sort(step_.premises, {}, &Fact::object);
  if (fact_.is_cell()) cite_use(fact_.subject);
  step_.options = {fact_};
}

void Justifier::cite_for_pool_count() {
  const int pool = sheet_.category_of(fact_.subject);
  const int rows = sheet_.puzzle().rows();
  step_.about = {sheet_.item_at(pool, 0)};
  int wanted = fact_.holds ? sheet_.size_of(pool) - rows : rows;
  for (int index = 0; index < sheet_.size_of(pool) && wanted > 0; ++index) {
    const Fact use = Fact::used(sheet_.item_at(pool, index), true);
    if (use.subject == fact_.subject || !is_marked(use) || sheet_.is_ticked(use) == fact_.holds) continue;
    cite(use);
    --wanted;
  }
}

void Justifier::cite_other_places() {
  cite_peers(cause_.details[0]);
  step_.options = {fact_};
  for (const int peer : step_.peers) {
    if (peer != fact_.subject) cite(Fact::value(peer, fact_.object, false));
  }
}

void Justifier::cite_missing_values() {
  cite_peers(cause_.details[0]);
  if (sheet_.is_wide(step_.peers[0])) return;
  for (const Fact& tick : ticks_of({step_.peers[0]})) {
    const auto lacks_it = [&](int peer) { return is_crossed(Fact::value(peer, tick.object, false)); };
    if (!std::ranges::all_of(step_.peers, lacks_it)) {
      step_.options.push_back(tick);
      continue;
    }
    for (const int peer : step_.peers) cite(Fact::value(peer, tick.object, false));
  }
}

void Justifier::cite_for_subset() {
  step_.about.assign(cause_.details.begin(), cause_.details.begin() + cause_.source);
  for (const int number : fact_.is_value() ? reasoner_.peers_of(fact_.subject) : std::span<const int>()) {
    const Reasoner::Peers& peers = reasoner_.peers(number);
    const auto is_peer = [&](int member) { return is_listed_in(peers.unknowns, member); };
    if (step_.peers.empty() && peers.in_force && std::ranges::all_of(step_.about, is_peer))
      cite_peers(number);
  }
  std::vector<Fact> excluded;
  for (const Fact& option : ticks_of({step_.about[0], sheet_.line_of(fact_).category})) {
    const auto lacks_it = [&](int member) { return is_crossed({option.kind, false, member, option.object}); };
    (std::ranges::all_of(step_.about, lacks_it) ? excluded : step_.options).push_back(option);
  }
  for (const int member : step_.about) {
    for (const Fact& option : excluded) cite({option.kind, false, member, option.object});
    if (fact_.is_cell()) cite_use(member);
  }
}

void Justifier::cite_for_no_common_option() {
  step_.about = {fact_.subject, fact_.object};
  for (const Fact& option : ticks_of({fact_.subject, cause_.source})) {
    const bool subject_lacks_it = is_crossed(option);
    cite(subject_lacks_it ? fact_.subject : fact_.object, option.object);
    if (!subject_lacks_it) step_.options.push_back(option);
  }
}

void Justifier::cite_for_either_way() {
  cite_table();
  step_.about = {fact_.subject};
  const std::vector<ItemId>& alternatives =
      reasoner_.table(cause_.source).choices[cause_.details[0]].alternatives;
  const auto is_rival = [&](ItemId item) {
    return item != fact_.object && sheet_.category_of(item) == sheet_.category_of(fact_.object);
  };
  for (const ItemId alternative : alternatives) {
    if (is_crossed(fact_.subject, alternative)) continue;
    step_.options.push_back(Fact::cell(fact_.subject, alternative, true));
    if (!is_rival(alternative)) cite(alternative, fact_.object);
  }
  // One that is crossed out needs no premise of its own if those above keep it from the object anyway.
  for (const ItemId alternative : alternatives) {
    if (!is_crossed(fact_.subject, alternative)) continue;
    const Fact cell = Fact::cell(alternative, fact_.object, false);
    const auto gives_cross = [&](const Fact& premise) {
      return premise.holds && crosses_out(sheet_.puzzle(), premise, cell);
    };
    if (is_rival(alternative) || std::ranges::any_of(step_.premises, gives_cross)) {
      step_.options.push_back(Fact::cell(fact_.subject, alternative, true));
    } else {
      cite(fact_.subject, alternative);
    }
  }
  std::ranges::sort(step_.options);
}

}  // namespace cluec
