// The premises of a step that reads one clue.
#include <algorithm>
#include <tuple>

#include "runtime/explain/justifier.h"
#include "runtime/explain/justify.h"
#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

WaySet common_ways(WaySet a, const WaySet& b) {
  for (std::size_t word = 0; word < a.size(); ++word) a[word] &= b[word];
  return a;
}

}  // namespace

void Justifier::cite_for_clue() {
  cite_table();
  const ClueTable& table = reasoner_.table(cause_.source);
  const int read_at = cause_.details[0];
  if (table.bounds) {
    const bool has_fact = !is_clash_ || sheet_.clash_has_fact();
    for (const Fact& cell : table.bounds->reasons(sheet_, read_at, has_fact ? &fact_ : nullptr))
      cite(cell, read_at);
    if (is_clash_ && has_fact) cite(fact_);
    return;
  }
  WaySet against = table.ways;
  if (!is_clash_) {
    const auto cell = std::ranges::find(table.cells, fact_.holds ? fact_ : fact_.negated());
    table.narrow(against, cell - table.cells.begin(), !fact_.holds);
  }
  // Each support is dropped in turn if the others still leave no way.
  std::vector<Support> all = supports(table);
  std::vector<WaySet> after(all.size() + 1, against);
  for (std::size_t i = all.size(); i-- > 0;) after[i] = common_ways(after[i + 1], all[i].ways);
  std::vector<Support> used;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (is_empty(common_ways(against, after[i + 1]))) continue;
    against = common_ways(against, all[i].ways);
    used.push_back(std::move(all[i]));
  }
  std::ranges::sort(used, {}, &Support::fact);
  if (is_clash_ && !used.empty()) note_demand(table, used);
  for (const Support& support : used) {
    for (const Fact& cell : support.cells) cite(cell, read_at);
  }
}

/// The marks that the clue was read against, with those that read best last.
std::vector<Justifier::Support> Justifier::supports(const ClueTable& table) const {
  const int before = cause_.details[0];
  std::vector<Support> supports;
  for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
    const int place = sheet_.place(table.cells[cell]);
    if (place == Worksheet::none || place >= before) continue;
    const Fact premise = premise_for(table.cells[cell], before);
    auto support = std::ranges::find(supports, premise, &Support::fact);
    if (support == supports.end()) support = supports.insert(support, {premise, table.ways});
    table.narrow(support->ways, cell, sheet_[place].fact.holds);
    support->cells.push_back(table.cells[cell]);
  }
  for (Support& support : supports) {
    for (std::size_t cell = 0; support.fact.holds && cell < table.cells.size(); ++cell) {
      if (crosses_out(sheet_.puzzle(), support.fact, table.cells[cell]))
        table.narrow(support.ways, cell, false);
    }
  }
  std::ranges::sort(supports, {},
                    [&](const Support& s) { return std::tuple(s.fact.holds, -sheet_.place(s.fact)); });
  return supports;
}

/// Finds what a broken clue would call for, given all the supports but one, and puts that one last.
void Justifier::note_demand(const ClueTable& table, std::vector<Support>& used) {
  std::size_t obstacle = 0;
  for (std::size_t last = 0; last < used.size(); ++last) {
    WaySet left = table.ways;
    for (std::size_t i = 0; i < used.size(); ++i) left = i == last ? left : common_ways(left, used[i].ways);
    std::vector<Fact> demand;
    const Fact& fact = used[last].fact;
    for (std::size_t cell = 0; cell < table.cells.size() && !is_empty(left); ++cell) {
      const Fact& tick = table.cells[cell];
      const bool is_barred = is_listed_in(used[last].cells, tick)
                                 ? !sheet_.is_ticked(tick)
                                 : fact.holds && crosses_out(sheet_.puzzle(), fact, tick);
      if (!is_barred || !table.allows(left, cell, true)) continue;
      demand.push_back(tick);
      table.narrow(left, cell, false);
    }
    const auto is_apart = [&](const Fact& tick) { return tick.subject != demand[0].subject; };
    if (!is_empty(left) || std::ranges::any_of(demand, is_apart)) continue;
    if (!step_.options.empty() && step_.options.size() <= demand.size()) continue;
    step_.options = std::move(demand);
    obstacle = last;
  }
  if (!step_.options.empty()) std::rotate(used.begin() + obstacle, used.begin() + obstacle + 1, used.end());
}

/// The ways of a clue obey the rules of the grid, so it can get the credit for what they alone give.
std::optional<Step> Justifier::step_without_clue() const {
  if (!fact_.is_cell() || step_.premises.empty()) return std::nullopt;
  const auto is_cited = [&](const Fact& premise) { return is_listed_in(step_.premises, premise); };
  for (const Fact& fact : {fact_, Fact::cell(fact_.object, fact_.subject, fact_.holds)}) {
    for (const Cause& cause : plain_causes(fact)) {
      Step plain = Justifier(reasoner_, place_, {fact, cause}).step();
      if (std::ranges::all_of(plain.premises, is_cited)) return plain;
    }
  }
  return std::nullopt;
}

std::vector<Cause> Justifier::plain_causes(const Fact& fact) const {
  std::vector<Cause> causes;
  const int category = sheet_.category_of(fact.object);
  for (const Fact& premise : step_.premises) {
    if (!premise.holds || !premise.mentions(fact.subject)) continue;
    const Fact across = Fact::cell(premise.other_than(fact.subject), fact.object, fact.holds);
    if (sheet_.category_of(across.subject) == category || !is_marked(across)) continue;
    if (sheet_.is_ticked(across) == fact.holds) causes.push_back({Rule::transfer, across.subject});
  }
  const auto is_out = [&](const Fact& cell) { return cell == fact || is_crossed(cell); };
  if (fact.holds && !sheet_.puzzle().may_be_left_out(fact.subject) &&
      std::ranges::all_of(ticks_of(sheet_.line_of(fact)), is_out))
    causes.push_back({Rule::last_option});
  return causes;
}

}  // namespace cluec
