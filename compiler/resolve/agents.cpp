#include "compiler/resolve/agents.h"

#include "compiler/lowering/wording.h"
#include "compiler/write_source.h"
#include "grammar/advice.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {

int Agents::introduce(const std::string& name) {
  std::vector<std::string>& agents = resolution_.puzzle.agents;
  const auto [entry, is_new] = indexes_.try_emplace(name_key(name), static_cast<int>(agents.size()));
  if (is_new) agents.push_back(name);
  return entry->second;
}

bool Agents::has(const std::string& name) const {
  return indexes_.contains(name_key(name));
}

int Agents::find(const std::string& name, Span span) const {
  const auto found = indexes_.find(name_key(name));
  if (found == indexes_.end()) fail_as_unknown(name, span);
  return found->second;
}

void Agents::fail_as_unknown(const std::string& name, Span span) const {
  const std::string key = name_key(name);
  for (const SyntaxLine& line : tree_.lines) {
    if (line.span.begin < span.begin || line.kind != SyntaxLine::Kind::sees || line.names().empty()) continue;
    if (name_key(tree_.text(line.names()[0])) != key) continue;
    throw TermError(
        span,
        formatted("{} is not introduced until line {}", code(name), tree_.source->line_at(line.span.begin)),
        formatted("move that line up, or put {} before this one", code(name_source(name) + " sees nothing")));
  }
  if (resolution_.problems.may_be_lost(name)) throw Abandoned{};
  if (key == "i")
    throw TermError(span, "`I` means the speaker, so it can only be used after `says`",
                    "name the agent, or write `Ann says I …`");
  std::string help = did_you_mean(name, resolution_.puzzle.agents);
  if (help.empty() && key.find(' ') != std::string::npos) help = english_help(name);
  if (help.empty()) {
    help = formatted("introduce the agent first, with {} or {}", code(name_source(name) + " sees …"),
                     code(name_source(name) + " sees nothing"));
  }
  throw TermError(span, formatted("unknown agent {}", code(name)), help);
}

void Agents::note_knowledge(int line) {
  if (!opening_) opening_ = {line, static_cast<int>(resolution_.puzzle.agents.size())};
}

std::optional<int> Agents::opening_before(int line) const {
  return opening_ && opening_->line < line ? std::optional(opening_->line) : std::nullopt;
}

void Agents::require_at_opening(int agent, Span span) const {
  if (!opening_ || agent < opening_->agent_count) return;
  const std::string& name = resolution_.puzzle.agents[agent];
  throw TermError(
      span,
      formatted("this is judged at the opening, just before line {}, but {} is introduced later",
                opening_->line, code(name)),
      formatted("move the first {} line above line {}", code(name_source(name) + " sees"), opening_->line));
}

}  // namespace cluec
