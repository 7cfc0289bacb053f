#include "runtime/generate/whodunit.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "compiler/compile.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/theme.h"
#include "runtime/generate/whodunit_plot.h"
#include "runtime/solve/solve.h"

namespace cluec {
namespace {

using Texts = std::vector<std::string>;

constexpr std::array stolen_things{"emerald", "manuscript", "violin",    "portrait",
                                   "trophy",  "recipe",     "tiara",     "telescope",
                                   "will",    "atlas",      "chess set", "wedding cake"};
constexpr std::array witness_names{"Zara",  "Yusuf", "Xenia", "Walter",  "Vera",  "Umar",
                                   "Tessa", "Simon", "Rosa",  "Quentin", "Priya", "Oscar"};

std::string_view spoken_words(const SpokenLine& line, std::span<const SpokenLine> earlier) {
  if (!line.knows) {
    const bool has_spoken = std::ranges::count(earlier, line.witness, &SpokenLine::witness) > 0;
    return has_spoken ? "I still don't know." : "I don't know who did it.";
  }
  // "Now" would tell the reader that the witness did not know before, which the puzzle does not say.
  return !earlier.empty() && earlier.back().knows ? "I know too." : "I know who did it.";
}

Tale tell(const Plot& plot, const WhodunitOptions& options, Random& random) {
  const int count = static_cast<int>(options.sizes.size());
  const Puzzle words =
      draw_declarations(load_theme("manor").value.value(), std::ranges::max(options.sizes), count, random);
  const std::span<const Category> attributes = std::span(words.categories).subspan(1);
  Tale tale{.stolen = random.pick(stolen_things)};
  for (int i = 0; i < count; ++i) {
    tale.attributes.push_back(attributes[i].name);
    tale.witnesses.push_back(i < std::ssize(witness_names) ? witness_names[i]
                                                           : formatted("Witness {}", i + 1));
  }
  for (const Suspect& suspect : plot.suspects) {
    Texts& cells = tale.suspects.emplace_back();
    for (int i = 0; i < count; ++i) cells.push_back(attributes[i].items[suspect[i]].name);
  }
  for (const SpokenLine& line : plot.lines) {
    tale.transcript.push_back(
        formatted("{}: {}", tale.witnesses[line.witness], spoken_words(line, {plot.lines.data(), &line})));
  }
  return tale;
}

std::string source_list(Texts names) {
  for (std::string& name : names) name = name_source(name);
  return joined(names, ", ");
}

std::string source_of(const Tale& tale, std::span<const SpokenLine> lines) {
  const std::string attributes = source_list(tale.attributes);
  std::string text = formatted("puzzle \"{}\"\n\ncandidates {}\n", tale.title(), attributes);
  for (const Texts& suspect : tale.suspects) text += formatted("  {}\n", source_list(suspect));
  text += "end\n\n";
  for (std::size_t i = 0; i < tale.witnesses.size(); ++i) {
    text += formatted("{0} sees {1} as \"{0} is told only the thief's {2}.\"\n", tale.witnesses[i],
                      name_source(tale.attributes[i]), tale.attributes[i]);
  }
  text += '\n';
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const SpokenLine& line = lines[i];
    text += formatted("{} {} as \"{}\"\n", tale.witnesses[line.witness],
                      line.knows ? "knows" : "doesn't know", tale.transcript[i]);
  }
  return text + formatted("\nask {}\n", attributes);
}

}  // namespace

Whodunit generate_whodunit(const WhodunitOptions& options, Random& random, const Context& context) {
  const Plot plot = find_plot(options, random, context);
  Whodunit whodunit{.tale = tell(plot, options, random)};
  whodunit.source = source_of(whodunit.tale, plot.lines);
  // The proof starts from the text, so that it covers what the reader is given.
  whodunit.puzzle = compile(std::make_shared<const Source>("whodunit", whodunit.source)).value.value();
  SolveResult result = solve(play_dialogue(whodunit.puzzle, context).puzzle, context);
  if (result.status != Status::unique) throw std::logic_error("a whodunit failed its proof of uniqueness");
  whodunit.solution = std::move(result.solutions[0]);
  return whodunit;
}

}  // namespace cluec
