#include "runtime/search/grid/sat.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace cluec {
namespace {

constexpr std::size_t most_for_pairwise = 12;
/// That no item has two rows follows from the rest, and with so few it is quicker to leave it to be found.
constexpr int most_for_pigeonholes = 6;
constexpr std::size_t most_pending_literals = 1 << 16;

}  // namespace

RivalSat::RivalSat(GridSize size, std::span<const int> solution, std::span<const GridClue> fixed,
                   const Context& context, Rules rules)
    : size_(size),
      rules_(rules),
      context_(context),
      folding_(size, fixed),
      solver_(context),
      cells_(size.items() * size.rows, never) {
  if (rules == Rules::most) solver_.expect_few_conflicts();
  pending_.reserve(std::min(8 * cells_.size(), most_pending_literals));
  const std::vector<int> leaders = leaders_to_place(fixed);
  for (const int leader : leaders) make_cells(leader);
  for (int item = 0; item < size.items(); ++item) {
    const int leader = folding_.leader(item);
    if (leader != item) std::copy_n(&cells_[leader * size.rows], size.rows, &cells_[item * size.rows]);
  }
  for (const GridClue& clue : fixed) {
    if (!clue.is_equality()) add_clue(clue, always);
  }
  add_lines(leaders);  // After the clues, whose units spare CaDiCaL many of these clauses.
  std::vector<Lit> one_moves;
  one_moves.reserve(leaders.size());
  for (const int leader : leaders) one_moves.push_back(~in_row(leader, solution[leader]));
  add(one_moves);
}

std::vector<int> RivalSat::leaders_to_place(std::span<const GridClue> fixed) const {
  std::vector<int> mentions(size_.items());
  for (const GridClue& clue : fixed) {
    for (const int item : clue.used_items()) ++mentions[folding_.leader(item)];
  }
  std::vector<int> leaders;
  leaders.reserve(size_.items());
  for (int first = 0; first < size_.items(); first += size_.rows) {
    // One item of a category just takes the row that is left, so a rival differs in some other too.
    bool may_leave_one = rules_ == Rules::most && first > 0;
    for (int item = first; item < first + size_.rows; ++item) {
      if (folding_.leader(item) != item) continue;
      if (mentions[item] > 0 || !may_leave_one) leaders.push_back(item);
      may_leave_one &= mentions[item] > 0;
    }
  }
  if (rules_ == Rules::all) return leaders;
  // The search should start where there are many clues and few rows.
  for (const int leader : leaders)
    mentions[leader] *= most_grid_rows / std::max(1, count_rows(folding_.possible_rows(leader)));
  std::ranges::sort(leaders, std::greater(), [&](int leader) { return std::pair(mentions[leader], leader); });
  return leaders;
}

void RivalSat::make_cells(int leader) {
  Lit* const cells = &cells_[leader * size_.rows];
  const RowSet rows = folding_.possible_rows(leader);
  for (RowSet left = rows; left != 0; left &= left - 1) {
    const bool is_other_of_two = left != rows && count_rows(rows) == 2;
    cells[first_row(left)] = is_other_of_two     ? ~cells[first_row(rows)]
                             : has_several(rows) ? new_literal()
                                                 : always;
  }
}

void RivalSat::add_lines(std::span<const int> leaders) {
  const int rows = size_.rows;
  for (int item = rows; item < size_.items(); ++item) {
    const std::span<const Lit> takers = open_cells((item - item % rows) * rows + item % rows, rows);
    if (rules_ == Rules::all) add(takers);
    add_at_most_one(takers);
  }
  for (const int leader : leaders) {
    const std::span<const Lit> places = open_cells(leader * rows, 1);
    if (places.size() == 2) continue;  // They are one variable.
    add(places);
    if (rows > most_for_pigeonholes) add_at_most_one(places);
  }
}

std::span<const Lit> RivalSat::open_cells(int first, int stride) {
  std::size_t count = 0;
  for (int i = 0; i < size_.rows; ++i) {
    line_[count] = cells_[first + i * stride];
    count += line_[count] != never ? 1 : 0;
  }
  return std::span(line_).first(count);
}

void RivalSat::add_at_most_one(std::span<const Lit> line) {
  if (line.size() <= most_for_pairwise) {
    for (std::size_t b = 1; b < line.size(); ++b) {
      for (std::size_t a = 0; a < b; ++a) add({~line[a], ~line[b]});
    }
    return;
  }
  Lit seen = never;
  for (const Lit cell : line) {
    const Lit seen_now = new_literal();
    add({~seen, ~cell});
    add({~seen, seen_now});
    add({~cell, seen_now});
    seen = seen_now;
  }
}

Lit RivalSat::selector(const GridClue& clue) {
  const Lit guard = new_literal();
  add_clue(clue, guard);
  return guard;
}

Lit RivalSat::denier(const GridClue& clue) {
  const Lit guard = new_literal();
  for (const auto* links : {&clue.shape->first, &clue.shape->second}) {
    std::vector<Lit> some_link_fails{~guard};
    for (const Link& link : *links)
      add_link(clue, !link, some_link_fails.emplace_back(new_literal()), always);
    if (!links->empty()) add(some_link_fails);
  }
  return guard;
}

void RivalSat::settle(Lit literal) {
  add({literal});
}

bool RivalSat::has_rival(std::span<const Lit> assumptions) {
  load_pending();
  return solver_.solve(assumptions);
}

Lit RivalSat::first_case_of(const GridClue& clue) {
  const auto is_ruled_out = [&](const std::vector<Link>& links) {
    return rows_under(links, folding_.possible_rows(clue))[0] == 0;
  };
  if (!clue.shape->has_two_cases() || is_ruled_out(clue.shape->second)) return always;
  return is_ruled_out(clue.shape->first) ? never : new_literal();
}

void RivalSat::add_clue(const GridClue& clue, Lit guard) {
  if (rules_ == Rules::most && !clue.shape->either_way.empty()) {
    for (const Link& link : clue.shape->either_way) add_link(clue, link, guard, always);
    return;
  }
  const Lit in_first_case = first_case_of(clue);
  for (const Link& link : clue.shape->first) add_link(clue, link, guard, in_first_case);
  for (const Link& link : clue.shape->second) add_link(clue, link, guard, ~in_first_case);
}

void RivalSat::add_link(const GridClue& clue, const Link& link, Lit guard, Lit in_case) {
  if (in_case == never) return;
  add_supports(clue.items[link.from], *link.relation, clue.items[link.to], guard, in_case);
  add_supports(clue.items[link.to], link.relation->inverse(), clue.items[link.from], guard, in_case);
}

// Each row of one item needs one of its partners for the other, or rules out the only row that is none.
void RivalSat::add_supports(int from, const RowRelation& relation, int to, Lit guard, Lit in_case) {
  std::array<Lit, 3 + most_grid_rows> clause{~guard, ~in_case};
  for (RowSet rows = folding_.possible_rows(from); rows != 0; rows &= rows - 1) {
    RowSet partners = folding_.possible_rows(to) & relation.image(only_row(first_row(rows)));
    const RowSet others = folding_.possible_rows(to) & ~partners;
    if (others == 0) continue;
    std::size_t length = 2;
    clause[length++] = ~in_row(from, first_row(rows));
    if (has_several(partners) && !has_several(others)) {
      clause[length++] = ~in_row(to, first_row(others));
    } else {
      for (; partners != 0; partners &= partners - 1) clause[length++] = in_row(to, first_row(partners));
    }
    add(std::span(clause).first(length));
  }
}

void RivalSat::add(std::span<const Lit> clause) {
  const std::size_t start = pending_.size();
  for (const Lit literal : clause) {
    if (literal == always) return pending_.resize(start);
    if (literal != never) pending_.push_back(literal.dimacs());
  }
  pending_.push_back(0);
  if (pending_.size() > most_pending_literals) load_pending();
}

void RivalSat::load_pending() {
  context_.check_time();
  solver_.add_simplified(pending_);
  pending_.clear();
}

bool has_no_rival(GridSize size, std::span<const int> solution, std::span<const GridClue> clues,
                  const Context& context) {
  const auto is_proved_by = [&](RivalSat::Rules rules) {
    return !RivalSat(size, solution, clues, context, rules).has_rival();
  };
  return (size.rows <= most_for_pigeonholes && is_proved_by(RivalSat::Rules::most)) ||
         is_proved_by(RivalSat::Rules::all);
}

}  // namespace cluec
