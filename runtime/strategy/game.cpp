#include "runtime/strategy/game.h"

#include <string_view>
#include <unordered_map>

#include "grammar/text/text.h"

namespace cluec {
namespace {

std::string_view answer_bytes(const Card& card) {
  return {reinterpret_cast<const char*>(card.yes.data()), card.yes.size() * sizeof(int)};
}

}  // namespace

bool remove_card(Game& game, const std::string& name) {
  const std::string key = name_key(name);
  return std::erase_if(game.cards, [&](const Card& card) { return name_key(card.names[0]) == key; }) > 0;
}

void merge_look_alikes(Game& game) {
  std::unordered_map<std::string_view, Card*> first_with_answers(game.cards.size());
  for (Card& card : game.cards) {
    const auto [first, is_new] = first_with_answers.emplace(answer_bytes(card), &card);
    if (is_new) continue;
    for (std::string& name : card.names) first->second->names.push_back(std::move(name));
    card.names.clear();
  }
  std::erase_if(game.cards, [](const Card& card) { return card.names.empty(); });
}

}  // namespace cluec
