#include "compiler/compile.h"

#include <algorithm>
#include <utility>

#include "compiler/relations.h"
#include "compiler/script/script.h"
#include "grammar/limits.h"
#include "grammar/parse.h"
#include "grammar/text/load.h"

namespace cluec {
namespace {

/// Otherwise nearly every line of the second would get an error of its own.
void refuse_second_puzzle(const SyntaxTree& tree, Problems& problems) {
  const auto is_title = [](const SyntaxLine& line) { return line.kind == SyntaxLine::Kind::title; };
  const auto first = std::ranges::find_if(tree.lines, is_title);
  if (first == tree.lines.end()) return;
  const auto second = std::find_if(first + 1, tree.lines.end(), is_title);
  if (second == tree.lines.end() || second == first + 1 || second + 1 == tree.lines.end()) return;
  problems.give_up(second->span, "a second puzzle starts here",
                   "give each puzzle its own file; only `cluec render` reads many generated ones from one");
}

void run_passes(const SyntaxTree& tree, const CompileOptions& options, Resolution& resolution) {
  refuse_second_puzzle(tree, resolution.problems);
  declare_categories(tree, resolution);
  declare_sets(tree, resolution);
  declare_unknowns(tree, options, resolution);
  declare_definitions(tree, resolution);
  if (resolution.puzzle.variable_count() == 0 && !resolution.problems.has_errors()) {
    resolution.problems.give_up(tree.lines.front().span, "this puzzle declares nothing to find",
                                "start with `category`, `unknown`, `flag` or `candidates`");
  }
  ScriptCompiler script(resolution);
  script.introduce_agents();
  script.resolve_definitions();
  declare_words(tree, options.languages, resolution);
  script.resolve_lines();
  script.expand_lines();
  script.add_assumptions(options.assumptions);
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
  Resolution resolution(parsed.tree);
  resolution.problems.add(parsed.diagnostics);
  try {
    run_passes(parsed.tree, options, resolution);
  } catch (const GaveUp&) {
    return {std::nullopt, resolution.problems.finish()};
  }
  if (resolution.problems.has_errors()) return {std::nullopt, resolution.problems.finish()};
  return {std::move(resolution.puzzle), resolution.problems.finish()};
}

Checked<Puzzle> compile_file(const std::string& path, const std::vector<std::string>& assumptions,
                             const ReadFile& read) {
  Checked<SourcePtr> source = load_source(path, max_file_mebibytes, read);
  if (!source.value) return {std::nullopt, std::move(source.diagnostics)};
  Checked<Puzzle> puzzle = compile(*source.value, {folder_of(path), assumptions, read});
  puzzle.diagnostics.insert(puzzle.diagnostics.begin(), source.diagnostics.begin(), source.diagnostics.end());
  return puzzle;
}

}  // namespace cluec
