#include "runtime/generate/whodunit.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/compile.h"
#include "compiler/write_source.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/tale_words.h"
#include "runtime/generate/whodunit_plot.h"
#include "runtime/solve/solve.h"

namespace cluec {
namespace {

using Texts = std::vector<std::string>;

std::string_view key_of_line(const SpokenLine& line, std::span<const SpokenLine> earlier) {
  if (!line.knows) {
    const bool has_spoken = std::ranges::count(earlier, line.witness, &SpokenLine::witness) > 0;
    return has_spoken ? "whodunit.still_does_not_know" : "whodunit.does_not_know";
  }
  // "Now" would tell the reader that the witness did not know before, which the puzzle does not say.
  return !earlier.empty() && earlier.back().knows ? "whodunit.knows_too" : "whodunit.knows";
}

Tale tell(const Plot& plot, const WhodunitOptions& options, const Theme& theme, Random& random) {
  const int count = static_cast<int>(options.sizes.size());
  const Puzzle drawn = draw_declarations(theme, std::ranges::max(options.sizes), count, random);
  const std::span<const Category> attributes = std::span(drawn.categories).subspan(1);
  const words::Phrasebook& book = words::phrasebook(drawn.language);
  Theft theft = draw_theft(book, "whodunit.story", static_cast<int>(plot.suspects.size()), random);
  Tale tale{
      .language = drawn.language,
      .title = std::move(theft.title),
      .story = book.say("list.sentences", {{"a", theft.story}, {"b", book.say("whodunit.namesakes")}}).plain,
      .witnesses = draw_names(book, count, drawn, random),
      .question = std::move(theft.question)};
  for (int i = 0; i < count; ++i) {
    tale.attributes.push_back(attributes[i].name);
    tale.secrets.push_back(
        book.say("whodunit.sees", {{"who", tale.witnesses[i]}, {"noun", attributes[i].name}}).plain);
  }
  for (const Suspect& suspect : plot.suspects) {
    Texts& cells = tale.suspects.emplace_back();
    for (int i = 0; i < count; ++i) cells.push_back(attributes[i].items[suspect[i]].name);
  }
  for (const SpokenLine& line : plot.lines) {
    const std::string_view key = key_of_line(line, {plot.lines.data(), &line});
    tale.transcript.push_back(book.say(key, {{"who", tale.witnesses[line.witness]}}).plain);
  }
  return tale;
}

std::string source_list(Texts names) {
  for (std::string& name : names) name = name_source(name);
  return joined(names, ", ");
}

std::string asks_source(const Tale& tale) {
  const words::Phrasebook& book = words::phrasebook(tale.language);
  std::string text;
  for (const std::string& attribute : tale.attributes) {
    const std::string question =
        text.empty() ? tale.question : book.say("whodunit.ask", {{"noun", attribute}}).plain;
    text += formatted("ask {} as {}\n", name_source(attribute), quote(question));
  }
  return text;
}

std::string source_of(const Tale& tale, std::span<const SpokenLine> lines) {
  std::string text = formatted("puzzle {}\n", quote(tale.title));
  if (!tale.language.empty()) text += formatted("language {}\n", tale.language);
  text += formatted("story {}\n\ncandidates {}\n", quote(tale.story), source_list(tale.attributes));
  for (const Texts& suspect : tale.suspects) text += formatted("  {}\n", source_list(suspect));
  text += "end\n\n";
  for (std::size_t i = 0; i < tale.witnesses.size(); ++i) {
    text += formatted("{} sees {} as {}\n", name_source(tale.witnesses[i]), name_source(tale.attributes[i]),
                      quote(tale.secrets[i]));
  }
  text += '\n';
  for (std::size_t i = 0; i < lines.size(); ++i) {
    text += formatted("{} {} as {}\n", name_source(tale.witnesses[lines[i].witness]),
                      lines[i].knows ? "knows" : "doesn't know", quote(tale.transcript[i]));
  }
  return text + '\n' + asks_source(tale);
}

}  // namespace

Whodunit generate_whodunit(const WhodunitOptions& options, const Theme& theme, Random& random,
                           const Context& context) {
  const Plot plot = find_plot(options, random, context);
  Whodunit whodunit{.tale = tell(plot, options, theme, random)};
  whodunit.source = source_of(whodunit.tale, plot.lines);
  // The proof starts from the text, so that it covers what the reader is given.
  whodunit.puzzle = compile(std::make_shared<const Source>("whodunit", whodunit.source)).value.value();
  SolveResult result = solve(play_dialogue(whodunit.puzzle, context).puzzle, context);
  if (result.status != Status::unique) throw std::logic_error("a whodunit failed its proof of uniqueness");
  whodunit.solution = std::move(result.solutions[0]);
  return whodunit;
}

}  // namespace cluec
