#include "runtime/generate/whodunit.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "compiler/compile.h"
#include "compiler/write_source.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/theme.h"
#include "runtime/generate/whodunit_plot.h"
#include "runtime/report/english_words.h"
#include "runtime/report/text_table.h"
#include "runtime/solve/solve.h"

namespace cluec {
namespace {

using Texts = std::vector<std::string>;

constexpr std::array stolen_things{"emerald", "manuscript", "violin",    "portrait",
                                   "trophy",  "recipe",     "tiara",     "telescope",
                                   "will",    "atlas",      "chess set", "wedding cake"};
constexpr std::array witness_names{"Zara",  "Yusuf", "Xenia", "Walter",  "Vera",  "Umar",
                                   "Tessa", "Simon", "Rosa",  "Quentin", "Priya", "Oscar"};

/// A plot with words put to it.
struct Tale {
  std::string stolen;
  Texts attributes;
  Texts witnesses;
  std::vector<Texts> suspects;
  std::vector<SpokenLine> lines;

  std::string title() const { return "The case of the missing " + stolen; }
};

Tale tell(Plot plot, const WhodunitOptions& options, Random& random) {
  const int count = static_cast<int>(options.sizes.size());
  const Puzzle words =
      draw_declarations(load_theme("manor").value.value(), std::ranges::max(options.sizes), count, random);
  const std::span<const Category> attributes = std::span(words.categories).subspan(1);
  Tale tale{.stolen = random.pick(stolen_things), .lines = std::move(plot.lines)};
  for (int i = 0; i < count; ++i) {
    tale.attributes.push_back(attributes[i].name);
    tale.witnesses.push_back(i < std::ssize(witness_names) ? witness_names[i]
                                                           : fmt::format("Witness {}", i + 1));
  }
  for (const Suspect& suspect : plot.suspects) {
    Texts& cells = tale.suspects.emplace_back();
    for (int i = 0; i < count; ++i) cells.push_back(attributes[i].items[suspect[i]].name);
  }
  return tale;
}

std::string spoken_words(const Tale& tale, const SpokenLine& line) {
  const auto earlier = std::span(tale.lines.data(), &line);
  if (!line.knows) {
    const bool has_spoken = std::ranges::count(earlier, line.witness, &SpokenLine::witness) > 0;
    return has_spoken ? "I still don't know." : "I don't know who did it.";
  }
  // "Now" would tell the reader that the witness did not know before, which the puzzle does not say.
  return std::ranges::any_of(earlier, &SpokenLine::knows) ? "I know too." : "I know who did it.";
}

std::string transcript_line(const Tale& tale, const SpokenLine& line) {
  return fmt::format("{}: {}", tale.witnesses[line.witness], spoken_words(tale, line));
}

std::string source_list(Texts names) {
  for (std::string& name : names) name = name_source(name);
  return english::joined(names, ", ");
}

std::string source_of(const Tale& tale) {
  const std::string attributes = source_list(tale.attributes);
  std::string text = fmt::format("puzzle \"{}\"\n\ncandidates {}\n", tale.title(), attributes);
  for (const Texts& suspect : tale.suspects) text += fmt::format("  {}\n", source_list(suspect));
  text += "end\n\n";
  for (std::size_t i = 0; i < tale.witnesses.size(); ++i)
    text += fmt::format("{} sees {}\n", tale.witnesses[i], name_source(tale.attributes[i]));
  text += '\n';
  for (const SpokenLine& line : tale.lines) {
    text += fmt::format("{} {} as \"{}\"\n", tale.witnesses[line.witness],
                        line.knows ? "knows" : "doesn't know", transcript_line(tale, line));
  }
  return text + fmt::format("\nask {}\n", attributes);
}

std::string story_of(const Tale& tale) {
  std::vector<Texts> table{tale.attributes};
  table.insert(table.end(), tale.suspects.begin(), tale.suspects.end());
  std::string text = fmt::format(
      "{}\n\nThe {} has been stolen from the manor. The thief is one of these {} suspects:\n\n{}\n",
      tale.title(), tale.stolen, english::number_word(static_cast<int>(tale.suspects.size())),
      text_table(table));
  for (std::size_t i = 0; i < tale.witnesses.size(); ++i) {
    text += fmt::format("{} knows only the thief's {}.\n", tale.witnesses[i], tale.attributes[i]);
  }
  text +=
      "\nAll this is common knowledge among the witnesses, who reason perfectly and never lie.\n"
      "They speak in turn, and each hears the others:\n\n";
  for (const SpokenLine& line : tale.lines) text += fmt::format("{}\n", transcript_line(tale, line));
  return text + fmt::format("\nWho stole the {}?\n", tale.stolen);
}

}  // namespace

Whodunit generate_whodunit(const WhodunitOptions& options, Random& random, const Context& context) {
  const Tale tale = tell(find_plot(options, random, context), options, random);
  Whodunit whodunit{.source = source_of(tale), .story = story_of(tale)};
  // The proof starts from the text, so that it covers what the reader is given.
  whodunit.puzzle = compile(std::make_shared<const Source>("whodunit", whodunit.source)).value.value();
  SolveResult result = solve(play_dialogue(whodunit.puzzle, context).puzzle, context);
  if (result.status != Status::unique) throw std::logic_error("a whodunit failed its proof of uniqueness");
  whodunit.solution = std::move(result.solutions[0]);
  return whodunit;
}

}  // namespace cluec
