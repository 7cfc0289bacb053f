#include "compiler/encode/table_clauses.h"

#include <array>
#include <map>

#include "compiler/value_mask.h"

namespace cluec {
namespace {

class SupportWriter {
 public:
  SupportWriter(Gates& gates, const TruthTable& table, std::span<const OneHot* const> atoms, bool wanted,
                Lit guard)
      : gates_(gates), table_(table), arity_(static_cast<int>(atoms.size())), wanted_(wanted), guard_(guard) {
    clause_.reserve(16);
    for (int atom = 0; atom < arity_; ++atom) {
      open_[atom] = 0;
      for (const auto& [value, literal] : *atoms[atom]) {
        if (literal != never) open_[atom] |= only_value(static_cast<int>(value));
        literals_[atom][static_cast<int>(value)] = literal.dimacs();
      }
    }
  }

  void write() {
    if (arity_ <= 1) return write_single();
    list_allowed();
    for (int x = 0; x < arity_; ++x) {
      for (int y = x + 1; y < arity_; ++y) write_pair(x, y);
    }
    if (arity_ < 3) return;
    for (int z = 0; z < arity_; ++z) write_triple((z + 1) % 3, (z + 2) % 3, z);
  }

 private:
  void list_allowed() {
    allowed_.reserve(count_values(open_[0]) * count_values(open_[1]) * count_values(open_[2]));
    for_each_value(open_[0], [&](int a) {
      for_each_value(open_[1], [&](int b) {
        for_each_value(open_[2], [&](int c) {
          if (table_.holds(a, b, c) == wanted_) allowed_.push_back({a, b, c});
        });
      });
    });
  }

  /// For each value of atom x, the values of atom y that it can go with.
  std::vector<ValueMask> projection(int x, int y) const {
    std::vector<ValueMask> supports(table_.sizes[x]);
    for (const auto& values : allowed_) supports[values[x]] |= only_value(values[y]);
    return supports;
  }

  Lit literal(int atom, int value) const { return Lit(literals_[atom][value]); }

  void start_clause(std::initializer_list<Lit> conditions) {
    clause_.clear();
    if (guard_ != always) clause_.push_back(~guard_);
    for (const Lit condition : conditions) clause_.push_back(~condition);
  }

  /// Narrows an atom from `open` to `allowed`. Forbidding a single value is shorter, and propagates as well.
  void finish_clause(int atom, ValueMask open, ValueMask allowed) {
    if (allowed == open) return;
    if (allowed != 0 && !has_several(open & ~allowed)) {
      clause_.push_back(~literal(atom, lowest_value(open & ~allowed)));
    } else {
      for_each_value(allowed, [&](int value) { clause_.push_back(literal(atom, value)); });
    }
    gates_.add_clause(clause_);
  }

  void write_single() {
    for_each_value(open_[0], [&](int value) {
      if (table_.holds(value) != wanted_)
        gates_.add_clause({~guard_, arity_ == 0 ? never : ~literal(0, value)});
    });
  }

  void write_pair(int x, int y) {
    const std::vector<ValueMask> forwards = projection(x, y);
    const std::vector<ValueMask> backwards = projection(y, x);
    for_each_value(open_[x], [&](int a) {
      start_clause({literal(x, a)});
      finish_clause(y, open_[y], forwards[a]);
    });
    for_each_value(open_[y], [&](int b) {
      const ValueMask excluded = open_[x] & ~backwards[b];
      const bool written = excluded != 0 && !has_several(excluded) &&
                           !has_several(open_[y] & ~forwards[lowest_value(excluded)]);
      if (written) return;
      start_clause({literal(y, b)});
      finish_clause(x, open_[x], backwards[b]);
    });
  }

  /// Adds what the pairs leave unsaid about z, given x and y.
  void write_triple(int x, int y, int z) {
    const std::vector<ValueMask> given_x = projection(x, z);
    const std::vector<ValueMask> given_y = projection(y, z);
    const int width = table_.sizes[y];
    std::vector<ValueMask> given_both(table_.sizes[x] * width);
    for (const auto& values : allowed_) given_both[values[x] * width + values[y]] |= only_value(values[z]);
    for (int a = 0; a < table_.sizes[x]; ++a) {
      for (int b = 0; b < width; ++b) {
        if (given_both[a * width + b] == 0) continue;
        start_clause({literal(x, a), literal(y, b)});
        finish_clause(z, given_x[a] & given_y[b], given_both[a * width + b]);
      }
    }
  }

  Gates& gates_;
  const TruthTable& table_;
  int arity_;
  std::array<ValueMask, FewAtoms::capacity> open_{1, 1, 1};  // The values that each atom can take.
  int literals_[FewAtoms::capacity][mask_capacity];          // NOLINT(*-c-arrays): set for open values only.
  bool wanted_;
  Lit guard_;
  std::vector<std::array<int, 3>> allowed_;
  std::vector<Lit> clause_;
};

class DiagramWriter {
 public:
  DiagramWriter(Gates& gates, const TupleSet& tuples,
                const std::function<Lit(std::size_t, Int)>& column_has_value)
      : gates_(gates), tuples_(tuples), column_has_value_(column_has_value) {}

  /// For the tails, from `column` on, of tuples that agree before it.
  Lit tails(std::size_t column, std::size_t begin, std::size_t end) {
    if (column == tuples_.width()) return always;
    Edges edges;
    for (std::size_t next = begin; begin < end; begin = next) {
      const Int value = tuples_[begin][column];
      while (next < end && tuples_[next][column] == value) ++next;
      const Lit taken = column_has_value_(column, value);
      if (taken != never) edges.emplace_back(taken, tails(column + 1, begin, next));
    }
    return node(std::move(edges));
  }

 private:
  using Edges = std::vector<std::pair<Lit, Lit>>;  // A value's literal, and the tails that may follow it.

  Lit node(Edges edges) {
    if (edges.size() <= 1) return edges.empty() ? never : gates_.both(edges[0].first, edges[0].second);
    const auto [entry, is_new] = nodes_.try_emplace(std::move(edges));
    if (!is_new) return entry->second;
    const Lit literal = gates_.new_literal();
    std::vector<Lit> some_edge{~literal};
    for (const auto& [taken, rest] : entry->first) {
      gates_.add_clause({~taken, ~literal, rest});
      gates_.add_clause({~taken, literal, ~rest});
      some_edge.push_back(taken);
    }
    gates_.add_clause(some_edge);
    return entry->second = literal;
  }

  Gates& gates_;
  const TupleSet& tuples_;
  const std::function<Lit(std::size_t, Int)>& column_has_value_;
  std::map<Edges, Lit> nodes_;
};

}  // namespace

void add_support_clauses(Gates& gates, const TruthTable& table, std::span<const OneHot* const> atoms,
                         bool wanted, Lit guard) {
  SupportWriter(gates, table, atoms, wanted, guard).write();
}

Lit member_literal(Gates& gates, const TupleSet& tuples,
                   const std::function<Lit(std::size_t, Int)>& column_has_value) {
  return DiagramWriter(gates, tuples, column_has_value).tails(0, 0, tuples.size());
}

}  // namespace cluec
