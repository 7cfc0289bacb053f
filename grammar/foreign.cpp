#include "grammar/foreign.h"

#include <algorithm>
#include <initializer_list>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

/// The first lines that are not blank, in lower case and without their indents.
std::vector<std::string> opening_lines(const Source& source) {
  constexpr int most_lines = 500;
  constexpr std::size_t most_bytes = 500;
  std::vector<std::string> lines;
  for (int number = 1; number <= std::min(source.line_count(), most_lines); ++number) {
    std::string line(trim_spaces(source.text(source.line_span(number))).substr(0, most_bytes));
    std::transform(line.begin(), line.end(), line.begin(), ascii_lower);
    if (!line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

bool any_starts_with(const std::vector<std::string>& lines, std::initializer_list<std::string_view> starts) {
  return std::any_of(lines.begin(), lines.end(), [&](const std::string& line) {
    return std::any_of(starts.begin(), starts.end(),
                       [&](std::string_view start) { return line.starts_with(start); });
  });
}

bool is_answer_set_program(const std::vector<std::string>& lines) {
  const auto is_fact = [](const std::string& line) { return line.ends_with(").") || line.starts_with('%'); };
  const auto is_rule = [](const std::string& line) {
    return line.find(":-") != std::string::npos &&
           (line.ends_with('.') || line.ends_with(',') || line.ends_with(":-"));
  };
  return any_starts_with(lines, {"#show", "#const"}) || std::any_of(lines.begin(), lines.end(), is_rule) ||
         (std::all_of(lines.begin(), lines.end(), is_fact) && !any_starts_with(lines, {"is_"}));
}

bool is_linear_program(const std::vector<std::string>& lines) {
  return any_starts_with(lines, {"max:", "min:"}) ||
         (any_starts_with(lines, {"maximi", "minimi"}) &&
          any_starts_with(lines, {"subject to", "such that", "st", "s.t."}));
}

}  // namespace

std::optional<Diagnostic> recognise_foreign(const SourcePtr& source) {
  const auto refusal = [&](std::string_view what, std::string help) {
    return Diagnostic{Severity::error, source, std::nullopt,
                      formatted("this looks like {}, not a cluec puzzle", what), std::move(help)};
  };
  const std::vector<std::string> lines = opening_lines(*source);
  if (lines.empty()) return std::nullopt;
  const std::string name = name_key(source->name());
  if (name.ends_with(".csv") || name.ends_with(".tsv")) {
    return refusal("a table", "use it in a puzzle with a line like `candidates from \"guests.csv\"`");
  }
  if (is_linear_program(lines))
    return refusal("a linear program in CPLEX or lp_solve format",
                   "those files end in .lp too, but need an LP solver");
  if (is_answer_set_program(lines))
    return refusal("a clingo (answer set) program", "those files end in .lp too, but need clingo");
  if (any_starts_with(lines, {"p cnf "})) return refusal("a DIMACS file", "give it to a SAT solver");
  if (lines[0].starts_with('{')) return refusal("JSON", "");
  if (any_starts_with(lines, {"<!doctype", "<html", "<?xml"})) return refusal("a web page or XML", "");
  return std::nullopt;
}

}  // namespace cluec
