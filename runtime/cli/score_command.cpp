#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "grammar/text/formatted.h"
#include "runtime/app/score.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

std::ifstream open_lines(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored))
    throw UsageError(formatted("`{}` is a folder, not a file", path));
  std::ifstream file(path == "-" ? "/dev/stdin" : path, std::ios::binary);
  if (!file) throw UsageError(formatted("cannot read `{}`: {}", path, std::strerror(errno)));
  return file;
}

/// A pipe cannot seek, so its content goes to a temporary file, whose name is removed at once.
std::ifstream with_seeking(std::ifstream file) {
  if (file.tellg() >= 0) return file;
  std::string path = std::filesystem::temp_directory_path() / "cluec-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) throw UsageError(formatted("cannot write a temporary file: {}", std::strerror(errno)));
  std::ofstream copy(path, std::ios::binary);
  std::ifstream reader(path, std::ios::binary);
  close(descriptor);
  unlink(path.c_str());
  if (file.peek() != std::ifstream::traits_type::eof() && !(copy << file.rdbuf() << std::flush))
    throw UsageError(formatted("cannot write a temporary file: {}", std::strerror(errno)));
  return reader;
}

Exit run_score(const Arguments& arguments) {
  Session session(arguments);
  session.require_one_standard_input();
  std::ifstream puzzles = with_seeking(open_lines(arguments.files[0]));
  std::ifstream replies = open_lines(arguments.files[1]);
  app::Host host = session.host(arguments.files[1]);
  host.json = host.text;
  const auto complain = [&](Diagnostic diagnostic) {
    session.tell({.diagnostics = {std::move(diagnostic)}});
  };
  const auto summary =
      session.conclude(app::score_all({source_name(arguments.files[0]), puzzles},
                                      {source_name(arguments.files[1]), replies}, complain, host));
  if (!summary) return session.finish();
  session.note(app::summary_text(*summary));
  return session.finish(summary->replies > 0);
}

}  // namespace

Command score_command() {
  return {.name = "score",
          .summary = "Score replies, in free text, to generated puzzles",
          .operands = "PUZZLES.jsonl REPLIES.jsonl",
          .least_operands = 2,
          .most_operands = 2,
          .examples = {"cluec score puzzles.jsonl replies.jsonl -o scores.jsonl",
                       R"(echo '{"id": 0, "reply": "It must be Elena."}' | cluec score puzzles.jsonl -)"},
          .run = run_score};
}

}  // namespace cluec
