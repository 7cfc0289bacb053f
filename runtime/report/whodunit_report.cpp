#include "runtime/report/whodunit_report.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/text_table.h"
#include "runtime/words/phrasebook.h"

namespace cluec {
namespace {

constexpr int bar_width = 40;

double percentage(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

std::string histogram_text(std::span<const std::uint64_t> counts, std::uint64_t total) {
  const std::uint64_t tallest = std::ranges::max(counts);
  const std::size_t digits = std::to_string(tallest).size();
  std::string text;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const std::string bar(static_cast<std::size_t>(percentage(counts[i], tallest) * bar_width / 100), '#');
    text += formatted("{:4}  {:{}}  {:6.2f}%{}{}\n", i, counts[i], digits, percentage(counts[i], total),
                      bar.empty() ? "" : "  ", bar);
  }
  return text;
}

Json histogram_json(std::span<const std::uint64_t> counts) {
  Json histogram = Json::object();
  for (std::size_t i = 0; i < counts.size(); ++i) histogram.set(std::to_string(i), counts[i]);
  return histogram;
}

}  // namespace

std::string tale_text(const Tale& tale) {
  std::vector<std::vector<std::string>> table{tale.attributes};
  table.insert(table.end(), tale.suspects.begin(), tale.suspects.end());
  const words::Phrasebook& book = words::phrasebook(tale.language);
  std::string text = formatted("{}\n\n{}\n\n{}\n", tale.title, tale.story, text_table(table));
  for (const std::string& secret : tale.secrets) text += printable(secret) + '\n';
  text += formatted("\n{}\n{}\n\n", book.say("whodunit.rules").plain, book.say("whodunit.turns").plain);
  int number = 0;
  for (const std::string& line : tale.transcript) text += formatted("{}. {}\n", ++number, line);
  const std::vector<words::Text> nouns(tale.attributes.begin(), tale.attributes.end());
  const words::Text wanted = book.say("whodunit.wanted", {{"nouns", book.list(nouns)}});
  return formatted("{}\n{}\n{}\n", text, printable(wanted.plain), tale.question);
}

std::string survey_text(const Survey& survey) {
  std::string text =
      formatted("Solved: {} of {} trials ({:.2f}%)\n\nTrials, by how many witnesses know at the end:\n{}",
                survey.solved, survey.trials, percentage(survey.solved, survey.trials),
                histogram_text(survey.knowers, survey.trials));
  if (survey.solved > 0)
    text += "\nSolved trials, by turns taken:\n" + histogram_text(survey.turns, survey.solved);
  return text;
}

Json survey_json(const Survey& survey) {
  return Json::object({{"trials", survey.trials},
                       {"solved", survey.solved},
                       {"knowers", histogram_json(survey.knowers)},
                       {"turns", histogram_json(survey.turns)}});
}

}  // namespace cluec
