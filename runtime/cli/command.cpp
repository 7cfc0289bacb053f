#include "runtime/cli/command.h"

#include <charconv>
#include <cstdlib>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/cli/libraries/log.h"
#include "runtime/support/deadline.h"

namespace cluec {
namespace {

double parse_timeout(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(seconds > 0)) {
    throw UsageError(formatted("--timeout needs a positive number of seconds, not `{}`", text));
  }
  return seconds;
}

}  // namespace

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? options.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return options.at(name).back();
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const std::string& digits = options.at(name).back();
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc() && *end == '\0' && value >= least && value <= most) return value;
  const bool unbounded = most == UINT64_MAX && error != std::errc::result_out_of_range;
  throw UsageError(formatted("{} needs a whole number from {}{}, not `{}`", name, least,
                             unbounded ? " up" : formatted(" to {}", most), digits));
}

Context Arguments::context() const {
  Context context;
  if (const auto timeout = text("--timeout")) context.deadline = deadline_after(parse_timeout(*timeout));
  if (has("--verbose")) context.log = timed_log();
  return context;
}

void refuse_pdf(const Arguments& arguments) {
  if (name_key(arguments.text("--output").value_or("")).ends_with(".pdf"))
    throw UsageError(
        "cluec writes no PDF; make a web page named .html, open it in a browser, and print it as a PDF");
}

}  // namespace cluec
