#include "runtime/cli/play_game.h"

#include <cctype>
#include <cstdio>

#include "grammar/text/formatted.h"
#include "runtime/report/strategy_report.h"

namespace cluec {
namespace {

/// A line, in lower case and without spaces or punctuation.
std::string read_reply(Session& session) {
  const auto while_someone_types = session.status().pause(true);
  constexpr std::size_t longest = 16;
  std::string reply;
  int c = std::getchar();
  if (c == EOF) throw CannotBeMet("the input ended before the card was found");
  for (; c != EOF && c != '\n'; c = std::getchar()) {
    if (std::isalnum(c) != 0 && reply.size() < longest) reply += static_cast<char>(std::tolower(c));
  }
  return reply;
}

}  // namespace

void play_game(const Game& game, const QuestionTree& tree, Session& session) {
  session.write("Think of a card. Answer y or n, or b to go back.\n");
  std::vector<int> path{0};
  while (!tree[path.back()].is_leaf()) {
    const int node = path.back();
    session.write(formatted("{}. {} ", path.size(), question_label(game, tree[node].index)));
    session.flush();
    const std::string reply = read_reply(session);
    if (reply == "y" || reply == "yes") {
      path.push_back(after_yes(node));
    } else if (reply == "n" || reply == "no") {
      path.push_back(after_no(tree, node));
    } else if (reply == "b" || reply == "back") {
      if (path.size() > 1) path.pop_back();
    } else {
      session.write("Please answer y or n, or b to go back.\n");
    }
  }
  session.write(formatted("\nYour card is {}.\n", card_label(game.cards[tree[path.back()].index])));
}

}  // namespace cluec
