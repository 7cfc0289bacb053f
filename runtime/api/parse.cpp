#include "cluec/parse.h"

#include "grammar/text/formatted.h"
#include "runtime/api/convert.h"

namespace cluec::api {
namespace {

ReadFile table_reader(const ParseOptions& options) {
  if (!options.read_table) return read_bytes;
  return [read = options.read_table](const std::string& path, std::size_t limit) -> Checked<std::string> {
    std::optional<std::string> bytes = call_back([&] { return read(path); });
    if (bytes) return app::bytes_of({path, std::move(bytes)}, limit, {});
    return {std::nullopt, {app::remark(Severity::error, path, formatted("there is no table `{}`", path))}};
  };
}

Result<Puzzle> export_puzzle(app::Result<app::Document> loaded, const ReadFile& read) {
  return export_result(std::move(loaded),
                       [&](app::Document& document) { return Access::wrap(std::move(document), read); });
}

}  // namespace

const std::string& Puzzle::title() const {
  return compiled_->document.puzzle->title;
}

Result<Puzzle> parse(const std::string& text, const std::string& name) {
  return parse_with(text, {.name = name});
}

Result<Puzzle> parse_file(const std::string& path) {
  return export_puzzle(app::load({path}, {}, {}), read_bytes);
}

Result<Puzzle> parse_with(const std::string& text, const ParseOptions& options) {
  const app::Host host{.read = table_reader(options)};
  const app::LoadOptions load{.language = options.language, .folder = ""};
  return with_callbacks([&] {
    return export_puzzle(app::load({options.name, text}, load, host), host.read);
  });
}

Result<Puzzle> assume(const Puzzle& puzzle, const std::vector<std::string>& statements) {
  const app::Document& document = Access::document(puzzle);
  app::LoadOptions options = document.options;
  options.assumptions.insert(options.assumptions.end(), statements.begin(), statements.end());
  const app::Host host{.read = Access::reader(puzzle)};
  return with_callbacks([&] { return export_puzzle(app::reload(document, options, host), host.read); });
}

Result<std::string> format_source(const std::string& text, const std::string& name) {
  return export_result(app::format({name, text}, {}),
                       [](app::Formatted& tidy) { return std::move(tidy.text); });
}

}  // namespace cluec::api
