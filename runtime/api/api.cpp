// The installed interface. It copies results into types of its own, so that the inner ones are free to
// change.
#include <algorithm>
#include <functional>

#include "cluec/check.h"
#include "cluec/dimacs.h"
#include "cluec/explain.h"
#include "cluec/generate.h"
#include "compiler/compile.h"
#include "compiler/encode/dimacs.h"
#include "grammar/text/load.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/report/check_report.h"
#include "runtime/report/english/english.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/support/deadline.h"

namespace cluec::api {

struct Access {
  static Puzzle wrap(cluec::Puzzle compiled) {
    return Puzzle(std::make_shared<cluec::Puzzle>(std::move(compiled)));
  }
  static const cluec::Puzzle& open(const Puzzle& puzzle) { return *puzzle.compiled_; }
};

namespace {

template <class From, class Convert>
auto each(const std::vector<From>& values, Convert convert) {
  std::vector<decltype(convert(values[0]))> converted;
  std::ranges::transform(values, std::back_inserter(converted), convert);
  return converted;
}

Diagnostic exported_diagnostic(const cluec::Diagnostic& diagnostic) {
  const Location place = diagnostic.span ? diagnostic.location() : Location{0, 0};
  return {diagnostic.severity == Severity::error,
          diagnostic.source->name(),
          place.line,
          place.column,
          diagnostic.message,
          diagnostic.help,
          render_diagnostic(diagnostic, false)};
}

Result<Puzzle> exported(Checked<cluec::Puzzle> compiled) {
  Result<Puzzle> result{std::nullopt, Failure::bad_input, each(compiled.diagnostics, exported_diagnostic)};
  if (!compiled.value) return result;
  return {Access::wrap(std::move(*compiled.value)), Failure::none, std::move(result.diagnostics)};
}

Status exported(cluec::Status status) {
  if (status == cluec::Status::unique) return Status::unique;
  return status == cluec::Status::multiple ? Status::multiple : Status::none;
}

Solution exported(const cluec::Puzzle& puzzle, const cluec::Solution& solution) {
  Solution named;
  named.grid.resize(puzzle.rows());
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    named.grid[solution[item]][puzzle.categories[puzzle.category_of(item)].name] = puzzle.item(item).name;
  }
  int variable = puzzle.item_count();
  for (const Unknown& unknown : puzzle.unknowns)
    named.unknowns[unknown.name] = unknown.values->at(solution[variable++]).name;
  return named;
}

Solved exported(const cluec::Puzzle& puzzle, const SolveResult& result) {
  return {exported(result.status),
          each(result.solutions, [&](const auto& solution) { return exported(puzzle, solution); }),
          each(result.answers, [](const cluec::Answer& answer) {
            return Answer{answer.ask, answer.settled() ? std::optional(answer.possible[0]) : std::nullopt,
                          answer.possible};
          })};
}

Step exported_step(const Json& step) {
  const auto texts = [&](std::string_view field) {
    return each(step[field].elements(), std::mem_fn(&Json::text));
  };
  return {step["rule"].text(),
          step["text"].text(),
          each(texts("lines"), [](const std::string& line) { return std::stoi(line); }),
          texts("premises"),
          texts("facts"),
          step["suppose"].is_null() ? "" : step["suppose"].text(),
          each(step["steps"].elements(), exported_step)};
}

/// Runs a search within the limits, and turns what stops it into a result.
template <class Search>
auto attempt(const Limits& limits, Search search) {
  using Outcome = Result<decltype(search(Context()))>;
  const auto failed = [](Failure failure, const std::string& message) {
    return Outcome{std::nullopt, failure, {{.message = message, .text = "error: " + message + "\n"}}};
  };
  Context context;
  if (limits.seconds) context.deadline = deadline_after(*limits.seconds);
  try {
    return Outcome{search(context)};
  } catch (const OutOfTime& error) {
    return failed(Failure::out_of_time, error.what());
  } catch (const CannotBeMet& error) {
    return failed(Failure::cannot_be_met, error.what());
  } catch (const LimitExceeded& error) {
    return failed(Failure::bad_input, error.what());
  } catch (const std::invalid_argument& error) {
    return failed(Failure::bad_input, error.what());
  }
}

cluec::Puzzle without_knowledge(const Puzzle& puzzle, const Context& context) {
  return play_dialogue(Access::open(puzzle), context).puzzle;
}

GridOptions imported(const GenerateOptions& options) {
  GridOptions grid{options.rows, options.categories, options.clues, difficulty_named(options.difficulty)};
  if (!options.difficulty.empty() && !grid.difficulty) {
    throw std::invalid_argument("the difficulty must be easy, medium, hard or expert");
  }
  if (options.theme.empty()) return grid;
  Checked<Theme> theme = load_theme(options.theme);
  if (!theme.value) throw std::invalid_argument(theme.diagnostics.at(0).message);
  grid.theme = std::move(theme.value);
  return grid;
}

}  // namespace

const std::string& Puzzle::title() const {
  return compiled_->title;
}

Result<Puzzle> parse(const std::string& text, const std::string& name) {
  const Checked<SourcePtr> source = decode_source(name, text);
  Checked<cluec::Puzzle> compiled = source.value ? compile(*source.value) : Checked<cluec::Puzzle>();
  compiled.diagnostics.insert(compiled.diagnostics.begin(), source.diagnostics.begin(),
                              source.diagnostics.end());
  return exported(std::move(compiled));
}

Result<Puzzle> parse_file(const std::string& path) {
  return exported(compile_file(path));
}

Result<Solved> solve(const Puzzle& puzzle, const Limits& limits) {
  return attempt(limits, [&](const Context& context) {
    return exported(Access::open(puzzle), cluec::solve(without_knowledge(puzzle, context), context));
  });
}

Result<std::string> count(const Puzzle& puzzle, const Limits& limits) {
  return attempt(limits, [&](const Context& context) {
    return count_solutions(without_knowledge(puzzle, context), context);
  });
}

Result<std::string> dimacs(const Puzzle& puzzle, const Limits& limits) {
  return attempt(limits, [&](const Context& context) {
    std::string text;
    write_dimacs(without_knowledge(puzzle, context), std::nullopt,
                 [&](std::string_view piece) { text += piece; });
    return text;
  });
}

Result<Report> check(const Puzzle& puzzle, const Limits& limits) {
  return attempt(limits, [&inner = Access::open(puzzle)](const Context& context) {
    const CheckResult result = check_puzzle(inner, context);
    const auto line = [&](int statement) { return inner.statements[statement].line; };
    return Report{exported(inner, result.solved),
                  result.passed(),
                  each(result.spare.redundant, line),
                  each(result.spare.removable, line),
                  each(result.conflict.statements, line),
                  result.ambiguity.suggestions,
                  check_text(inner, result),
                  check_json(inner.source->name(), inner, result).dump()};
  });
}

Result<Explanation> explain(const Puzzle& puzzle, const Limits& limits) {
  return attempt(limits, [&inner = Access::open(puzzle)](const Context& context) {
    const cluec::Explanation found = cluec::explain(inner, context);
    const Json json = explanation_json(inner.source->name(), inner, found);
    return Explanation{
        exported(found.status), std::string(found.difficulty ? difficulty_name(*found.difficulty) : ""),
        each(json["steps"].elements(), exported_step), explanation_text(inner, found), json.dump()};
  });
}

Result<Generated> generate(const GenerateOptions& options, const Limits& limits) {
  return attempt(limits, [&](const Context& context) {
    const WrittenPuzzle written =
        write_grid(GridGenerator(imported(options)), options.seed, options.number, context);
    return Generated{written.source, puzzle_text(written.puzzle), exported(written.puzzle, written.solution),
                     written.minimal};
  });
}

}  // namespace cluec::api
