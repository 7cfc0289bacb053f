#include "runtime/app/document.h"

#include <algorithm>
#include <filesystem>

#include "compiler/compile.h"
#include "compiler/relations.h"
#include "grammar/format.h"
#include "grammar/limits.h"
#include "grammar/parse.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/read/read.h"
#include "runtime/words/description.h"

namespace cluec::app {
namespace {

std::filesystem::path folder_of(const std::string& path) {
  return std::filesystem::path(path).parent_path();
}

Document compiled(const std::string& path, const SourcePtr& source, const LoadOptions& options,
                  const Host& host, Ending& ending) {
  const std::vector<std::string> languages = words::languages();
  if (!options.language.empty() && std::ranges::count(languages, options.language) == 0) {
    throw std::invalid_argument(
        formatted("the language must be {}, not `{}`", join_words(languages, "or"), options.language));
  }
  host.context.report("compiling");
  const std::string folder = options.folder.value_or(folder_of(path));
  Checked<Puzzle> checked = compile(source, {folder, options.assumptions, host.read, languages});
  if (!checked.value && reading::looks_like_english(*source))
    checked.diagnostics = {reading::pointer_to_read(source)};
  Puzzle puzzle = ending.need(std::move(checked));
  if (host.context.log)
    host.context.log(formatted("compiled {}: {} statements", path, puzzle.statements.size()));
  puzzle.language = options.language.empty() ? words::language_of(puzzle) : options.language;
  if (puzzle.is_dialogue()) return {path, options, std::make_shared<const Puzzle>(std::move(puzzle))};
  const auto played = std::make_shared<const PlayedPuzzle>(std::move(puzzle));
  return {path, options, played, played};
}

}  // namespace

Result<Document> load(const Input& input, const LoadOptions& options, const Host& host) {
  return attempt(input.path, host, [&](Ending& ending) {
    const SourcePtr source = ending.need(source_of(input, max_file_mebibytes, host));
    return compiled(input.path, source, options, host, ending);
  });
}

Result<Document> reload(const Document& document, const LoadOptions& options, const Host& host) {
  return attempt(document.path, host, [&](Ending& ending) {
    return compiled(document.path, document.puzzle->source, options, host, ending);
  });
}

std::shared_ptr<const PlayedPuzzle> without_knowledge(const Document& document, const Context& context) {
  if (document.played) return document.played;
  return std::make_shared<const PlayedPuzzle>(play_dialogue(*document.puzzle, context).puzzle);
}

std::vector<std::string> tables_named(const Input& input, const Host& host) {
  std::vector<std::string> paths;
  const Checked<SourcePtr> source = source_of(input, max_file_mebibytes, host);
  if (!source.value) return paths;
  const SyntaxTree tree = parse_puzzle(*source.value, {}).tree;
  for (const SyntaxLine& line : tree.lines) {
    if (line.kind != SyntaxLine::Kind::candidates_from || line.broken) continue;
    paths.push_back(folder_of(input.path) / tree.text(line.values()[0]));
  }
  return paths;
}

Result<Formatted> format(const Input& input, const Host& host) {
  return attempt(input.path, host, [&](Ending& ending) {
    const std::string bytes = ending.need(bytes_of(input, max_file_mebibytes, host));
    const SourcePtr source = ending.need(decode_source(source_name(input.path), bytes));
    std::string text = ending.need(format_puzzle(source, relation_spellings()));
    const bool changed = text != bytes;
    return Formatted{std::move(text), changed};
  });
}

}  // namespace cluec::app
