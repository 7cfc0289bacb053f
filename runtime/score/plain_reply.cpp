#include "runtime/score/plain_reply.h"

#include <algorithm>
#include <memory>
#include <unordered_set>

#include "runtime/support/json.h"

namespace cluec::scoring {
namespace {

/// Json copies what it hands out, so following any depth would take time that is not linear.
constexpr int deepest_json = 5;

/// Thinking that never ends has no answer.
std::string_view after_thinking(std::string_view reply) {
  for (const std::string tag : {"think>", "thinking>"}) {
    const std::string closing = "</" + tag;
    if (const std::size_t end = reply.rfind(closing); end != reply.npos)
      reply.remove_prefix(end + closing.size());
    reply = reply.substr(0, reply.find("<" + tag));
  }
  return reply;
}

template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size())))
    visit(text.substr(0, end = std::min(text.find('\n'), text.size())));
}

/// A line of a whodunit's list of suspects would be a fair answer, so one alone is kept.
std::string without_source(std::string_view reply, std::string_view source) {
  std::unordered_set<std::string_view> lines;
  for_each_line(source, [&](std::string_view line) { lines.insert(line); });
  std::string kept;
  int dropped = 0;
  for_each_line(reply, [&](std::string_view line) {
    const bool is_echo = !line.empty() && lines.contains(line);
    dropped += is_echo ? 1 : 0;
    if (!is_echo) kept.append(line).push_back('\n');
  });
  return dropped > 1 ? kept : std::string(reply);
}

bool opens_json(std::string_view text, std::size_t at) {
  if (text[at] != '{' && text[at] != '[') return false;
  const std::size_t next = text.find_first_not_of(" \t\r\n", at + 1);
  return next != text.npos &&
         (text[next] == '"' || (text[at] == '[' && (text[next] == '{' || text[next] == '[')));
}

/// The last stretch between balanced brackets that starts as JSON does.
std::string_view last_json(std::string_view text) {
  std::string_view last;
  std::size_t start = 0;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (depth == 0) {
      start = at;
      if (opens_json(text, at)) depth = 1;
    } else if (in_string) {
      if (byte == '\\') ++at;
      in_string = byte != '"' && byte != '\n';
      if (byte == '\n') depth = 0;  // No string of JSON has one, so that was something else.
    } else if (byte == '"') {
      in_string = true;
    } else if (byte == '{' || byte == '[') {
      ++depth;
    } else if ((byte == '}' || byte == ']') && --depth == 0) {
      last = text.substr(start, at + 1 - start);
    }
  }
  return last;
}

bool is_scalar(const Json& json) {
  return !json.is_array() && !json.is_object();
}

bool key_ends_with(Cue wanted, const std::string& key, const ReplyWords& words) {
  bool found = false;
  for_each_sentence(wanted == Cue::answer ? key + ":" : key, {}, [&](const TokenSentence& sentence) {
    for (std::span<const Token> rest = sentence.tokens; !rest.empty(); rest = rest.subspan(1)) {
      const Lexicon::Match cue = words.cues.match(rest);
      found = found || (cue.length == rest.size() && static_cast<Cue>(cue.meaning) == wanted);
    }
  });
  return found;
}

/// An object or a list of plain values makes one row, which starts with the key that it stands under.
void write_rows(const Json& json, const std::string& label, int depth, std::string& text) {
  if (is_scalar(json)) text += label + json.text() + "\n";
  if (is_scalar(json) || depth == deepest_json) return;
  std::vector<std::pair<std::string, Json>> members = json.fields();
  for (Json& element : json.elements()) members.emplace_back("", std::move(element));
  std::string row;
  for (const auto& [key, member] : members) {
    const std::string own_label = key.empty() ? "" : key + ": ";
    if (is_scalar(member)) row += own_label + member.text() + " | ";
    if (!is_scalar(member)) write_rows(member, own_label, depth + 1, text);
  }
  if (!row.empty()) text += "| " + label + row + "\n";
}

std::string written_out(const Json& json, const Task& task) {
  std::string text;
  for (const auto& [key, value] : json.fields()) {
    const bool holds_answer = key == "unknowns" && !task.grid_is_whole && !task.answer.empty();
    const bool holds_another = !text.empty() && value.is_string() && !value.text().empty() &&
                               key_ends_with(Cue::alternative, key, *task.words);
    if (holds_another) text += "or " + value.text() + "\n";
    if (!holds_answer && !key_ends_with(Cue::answer, key, *task.words)) continue;
    text += "<answer>";
    write_rows(value, "", 1, text);
    text += "</answer>\n";
  }
  if (text.empty()) write_rows(json, "", 0, text);
  return text;
}

}  // namespace

std::string plain_reply(std::string_view reply, const Task& task) {
  std::string text = without_source(after_thinking(reply), task.source);
  const std::string_view piece = last_json(text);
  if (piece.empty()) return text;
  const Checked<Json> json = Json::parse(std::make_shared<Source>("", std::string(piece)));
  if (json.value)
    text.replace(piece.data() - text.data(), piece.size(), "\n" + written_out(*json.value, task));
  return text;
}

}  // namespace cluec::scoring
