#include "grammar/limits.h"
#include "grammar/text/text.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

void replace_file(const std::string& path, const std::string& text) {
  Output file(path);
  file.write(text);
  file.commit();
}

/// Lists the file, writes it to the output, or rewrites it where it lies.
app::Result<app::Written> format_file(const std::string& path, const Arguments& arguments, Session& session) {
  const app::Host host = session.host(path);
  return app::attempt(path, host, [&](app::Ending& ending) {
    const app::Input input{path, ending.need(host.read(path, max_file_mebibytes))};
    const app::Formatted tidy = ending.need(app::format(input, host));
    if (arguments.has("--output")) {
      for (const std::string& table : app::tables_named(input, host)) session.protect(table);
    }
    if (arguments.has("--check")) {
      if (tidy.changed) session.write(printable(source_name(path)) + "\n");
      if (tidy.changed) ending.exit = Exit::unmet;
    } else if (path == "-" || arguments.has("--output")) {
      session.write(tidy.text);
    } else if (tidy.changed) {
      try {
        replace_file(path, tidy.text);
      } catch (const UsageError&) {
        app::note_failure("", host.context, ending);  // The other files are still formatted.
      }
    }
    return app::Written();
  });
}

Exit run_fmt(const Arguments& arguments) {
  const bool checks = arguments.has("--check");
  if (!checks && arguments.has("--output") && arguments.files.size() > 1)
    throw UsageError("--output takes one file; without it, each file is rewritten in place");
  Session session(arguments, checks ? Writes::reports : Writes::its_own_operand);
  for (const std::string& path : arguments.files) session.conclude(format_file(path, arguments, session));
  return session.finish();
}

}  // namespace

Command fmt_command() {
  return {.name = "fmt",
          .summary = "Rewrite puzzles in the standard layout, keeping their comments",
          .operands = "FILE...",
          .most_operands = any_number,
          .options = {{"--check", "", "Change nothing; list the files that would change, and exit 1 if any"}},
          .examples = {"cluec fmt puzzle.lp", "cluec fmt --check puzzles/*.lp", "cluec fmt puzzle.lp -o -"},
          .run = run_fmt};
}

}  // namespace cluec
