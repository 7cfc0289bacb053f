#include "runtime/generate/tale_words.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "grammar/text/text.h"

namespace cluec {
namespace {

// The order is part of what a seed gives.
constexpr std::array loot_keys{"loot.emerald", "loot.manuscript", "loot.violin",    "loot.portrait",
                               "loot.trophy",  "loot.recipe",     "loot.tiara",     "loot.telescope",
                               "loot.will",    "loot.atlas",      "loot.chess_set", "loot.wedding_cake"};

std::vector<std::string> declared_name_keys(const Puzzle& puzzle) {
  std::vector<std::string> keys;
  for (const Category& category : puzzle.categories) {
    keys.push_back(name_key(category.name));
    for (const Value& item : category.items) keys.push_back(name_key(item.name));
  }
  return keys;
}

}  // namespace

Theft draw_theft(const words::Phrasebook& book, std::string_view story_key, int suspects, Random& random) {
  const words::Text loot = book.say(random.pick(loot_keys));
  const std::uint64_t variant = random.next();
  return {book.say("theft.title", {{"loot", loot}}, variant).plain,
          book.say(story_key, {{"loot", loot}, {"n", suspects}}, variant).plain,
          book.say("theft.question", {{"loot", loot}}).plain};
}

std::vector<std::string> draw_names(const words::Phrasebook& book, int count, const Puzzle& puzzle,
                                    Random& random) {
  const std::span<const std::string_view> listed = book.words("tale.names");
  const std::vector<std::string> taken = declared_name_keys(puzzle);
  std::vector<int> drawn(listed.size());
  std::iota(drawn.begin(), drawn.end(), 0);
  if (!taken.empty())
    std::erase_if(drawn, [&](int index) { return std::ranges::count(taken, name_key(listed[index])) > 0; });
  random.shuffle(drawn);
  drawn.resize(std::min<std::size_t>(drawn.size(), count));
  std::ranges::sort(drawn);

  std::vector<std::string> names;
  names.reserve(count);
  for (const int index : drawn) names.emplace_back(listed[index]);
  while (std::ssize(names) < count)
    names.push_back(book.say("tale.numbered_name", {{"n", names.size() + 1}}).plain);
  return names;
}

std::vector<Phrase> phrases_of(const words::Text& name) {
  std::vector<Phrase> phrases;
  phrases.reserve(name.forms.size());
  for (const words::Text::Form& form : name.forms) phrases.push_back({std::string(form.name), form.text});
  return phrases;
}

}  // namespace cluec
