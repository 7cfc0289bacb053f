#include "compiler/compile.h"

#include <utility>

#include "compiler/relations.h"
#include "compiler/resolve/resolution.h"
#include "grammar/limits.h"
#include "grammar/load.h"
#include "grammar/parse.h"

namespace cluec {
namespace {

void resolve(const SyntaxTree& tree, const CompileOptions& options, Resolution& resolution) {
  declare_categories(tree, resolution);
  declare_unknowns(tree, options.folder, resolution);
  declare_groups(tree, resolution);
  declare_title_and_phrases(tree, resolution);
  if (resolution.puzzle.variable_count() == 0 && !resolution.problems.has_errors()) {
    resolution.problems.give_up(tree.lines.front().span, "this puzzle declares nothing to find",
                                "start with `category`, `unknown`, `flag` or `candidates`");
  }
  resolve_script(tree, options.assumptions, resolution);
}

std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "" : path.substr(0, slash == 0 ? 1 : slash);
}

}  // namespace

Checked<Puzzle> compile(const SourcePtr& source, const CompileOptions& options) {
  Parsed parsed = parse_puzzle(source, relation_spellings());
  if (parsed.tree.lines.empty() && has_errors(parsed.diagnostics))
    return {std::nullopt, std::move(parsed.diagnostics)};
  Resolution resolution(source);
  resolution.problems.add(parsed.diagnostics);
  try {
    resolve(parsed.tree, options, resolution);
  } catch (const GaveUp&) {
    return {std::nullopt, resolution.problems.finish()};
  }
  if (resolution.problems.has_errors()) return {std::nullopt, resolution.problems.finish()};
  return {std::move(resolution.puzzle), resolution.problems.finish()};
}

Checked<Puzzle> compile_file(const std::string& path, const std::vector<std::string>& assumptions) {
  Checked<SourcePtr> source = load_source(path, max_file_mebibytes);
  if (!source.value) return {std::nullopt, std::move(source.diagnostics)};
  Checked<Puzzle> puzzle = compile(*source.value, {folder_of(path), assumptions});
  puzzle.diagnostics.insert(puzzle.diagnostics.begin(), source.diagnostics.begin(), source.diagnostics.end());
  return puzzle;
}

}  // namespace cluec
