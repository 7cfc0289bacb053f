#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/app/generate.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/generate_stream.h"
#include "runtime/cli/interrupt_guard.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

constexpr std::uint64_t most_jobs = 1024;

std::vector<Option> generate_options() {
  std::vector<Option> options;
  for (const app::GenerateFlag& flag : app::generate_flags()) {
    options.push_back({"--" + flag.name, flag.value, flag.help});
    if (flag.name == "format") options.back().choices = {"lp", "text", "jsonl", "html", "markdown"};
    if (flag.name == "split") options.back().choices = {"train", "test"};
    if (flag.name == "difficulty") options.back().examples = {"easy", "medium", "hard", "expert"};
  }
  options.push_back({"--jobs", "J", "How many threads may be used (default: one for each core)"});
  return options;
}

app::GenerateRequest generate_request(const Arguments& arguments) {
  app::GenerateRequest request;
  for (const app::GenerateFlag& flag : app::generate_flags()) {
    const std::string name = "--" + flag.name;
    if (arguments.has(name)) request.flags[flag.name] = flag.value.empty() ? "" : *arguments.text(name);
  }
  if (!arguments.files.empty()) request.draft = {arguments.files[0]};
  return request;
}

void stream_puzzles(const app::Generator& generator, int jobs, Session& session, const Context& context) {
  if (context.log)
    context.log(formatted("making {} from number {} with --jobs {}", generator.count, generator.start, jobs));
  context.report("making the puzzle");
  OrderedStream stream{.count = generator.count, .jobs = jobs};
  const Context quiet{.deadline = context.deadline};
  stream.make = [&](std::uint64_t index) {
    // One puzzle's log is enough to read.
    auto record = app::generate_record(generator, generator.start + index, index == 0 ? context : quiet);
    return OrderedStream::Piece{std::move(record.report), record.key};
  };
  app::DistinctKeys keys;
  if (generator.distinct) stream.admits = std::bind_front(&app::DistinctKeys::admit, &keys);
  InterruptGuard interrupts([&] { (void)session.status().pause(true); });
  stream.deliver = [&](std::string_view text, std::uint64_t done) {
    const auto until_whole = interrupts.hold();
    session.write(text);
    session.flush();
    session.status().set_progress(done, generator.count);
  };
  stream.run();
}

Exit run_generate(const Arguments& arguments) {
  const app::GenerateRequest request = generate_request(arguments);
  const int jobs = static_cast<int>(arguments.number("--jobs", 1, most_jobs).value_or(usable_cores()));
  // A file may be finished in place, as long as what replaces it is still that one puzzle.
  const bool keeps_draft =
      request.text("format").value_or("lp") == "lp" && request.text("count").value_or("1") == "1";
  const Writes writes = request.makes_book() ? Writes::reports : Writes::puzzles;
  refuse_pdf(arguments);
  Session session(arguments, keeps_draft ? Writes::its_own_operand : writes);
  app::Host host = session.host();
  if (request.has("survey")) {
    session.conclude(app::survey(request, host));
    return session.finish();
  }
  host.json = nullptr;  // Only a survey takes --json, and its refusal is no report.
  const auto generator = session.take(app::prepare_generator(request, host));
  if (generator && generator->book) {
    session.conclude(app::generate_book(*generator, *generator->book, host));
  } else if (generator) {
    session.conclude(app::attempt("", host, [&](app::Ending&) {
      stream_puzzles(*generator, jobs, session, host.context);
      return app::Written();
    }));
  }
  return session.finish();
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Make puzzles that have one solution and no spare clue",
          .operands = "[FILE]",
          .least_operands = 0,
          .options = generate_options(),
          .examples =
              {"cluec generate --size 5x4 --format text",
               "cluec generate --size 4x3 --clues magazine --difficulty medium -o puzzle.lp",
               "cluec generate draft.lp --seed 7 -o finished.lp",
               "cluec generate --liars --size 5 --spies 1 --format text",
               "cluec generate --mystery --size 4x3 --format text",
               "cluec generate --dialogue --size 5x3 --format text",
               "cluec generate --count 20 --format html --title 'Winter puzzles' --answers -o book.html",
               "cluec generate --size 3x3..6x6 --count 10000 --split train --format jsonl -o train.jsonl"},
          .run = run_generate};
}

}  // namespace cluec
