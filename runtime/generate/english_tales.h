#pragma once

#include "grammar/text/formatted.h"
#include "runtime/generate/theme.h"

// The words of liars' puzzles and mysteries.
namespace cluec {

struct Island {
  std::string title = "Knights and knaves";
  std::vector<std::string> story;
  std::string islander = "islander";
  std::string role = "role";
  std::vector<std::string> names;
  std::string knight = "knight";
  std::string knave = "knave";
  std::string spy = "spy";
  std::vector<Phrase> role_phrases;
};

inline Island draw_island(std::string_view, int people, Random& wording) {
  const Puzzle drawn = draw_declarations(*load_theme("houses").value, people, 1, wording);
  Island island;
  for (const Value& person : drawn.categories[1].items) island.names.push_back(person.name);
  return island;
}

}  // namespace cluec
