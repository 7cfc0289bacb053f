#include "cluec/generate.h"
#include "runtime/api/convert.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/report/prose/prose.h"

namespace cluec::api {
namespace {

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

Result<Generated> generate(const GenerateOptions& options, const Limits& limits) {
  const app::Host host = host_for(limits);
  const auto make = [&](app::Ending&) {
    return write_grid(GridGenerator(imported(options)), options.seed, options.number, host.context);
  };
  return export_result(app::attempt("", host, make), [](const WrittenPuzzle& written) {
    return Generated{written.source, puzzle_text(written.puzzle), exported(written.puzzle, written.solution),
                     written.minimal};
  });
}

}  // namespace cluec::api
