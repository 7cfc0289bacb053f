#include "runtime/studio/engine/call.h"

#include <algorithm>
#include <filesystem>

#include "grammar/text/formatted.h"
#include "runtime/app/render.h"

namespace cluec::studio {

app::Host Call::host() const {
  const auto read_table = [tables = request["tables"]](const std::string& path, std::size_t max_mebibytes) {
    const std::string name = std::filesystem::path(path).filename();  // A browser tells no file's folder.
    if (tables.has(name)) return app::bytes_of({path, tables[name].text()}, max_mebibytes, {});
    return Checked<std::string>{
        std::nullopt,
        {app::remark(Severity::error, path, formatted("no table `{}` is attached to this puzzle", name))}};
  };
  return {.context = context, .read = read_table};
}

app::Host Call::host(std::string& report) const {
  app::Host gathering = host();
  gathering.text = [&report](std::string_view piece) { report += piece; };
  return gathering;
}

app::Document Call::load() const {
  const long wanted = request.has("line") ? std::stol(text("line")) : 1;
  app::Input chosen = input();
  long lines_before = 0;
  for (const app::Input& part : ending.need(app::split_puzzles(input(), host()))) {
    if (lines_before >= wanted) break;
    const std::string own = part.bytes.value_or("");
    chosen.bytes = std::string(lines_before, '\n') + own;  // Reports then give the editor's line numbers.
    lines_before += std::ranges::count(own, '\n');
  }
  return ending.need(app::load(chosen, {}, host()));
}

}  // namespace cluec::studio
