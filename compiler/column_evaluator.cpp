#include "compiler/column_evaluator.h"

#include <algorithm>
#include <functional>

#include "compiler/evaluate.h"

namespace cluec {
namespace {

// Partial sums may wrap round; the total is still right, because it fits.
std::int64_t wrapping_multiply_add(std::int64_t total, std::uint64_t factor, std::int64_t value) {
  return static_cast<std::int64_t>(total + factor * value);
}

}  // namespace

ColumnEvaluator::ColumnEvaluator(const Formulas& formulas, NodeId root, std::size_t capacity,
                                 bool stop_at_atoms)
    : formulas_(formulas),
      capacity_(capacity),
      nodes_(nodes_under(formulas, {&root, 1}, stop_at_atoms)),
      cells_(std::make_unique_for_overwrite<std::int64_t[]>(nodes_.size() * capacity)) {
  for (const NodeId id : nodes_) {
    const Node& node = formulas[id];
    if (node.op == Op::variable || node.is_knowledge() || (stop_at_atoms && node.is_atom()))
      inputs_.push_back(id);
    if (!node.fits_64_bits()) wide_cells_.resize(nodes_.size() * capacity);
  }
}

std::size_t ColumnEvaluator::slot_of(NodeId node) const {
  return std::ranges::lower_bound(nodes_, node) - nodes_.begin();
}

Int ColumnEvaluator::value(std::size_t slot, std::size_t index) const {
  const std::size_t cell = slot * capacity_ + index;
  return !wide_cells_.empty() && !formulas_[nodes_[slot]].fits_64_bits() ? wide_cells_[cell] : cells_[cell];
}

std::span<const std::int64_t> ColumnEvaluator::run(std::size_t count) {
  auto next_input = inputs_.begin();
  for (std::size_t slot = 0; slot < nodes_.size(); ++slot) {
    if (next_input != inputs_.end() && *next_input == nodes_[slot]) {
      ++next_input;
    } else if (!wide_cells_.empty() || !run_quickly(slot, count)) {
      run_case_by_case(slot, count);
    }
  }
  return {column(nodes_.size() - 1), count};
}

/// Handles the common operations in tight loops, and says whether this was one.
bool ColumnEvaluator::run_quickly(std::size_t slot, std::size_t count) {
  const NodeId id = nodes_[slot];
  const auto operands = formulas_.operands(id);
  std::int64_t* const out = column(slot);
  const auto operand = [&](std::size_t which) {
    return which < operands.size() ? input(operands[which]) : out;
  };
  const std::int64_t* const a = operand(0);
  const std::int64_t* const b = operand(1);
  const auto each = [&](auto compute) {
    for (std::size_t i = 0; i < count; ++i) out[i] = compute(i);
    return true;
  };
  const auto fold = [&](Int start, auto combine) {
    each([&, step = combine(0)](std::size_t i) { return step(static_cast<std::int64_t>(start), a[i]); });
    for (std::size_t which = 1; which < operands.size(); ++which) {
      each(
          [&, step = combine(which), next = operand(which)](std::size_t i) { return step(out[i], next[i]); });
    }
    return true;
  };
  switch (formulas_[id].op) {
    case Op::constant: std::fill_n(out, count, static_cast<std::int64_t>(formulas_[id].low)); return true;
    case Op::product: return each([&](std::size_t i) { return a[i] * b[i]; });
    case Op::equal: return each([&](std::size_t i) { return a[i] == b[i]; });
    case Op::at_most: return each([&](std::size_t i) { return a[i] <= b[i]; });
    case Op::negation: return each([&](std::size_t i) { return a[i] ^ 1; });
    case Op::choice: return each([&, c = operand(2)](std::size_t i) { return a[i] != 0 ? b[i] : c[i]; });
    case Op::conjunction: return fold(1, [](std::size_t) { return std::bit_and(); });
    case Op::disjunction: return fold(0, [](std::size_t) { return std::bit_or(); });
    case Op::sum:
      return fold(formulas_.numbers(id)[0], [&](std::size_t which) {
        return
            [factor = static_cast<std::uint64_t>(formulas_.numbers(id)[which + 1])](
                std::int64_t total, std::int64_t next) { return wrapping_multiply_add(total, factor, next); };
      });
    default: return false;
  }
}

void ColumnEvaluator::run_case_by_case(std::size_t slot, std::size_t count) {
  std::vector<std::size_t> slots;
  for (const NodeId operand : formulas_.operands(nodes_[slot])) slots.push_back(slot_of(operand));
  std::vector<Int> operands(slots.size());
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t which = 0; which < slots.size(); ++which) operands[which] = value(slots[which], i);
    const Int result = apply(formulas_, nodes_[slot], operands);
    column(slot)[i] = static_cast<std::int64_t>(result);
    if (!wide_cells_.empty()) wide_cells_[slot * capacity_ + i] = result;
  }
}

}  // namespace cluec
