#include "runtime/report/solve_report.h"

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/solution_report.h"

namespace cluec {

std::string turn_name(const Statement& statement, int repetition) {
  const std::string place = statement.assumed ? "the assumption" : formatted("line {}", statement.line);
  return repetition == 0 ? place : formatted("{}, repetition {}", place, repetition);
}

SolveReport::SolveReport(const Puzzle& puzzle, const SolveResult& result, Options options,
                         std::function<void(std::string_view)> write)
    : puzzle_(puzzle), result_(result), options_(std::move(options)), write_(std::move(write)) {
  const std::string& title = puzzle.title;
  if (options_.json) {
    write_(
        formatted(R"({{"file":{},"title":{},"solutions":[)", Json(options_.file).dump(), Json(title).dump()));
  } else if (options_.name_file) {
    write_(printable(options_.file + (title.empty() ? "" : ": " + title)) + "\n\n");
  } else if (!title.empty()) {
    write_(printable(title) + "\n\n");
  }
}

void SolveReport::add(const Solution& solution) {
  ++listed_;
  if (options_.json) return write_((listed_ > 1 ? "," : "") + solution_json(puzzle_, solution).dump());
  const std::string heading = result_.status == Status::multiple ? formatted("Solution {}\n", listed_) : "";
  write_(heading + solution_text(puzzle_, solution) + "\n");
}

std::string SolveReport::verdict(bool listed_all) const {
  if (result_.status == Status::unique) return "This is the only solution.\n";
  if (options_.last_words) {
    const Statement& last = *options_.last_words;
    return formatted("There is no solution: no candidate is left after {}:\n  {}\n",
                     turn_name(last, options_.last_repetition), printable(last.text));
  }
  if (result_.status == Status::none)
    return "There is no solution. `cluec check` names the clues that conflict.\n";
  const std::string count =
      listed_all ? formatted("There are {} solutions", listed_) : "There is more than one solution";
  if (result_.is_conclusive()) return count + ", but every answer is settled.\n";
  return count + ". `cluec check` shows what is left open.\n";
}

void SolveReport::finish(bool listed_all) {
  if (options_.json) {
    write_(formatted(R"(],"status":"{}","answers":{}}})"
                     "\n",
                     status_name(result_.status), answers_json(puzzle_, result_.answers).dump()));
    return;
  }
  const std::string answers = answers_text(result_.answers);
  const std::string witnesses =
      result_.status == Status::multiple ? witnesses_text(puzzle_, result_.answers) : "";
  write_(witnesses + (witnesses.empty() ? "" : "\n") + answers + (answers.empty() ? "" : "\n") +
         verdict(listed_all));
}

void SolveReport::run_out_of_time() {
  if (options_.json)
    write_(R"(],"status":"timeout"})"
           "\n");
}

}  // namespace cluec
