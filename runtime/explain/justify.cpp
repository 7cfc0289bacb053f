#include "runtime/explain/justify.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace cluec {
namespace {

/// Works out the premises of one mark from its cause and the trail before it.
class Justifier {
 public:
  /// The mark is the one at that place, or another way to it.
  Justifier(const Reasoner& reasoner, int place, const Mark& mark)
      : reasoner_(reasoner),
        sheet_(reasoner.sheet()),
        place_(place),
        fact_(mark.fact),
        cause_(mark.cause),
        is_clash_(sheet_.has_clash() && place == sheet_.size() - 1) {}

  Step step() && {
    step_.rule = cause_.rule;
    switch (cause_.rule) {
      case Rule::clue: cite_for_clue(); break;
      case Rule::cross_out: cite(sheet_[cause_.source].fact); break;
      case Rule::last_option: cite_rest_of_line(); break;
      case Rule::transfer: cite_for_transfer(); break;
      case Rule::subset: cite_for_subset(); break;
      case Rule::no_common_option: cite_for_no_common_option(); break;
      case Rule::either_way: cite_for_either_way(); break;
      default: cite_taken_fact();
    }
    if (cause_.rule == Rule::clue && !is_clash_) {
      if (std::optional<Step> plain = step_without_clue()) return *std::move(plain);
    }
    if (cause_.rule != Rule::clue && !is_clash_) drop_spare_premises();
    step_.contradiction = is_clash_;
    if (!is_clash_) {
      step_.facts.push_back(oriented(sheet_.puzzle(), fact_));
    } else if (sheet_.clash_has_fact() && cause_.rule != Rule::clue) {
      cite(fact_);
    }
    return std::move(step_);
  }

 private:
  /// A possible premise, and the ways of a table that agree with it.
  struct Support {
    Fact fact;
    WaySet ways;
  };

  bool is_marked(const Fact& cell) const { return !sheet_.is_open(cell) && sheet_.place(cell) < place_; }

  void add_premise(const Fact& premise) {
    if (std::ranges::find(step_.premises, premise) == step_.premises.end()) step_.premises.push_back(premise);
  }
  void cite(const Fact& cell) {
    cited_cells_.push_back(sheet_[sheet_.place(cell)].fact);
    add_premise(citation(sheet_, cell, place_));
  }
  void cite(ItemId a, ItemId b) { cite(Fact::cell(a, b, false)); }

  /// A tick that is cited for one cross may give another too.
  void drop_spare_premises() {
    std::vector<Fact>& premises = step_.premises;
    for (std::size_t i = premises.size(); i-- > 0;) {
      const auto follows_without_it = [&](const Fact& cell) {
        return std::ranges::any_of(premises, [&](const Fact& other) {
          return other != premises[i] && (other == citation(sheet_, cell, place_) ||
                                          (other.holds && !cell.holds && crosses_out(other, cell)));
        });
      };
      if (!cited_cells_.empty() && std::ranges::all_of(cited_cells_, follows_without_it))
        premises.erase(premises.begin() + i);
    }
  }

  /// The ways of a clue obey the rules of the grid, so it can get the credit for what they alone give.
  std::optional<Step> step_without_clue() const {
    if (!fact_.is_cell() || step_.premises.empty()) return std::nullopt;
    const auto is_cited = [&](const Fact& premise) {
      return std::ranges::count(step_.premises, premise) > 0;
    };
    for (const Fact& fact : {fact_, Fact::cell(fact_.object, fact_.subject, fact_.holds)}) {
      for (const Cause& cause : plain_causes(fact)) {
        Step plain = Justifier(reasoner_, place_, {fact, cause}).step();
        if (std::ranges::all_of(plain.premises, is_cited)) return plain;
      }
    }
    return std::nullopt;
  }

  std::vector<Cause> plain_causes(const Fact& fact) const {
    std::vector<Cause> causes;
    const int category = sheet_.category_of(fact.object);
    for (const Fact& premise : step_.premises) {
      if (!premise.holds || !premise.mentions(fact.subject)) continue;
      const Fact across = Fact::cell(premise.other_than(fact.subject), fact.object, fact.holds);
      if (sheet_.category_of(across.subject) == category || !is_marked(across)) continue;
      if (sheet_[sheet_.place(across)].fact.holds == fact.holds)
        causes.push_back({Rule::transfer, across.subject});
    }
    int crossed = 0;
    for (int index = 0; index < sheet_.rows(); ++index)
      crossed += is_crossed_before(fact.subject, sheet_.puzzle().item_id(category, index)) ? 1 : 0;
    if (fact.holds && crossed == sheet_.rows() - 1) causes.push_back({Rule::last_option});
    return causes;
  }

  void cite_table() {
    const int clue = reasoner_.clue_of_table(cause_.source);
    step_.uses_candidates = clue == Reasoner::no_clue;
    if (!step_.uses_candidates) step_.clues.push_back(clue);
  }

  /// Only in a clash, where one assumption denies another.
  void cite_taken_fact() {
    step_.rule = Rule::cross_out;
    add_premise(oriented(sheet_.puzzle(), fact_));
  }

  void cite_rest_of_line() {
    const Line line = sheet_.line_of(fact_);
    for (int index = 0; index < line.length(sheet_.puzzle()); ++index) {
      const Fact cell = line.fact(sheet_.puzzle(), index, true);
      if (cell != fact_) cite(cell);
    }
    std::ranges::stable_sort(step_.premises, {}, &Fact::object);
    if (fact_.is_cell()) step_.about = {fact_.subject, fact_.object};
  }

  void cite_for_transfer() {
    cite(cause_.source, fact_.subject);
    cite(cause_.source, fact_.object);
    step_.about = {fact_.subject};
  }

  void cite_for_subset() {
    step_.about.assign(cause_.details.begin(), cause_.details.begin() + cause_.source);
    std::vector<ItemId> excluded;
    for (int index = 0; index < sheet_.rows(); ++index) {
      const ItemId option = sheet_.puzzle().item_id(sheet_.category_of(fact_.object), index);
      const auto is_crossed = [&](ItemId member) { return is_crossed_before(member, option); };
      if (std::ranges::all_of(step_.about, is_crossed)) {
        excluded.push_back(option);
      } else {
        step_.options.push_back(option);
      }
    }
    for (const ItemId member : step_.about) {
      for (const ItemId option : excluded) cite(member, option);
    }
  }

  bool is_crossed_before(ItemId a, ItemId b) const {
    return is_marked(Fact::cell(a, b, false)) && !sheet_.can_match(a, b);
  }

  void cite_for_no_common_option() {
    step_.about = {fact_.subject, fact_.object};
    for (int index = 0; index < sheet_.rows(); ++index) {
      const ItemId option = sheet_.puzzle().item_id(cause_.source, index);
      const bool subject_lacks_it = is_crossed_before(fact_.subject, option);
      cite(subject_lacks_it ? fact_.subject : fact_.object, option);
      if (!subject_lacks_it) step_.options.push_back(option);
    }
  }

  void cite_for_either_way() {
    cite_table();
    step_.about = {fact_.subject};
    const std::vector<ItemId>& alternatives =
        reasoner_.table(cause_.source).choices[cause_.details[0]].alternatives;
    const auto is_rival = [&](ItemId item) {
      return item != fact_.object && sheet_.category_of(item) == sheet_.category_of(fact_.object);
    };
    for (const ItemId alternative : alternatives) {
      if (is_crossed_before(fact_.subject, alternative)) continue;
      step_.options.push_back(alternative);
      if (!is_rival(alternative)) cite(alternative, fact_.object);
    }
    // One that is crossed out needs no premise of its own if those above keep it from the object anyway.
    for (const ItemId alternative : alternatives) {
      if (!is_crossed_before(fact_.subject, alternative)) continue;
      const Fact cell = Fact::cell(alternative, fact_.object, false);
      const auto gives_cross = [&](const Fact& premise) {
        return premise.holds && crosses_out(premise, cell);
      };
      if (is_rival(alternative) || std::ranges::any_of(step_.premises, gives_cross)) {
        step_.options.push_back(alternative);
      } else {
        cite(fact_.subject, alternative);
      }
    }
    std::ranges::sort(step_.options);
  }

  /// Whether a cell is another one on a line of the tick.
  bool crosses_out(const Fact& tick, const Fact& cell) const {
    const auto shares_line = [&](ItemId item) {
      return cell.mentions(item) && cell.other_than(item) != tick.other_than(item) &&
             sheet_.category_of(cell.other_than(item)) == sheet_.category_of(tick.other_than(item));
    };
    return tick.is_cell() && (shares_line(tick.subject) || shares_line(tick.object));
  }

  /// The marks that the clue was read against, with those that read best last.
  std::vector<Support> supports(const ClueTable& table) const {
    const int before = cause_.details[0];
    std::vector<Support> supports;
    for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
      const int place = sheet_.place(table.cells[cell]);
      if (place == Worksheet::none || place >= before) continue;
      const Fact premise = citation(sheet_, table.cells[cell], before);
      auto support = std::ranges::find(supports, premise, &Support::fact);
      if (support == supports.end()) support = supports.insert(support, {premise, table.ways});
      table.narrow(support->ways, cell, sheet_[place].fact.holds);
    }
    for (Support& support : supports) {
      for (std::size_t cell = 0; support.fact.holds && cell < table.cells.size(); ++cell) {
        if (crosses_out(support.fact, table.cells[cell])) table.narrow(support.ways, cell, false);
      }
    }
    std::ranges::sort(supports, {},
                      [&](const Support& s) { return std::tuple(s.fact.holds, -sheet_.place(s.fact)); });
    return supports;
  }

  void cite_for_clue() {
    cite_table();
    const ClueTable& table = reasoner_.table(cause_.source);
    WaySet against = table.ways;
    if (!is_clash_) {
      const auto cell = std::ranges::find(table.cells, fact_.holds ? fact_ : fact_.negated());
      table.narrow(against, cell - table.cells.begin(), !fact_.holds);
    }
    cite_enough_to_rule_out(against, supports(table));
    std::ranges::sort(step_.premises);
  }

  /// Drops each support in turn if the others still leave no way.
  void cite_enough_to_rule_out(WaySet ways, const std::vector<Support>& supports) {
    std::vector<WaySet> after(supports.size() + 1, ways);
    for (std::size_t i = supports.size(); i-- > 0;) after[i] = common_ways(after[i + 1], supports[i].ways);
    for (std::size_t i = 0; i < supports.size(); ++i) {
      if (is_empty(common_ways(ways, after[i + 1]))) continue;
      ways = common_ways(ways, supports[i].ways);
      add_premise(supports[i].fact);
    }
  }

  static WaySet common_ways(WaySet a, const WaySet& b) {
    for (std::size_t word = 0; word < a.size(); ++word) a[word] &= b[word];
    return a;
  }

  const Reasoner& reasoner_;
  const Worksheet& sheet_;
  int place_;
  Fact fact_;
  Cause cause_;
  bool is_clash_;
  Step step_;
  std::vector<Fact> cited_cells_;  // As they are marked.
};

}  // namespace

Fact citation(const Worksheet& sheet, const Fact& cell, int before) {
  Fact cited = sheet[sheet.place(cell)].fact;
  const auto prefer_tick_of = [&](Line line) {
    const Fact tick{cell.kind, true, line.subject, sheet.match(line)};
    if (!cited.holds && tick.object != Worksheet::none && sheet.place(tick) < before) cited = tick;
  };
  prefer_tick_of(sheet.line_of(cell));
  if (cell.is_cell()) prefer_tick_of({cell.object, sheet.category_of(cell.subject)});
  return oriented(sheet.puzzle(), cited);
}

Step justify(const Reasoner& reasoner, std::span<const Step> finished, int place) {
  const Cause& cause = reasoner.sheet()[place].cause;
  const bool is_finished = cause.rule >= Rule::supposition && cause.source != Cause::none;
  return is_finished ? finished[cause.source] : Justifier(reasoner, place, reasoner.sheet()[place]).step();
}

}  // namespace cluec
