#include "runtime/dialogue/candidate_list.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "compiler/column_evaluator.h"
#include "grammar/text/formatted.h"
#include "runtime/solve/search_job.h"

namespace cluec {
namespace {

constexpr std::size_t max_candidates = 21'000'000;
constexpr std::size_t max_words = 42'000'000;
constexpr std::size_t max_steps_to_size_up = 200'000;
constexpr std::size_t max_batch = 256;

[[noreturn]] void refuse_to_list(std::size_t room) {
  throw CannotBeMet(formatted("it has over {} candidates, too many to list", room));
}

}  // namespace

double most_candidates(const Puzzle& puzzle) {
  std::vector<double> factors(puzzle.unknowns.size());
  for (std::size_t i = 0; i < factors.size(); ++i) factors[i] = puzzle.unknowns[i].values->size();
  for (const CandidateTable& table : puzzle.candidate_tables) {
    if (puzzle.formulas[table.formula].op != Op::member) continue;
    for (const int unknown : table.unknowns) factors[unknown] = 1;
    factors.push_back(static_cast<double>(puzzle.formulas.tuples(table.formula).size()));
  }
  for (const OneEach& category : puzzle.structure) {
    for (int row = 0; row < category.value_count; ++row)
      factors.push_back(static_cast<double>(std::ssize(category.variables) - row));
  }
  return std::accumulate(factors.begin(), factors.end(), 1.0, std::multiplies());
}

CandidateList::CandidateList(const Puzzle& puzzle, const Context& context)
    : puzzle_(puzzle), context_(context) {
  int used = 0;
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    const int width = std::bit_width(static_cast<unsigned>(puzzle.value_count(variable) - 1));
    if (used + width >= 64) {
      ++stride_;
      used = 0;
    }
    fields_.push_back({stride_ - 1, used, (std::uint64_t{1} << width) - 1});
    used += width;
  }
}

void CandidateList::add(const Solution& solution) {
  std::size_t variable = 0;
  for (std::size_t word = 0; word < stride_; ++word) {
    std::uint64_t bits = 0;
    for (; variable < fields_.size() && fields_[variable].word == word; ++variable) {
      bits |= static_cast<std::uint64_t>(solution[variable]) << fields_[variable].shift;
    }
    words_.push_back(bits);
  }
}

CandidateList CandidateList::of(const Puzzle& puzzle, const std::vector<NodeId>& constraints,
                                const Context& context) {
  CandidateList list(puzzle, context);
  const std::size_t room = std::min(max_candidates, max_words / list.stride_);
  const SearchJob job = search_job(puzzle, constraints, context);
  auto expected = static_cast<std::size_t>(std::min(most_candidates(puzzle), static_cast<double>(room + 1)));
  if (expected > room) {
    // Counting is far quicker than listing when there are too many.
    const auto count = assignment_count(job, {.cap = room + 1, .max_steps = max_steps_to_size_up});
    if (count && *count > room) refuse_to_list(room);
    if (count) expected = static_cast<std::size_t>(count->small().value());
  }
  list.words_.reserve(expected * list.stride_);
  const std::size_t word_limit = room * list.stride_;
  list_assignments(job, [&](const Solution& solution) {
    list.add(solution);
    return list.words_.size() <= word_limit;
  });
  if (list.words_.size() > word_limit) refuse_to_list(room);
  return list;
}

template <class Visit>
void CandidateList::for_each_batch(NodeId formula, std::span<const Candidate> candidates,
                                   const KnowledgeSource& knowledge, Visit visit) const {
  const Formulas& formulas = puzzle_.formulas;
  const std::size_t batch_size = std::clamp<std::size_t>((1 << 22) / formulas.size(), 1, max_batch);
  ColumnEvaluator evaluator(formulas, formula, std::min(batch_size, candidates.size() + 1), false);
  while (!candidates.empty()) {
    context_.check_time();
    const auto batch = candidates.first(std::min(batch_size, candidates.size()));
    for (const NodeId input : evaluator.inputs()) {
      std::int64_t* column = evaluator.input(input);
      if (formulas[input].is_knowledge()) {
        knowledge(input, batch, column);
        continue;
      }
      const auto [word, shift, mask] = fields_[formulas[input].data];
      const std::uint64_t* const words = &words_[word];
      const std::size_t stride = stride_;
      for (const Candidate candidate : batch)
        *column++ = static_cast<std::int64_t>(words[candidate * stride] >> shift & mask);
    }
    visit(batch, evaluator.run(batch.size()), evaluator);
    candidates = candidates.subspan(batch.size());
  }
}

void CandidateList::evaluate(NodeId formula, std::span<const Candidate> candidates,
                             const KnowledgeSource& knowledge, const BatchVisitor& visit) const {
  const bool wide = !puzzle_.formulas[formula].fits_64_bits();
  std::map<Int, std::int64_t> known_codes;
  std::vector<std::int64_t> codes;
  for_each_batch(
      formula, candidates, knowledge, [&](auto batch, auto values, const ColumnEvaluator& evaluator) {
        if (!wide) return visit(batch, values);
        codes.clear();
        for (std::size_t i = 0; i < batch.size(); ++i) {
          codes.push_back(known_codes.emplace(evaluator.result(i), known_codes.size()).first->second);
        }
        visit(batch, codes);
      });
}

TupleSet CandidateList::tuples(std::span<const NodeId> formulas,
                               std::span<const Candidate> candidates) const {
  std::vector<Int> cells(formulas.size() * candidates.size());
  for (std::size_t column = 0; column < formulas.size(); ++column) {
    std::size_t row = 0;
    for_each_batch(formulas[column], candidates, {}, [&](auto batch, auto, const ColumnEvaluator& evaluator) {
      for (std::size_t i = 0; i < batch.size(); ++i)
        cells[row++ * formulas.size() + column] = evaluator.result(i);
    });
  }
  return {formulas.size(), cells};
}

}  // namespace cluec
