#include "compiler/encode/model.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "compiler/encode/encoder.h"
#include "compiler/evaluate.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

struct Discard final : ClauseSink {
  void add_clause(std::span<const Lit>) override {}
};

struct BadModel {
  std::optional<Span> span;
  std::string message;
  std::string help;
};

/// Whether a line that starts with this word is of the banner, the progress table or the statistics that
/// MiniSat prints round its verdict.
bool is_minisat_chatter(std::string_view word) {
  constexpr auto openings =
      std::to_array<std::string_view>({"WARNING", "===", "|", "Solved", "restarts", "conflict", "decisions",
                                       "propagations", "Memory", "CPU"});
  return std::ranges::any_of(openings, [&](std::string_view opening) { return word.starts_with(opening); });
}

class ModelReader {
 public:
  ModelReader(const Source& source, int width) : source_(source), values_(width + 1) {}

  /// Whether the solver found a model. Throws BadModel.
  bool read() {
    for (int line = 1; line <= source_.line_count(); ++line) read_line(source_.line_span(line));
    if (unsatisfiable_ && (satisfiable_ || ended_)) throw BadModel{{}, "this says both SAT and UNSAT"};
    if (unsatisfiable_) return false;
    if (!satisfiable_ && !ended_) throw BadModel{{}, "this holds no answer from a SAT solver", expected};
    if (!ended_) {
      throw BadModel{{},
                     "the model is missing or cut short: it does not end in 0",
                     "MiniSat writes its model only to a result file: minisat puzzle.cnf result.txt"};
    }
    const auto missing = std::find(values_.begin() + 1, values_.end(), Lit());
    if (missing == values_.end()) return true;
    throw BadModel{
        {}, formatted("the model has no value for variable {}", missing - values_.begin()), mismatch};
  }

  bool is_true(Lit literal) const { return values_[literal.variable()] == literal; }

  static constexpr const char* expected =
      "give what the solver printed (`s SATISFIABLE` and its `v` lines), or MiniSat's result file";
  static constexpr const char* mismatch = "was it found for the DIMACS of this very puzzle?";

 private:
  /// Removes the first word from a line, and returns it.
  Span take_word(Span& line) const {
    const std::string_view text = source_.text(line);
    const auto begin = static_cast<std::uint32_t>(std::min(text.find_first_not_of(" \t"), text.size()));
    const auto end = static_cast<std::uint32_t>(std::min(text.find_first_of(" \t", begin), text.size()));
    const Span word{line.begin + begin, line.begin + end};
    line.begin = word.end;
    return word;
  }

  void read_line(Span line) {
    Span word = take_word(line);
    if (source_.text(word) == "c" || is_minisat_chatter(source_.text(word))) return;
    if (source_.text(word) == "s" || source_.text(word) == "v") word = take_word(line);
    for (; word.begin != word.end; word = take_word(line)) read_word(word);
  }

  void read_word(Span word) {
    const std::string_view text = source_.text(word);
    if (text == "UNKNOWN" || text == "INDET" || text == "INDETERMINATE")
      throw BadModel{word, "the solver gave up without an answer"};
    if (text == "SAT" || text == "SATISFIABLE") {
      satisfiable_ = true;
    } else if (text == "UNSAT" || text == "UNSATISFIABLE") {
      unsatisfiable_ = true;
    } else {
      read_literal(word);
    }
  }

  void read_literal(Span word) {
    const std::string_view text = source_.text(word);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < -always.dimacs()) {
      throw BadModel{word,
                     text == "p" ? "this is a CNF file, not a solver's answer" : "this is not a literal",
                     expected};
    }
    if (ended_)
      throw BadModel{word, "there is more after the 0 that ends the model", "give one model at a time"};
    const Lit literal(number);
    ended_ = !literal;
    if (ended_ || literal.variable() >= std::ssize(values_)) return;
    if (is_true(~literal))
      throw BadModel{word, formatted("variable {} is both true and false", literal.variable())};
    values_[literal.variable()] = literal;
  }

  const Source& source_;
  std::vector<Lit> values_;  // For each variable that carries the solution, its true literal.
  bool satisfiable_ = false;
  bool unsatisfiable_ = false;
  bool ended_ = false;
};

}  // namespace

Checked<SolverAnswer> read_model(const Puzzle& puzzle, const SourcePtr& output) {
  Discard discard;
  const Encoder encoder(puzzle, discard);
  ModelReader reader(*output, encoder.solution_width());
  try {
    if (!reader.read()) return {SolverAnswer()};
    Solution solution = encoder.decode([&](Lit literal) { return reader.is_true(literal); });
    if (is_well_formed(puzzle, solution)) return {SolverAnswer{std::move(solution)}};
    throw BadModel{{}, "the model does not fill this puzzle's grid and unknowns", ModelReader::mismatch};
  } catch (const BadModel& bad) {
    return {std::nullopt, {{.source = output, .span = bad.span, .message = bad.message, .help = bad.help}}};
  }
}

}  // namespace cluec
