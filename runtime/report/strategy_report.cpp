#include "runtime/report/strategy_report.h"

#include <algorithm>
#include <cmath>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"
#include "runtime/report/text_table.h"
#include "runtime/strategy/bounds.h"
#include "runtime/support/json.h"

namespace cluec {
namespace {

/// Past this depth, indentation would fill the screen.
constexpr int deepest_outline = 24;

double mean_of(const Game& game, std::int64_t total) {
  return static_cast<double>(total) / game.card_count();
}

std::string counted(std::int64_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string node_label(const Game& game, const TreeNode& node) {
  return node.is_leaf() ? card_label(game.cards[node.index]) : question_label(game, node.index);
}

void write_outline(const Game& game, const QuestionTree& tree, int node, const std::string& margin,
                   std::string& text) {
  text += node_label(game, tree[node]) + "\n";
  if (tree[node].is_leaf()) return;
  text += margin + "├─ yes: ";
  write_outline(game, tree, after_yes(node), margin + "│  ", text);
  text += margin + "└─ no: ";
  write_outline(game, tree, after_no(tree, node), margin + "   ", text);
}

/// Numbered questions that send the reader on, as in a naturalist's key.
std::string numbered_key(const Game& game, const QuestionTree& tree) {
  std::vector<int> numbers(tree.size());
  for (int node = 0, next = 1; node < std::ssize(tree); ++node)
    numbers[node] = tree[node].is_leaf() ? 0 : next++;
  const auto outcome = [&](int node) {
    return tree[node].is_leaf() ? node_label(game, tree[node]) : formatted("go to {}", numbers[node]);
  };
  std::string text;
  for (int node = 0; node < std::ssize(tree); ++node) {
    if (tree[node].is_leaf()) continue;
    text += formatted("{}. {}  yes: {}  no: {}\n", numbers[node], node_label(game, tree[node]),
                      outcome(after_yes(node)), outcome(after_no(tree, node)));
  }
  return text;
}

std::string tree_text(const Game& game, const Strategy& strategy) {
  if (strategy.depths.worst > deepest_outline) return numbered_key(game, strategy.tree);
  std::string text;
  write_outline(game, strategy.tree, 0, "", text);
  return text;
}

std::string comparison_table(const Game& game, const Strategy& strategy) {
  std::vector<std::vector<std::string>> rows{
      {"questions for " + counted(game.card_count(), "card"), "least", "mean", "greatest"}};
  const auto add_row = [&](const char* name, const Depths& depths) {
    rows.push_back({name, std::to_string(depths.least), formatted("{:.2f}", mean_of(game, depths.total)),
                    std::to_string(depths.worst)});
  };
  if (strategy.goal != Goal::greedy) add_row("this tree", strategy.depths);
  add_row(strategy.goal == Goal::greedy ? "this tree (greedy)" : "greedy", strategy.greedy);
  rows.push_back({"information bound", "", formatted("{:.2f}", std::log2(game.card_count())),
                  std::to_string(halving_worst(game.card_count()))});
  return text_table(rows);
}

std::string optimality_text(const Game& game, const Strategy& strategy) {
  if (strategy.goal == Goal::worst) {
    if (strategy.is_optimal())
      return formatted("The worst case is {}, and no tree does better.\n",
                       counted(strategy.cost(), "question"));
    return formatted(
        "This is the best tree found, and is not proved optimal. No tree has a worst case under {}.\n",
        strategy.lower_bound);
  }
  if (strategy.is_optimal()) return "No tree has a lower mean.\n";
  if (strategy.goal == Goal::greedy) return "Looking ahead may do better: try --goal mean or --goal worst.\n";
  return formatted(
      "This is the best tree found, and is not proved optimal. No tree has a mean under {:.2f}.\n",
      std::floor(mean_of(game, strategy.lower_bound * 100)) / 100);
}

std::string lookahead_text(const Strategy& strategy) {
  if (strategy.goal == Goal::greedy) return "";
  const bool is_worst = strategy.goal == Goal::worst;
  const std::int64_t saved = (is_worst ? strategy.greedy.worst : strategy.greedy.total) - strategy.cost();
  if (saved == 0) return strategy.is_optimal() ? "Looking ahead does not help: greedy does as well.\n" : "";
  return formatted("Looking ahead saves {} {}.\n", counted(saved, "question"),
                   is_worst ? "in the worst case" : "if each card is played once");
}

Json depths_json(const Game& game, const Depths& depths) {
  return Json::object({{"total", depths.total},
                       {"mean", mean_of(game, depths.total)},
                       {"least", depths.least},
                       {"worst", depths.worst}});
}

/// Written piece by piece, since a tree may be too deep for Json's recursion.
std::string tree_json(const Game& game, const QuestionTree& tree) {
  std::string text;
  std::vector<bool> past_yes;  // For each question that is still open.
  for (const TreeNode& node : tree) {
    if (!node.is_leaf()) {
      text += R"({"question":)" + Json(game.questions[node.index]).dump() + R"(,"yes":)";
      past_yes.push_back(false);
      continue;
    }
    text += R"({"names":)" + Json(game.cards[node.index].names).dump() + "}";
    for (; !past_yes.empty() && past_yes.back(); past_yes.pop_back()) text += '}';
    if (past_yes.empty()) break;
    past_yes.back() = true;
    text += R"(,"no":)";
  }
  return text;
}

/// Graphviz reads both backslash escapes and HTML entities in a label, and refuses a very long one.
std::string dot_string(std::string_view label) {
  constexpr int most_characters = 300;
  std::string text = "\"";
  for (int count = 0; !label.empty() && count < most_characters; ++count) {
    const Character next = character_at(label, 0);
    if (next.code == '"' || next.code == '\\') text += '\\';
    text += label.substr(0, next.length);
    if (next.code == '&') text += "amp;";
    label.remove_prefix(next.length);
  }
  return text + (label.empty() ? "\"" : "…\"");
}

std::string names_text(const Game& game) {
  if (game.name_column.empty()) return "";
  return formatted("The cards go by the column `{}`.\n", printable(abridged(game.name_column)));
}

}  // namespace

std::string question_label(const Game& game, int question) {
  const std::string& text = game.questions[question];
  return printable(text) + (text.ends_with('?') ? "" : "?");
}

std::string card_label(const Card& card) {
  constexpr std::size_t most_names = 12;
  if (card.names.size() <= most_names) return printable(join_words(card.names, "or"));
  std::vector<std::string> names(card.names.begin(), card.names.begin() + most_names - 1);
  names.push_back(formatted("{} others", card.names.size() - names.size()));
  return printable(join_words(names, "or"));
}

std::string strategy_text(const Game& game, const Strategy& strategy) {
  return tree_text(game, strategy) + "\n" + comparison_table(game, strategy) + "\n" + names_text(game) +
         optimality_text(game, strategy) + lookahead_text(strategy);
}

std::string strategy_json(const Game& game, const Strategy& strategy) {
  Json summary = Json::object({{"candidates", game.card_count()}});
  for (auto& [key, value] : depths_json(game, strategy.depths).fields()) summary.set(key, std::move(value));
  summary.set("optimal", strategy.is_optimal());
  summary.set("lower_bound", strategy.lower_bound);
  summary.set("information_bound", std::log2(game.card_count()));
  summary.set("greedy", depths_json(game, strategy.greedy));
  if (!game.name_column.empty()) summary.set("name_column", game.name_column);
  std::string text = summary.dump();
  text.back() = ',';
  return text + R"("tree":)" + tree_json(game, strategy.tree) + "}\n";
}

std::string strategy_dot(const Game& game, const Strategy& strategy) {
  std::string text = formatted(R"(digraph strategy {{
  graph [rankdir=LR, nodesep=0.12, ranksep=0.25, fontname=Helvetica, labelloc=t,
         label="{}: {:.2f} questions on average, and at most {}"]
  node [shape=box, style="rounded,filled", color="#9aa7b8", fillcolor="#eaf1fb", height=0.3, fontname=Helvetica, fontsize=12]
  edge [arrowsize=0.6, color="#667085", fontname=Helvetica, fontsize=10]
)",
                               counted(game.card_count(), "card"), mean_of(game, strategy.depths.total),
                               strategy.depths.worst);
  const QuestionTree& tree = strategy.tree;
  for (int node = 0; node < std::ssize(tree); ++node) {
    text += formatted("  n{} [label={}{}]\n", node, dot_string(node_label(game, tree[node])),
                      tree[node].is_leaf() ? R"(, style=filled, color="#c9a94d", fillcolor="#fff4d1")" : "");
    if (tree[node].is_leaf()) continue;
    text += formatted("  n{0} -> n{1} [label=yes]\n  n{0} -> n{2} [label=no, style=dashed]\n", node,
                      after_yes(node), after_no(tree, node));
  }
  return text + "}\n";
}

}  // namespace cluec
