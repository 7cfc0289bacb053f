// What the editor needs at each keystroke.
#include <map>
#include <utility>

#include "compiler/relations.h"
#include "grammar/lexer.h"
#include "grammar/limits.h"
#include "grammar/literal.h"
#include "runtime/studio/engine/call.h"

namespace cluec::studio {
namespace {

/// Gathers [from, to, style], with places counted in UTF-16 units as JavaScript counts them.
class Styles {
 public:
  explicit Styles(std::string_view text) : text_(text) {}

  /// Spans must come in order.
  void add(std::size_t begin, std::size_t end, std::string_view style) {
    if (style.empty()) return;
    Json entry = Json::array();
    entry.push(units_before(begin));
    entry.push(units_before(end));
    list_.push(std::move(entry.push(style)));
  }

  Json list() && { return std::move(list_); }

 private:
  std::size_t units_before(std::size_t offset) {
    for (; bytes_ < offset; ++bytes_) {
      const auto byte = static_cast<unsigned char>(text_[bytes_]);
      const bool continues = (byte & 0xC0) == 0x80;
      if (!continues) units_ += byte >= 0xF0 ? 2 : 1;
    }
    return units_;
  }

  std::string_view text_;
  std::size_t bytes_ = 0;
  std::size_t units_ = 0;
  Json list_ = Json::array();
};

/// A keyword that counts only in its own place is a plain word elsewhere, and has no style.
std::string_view style_of(const Token& token, bool starts_line, const Token& next) {
  using enum TokenKind;
  if (token.kind == quoted || token.kind == unclosed || token.kind == bad_escape) return "text";
  if (token.kind == number) return starts_line && (token.has_stop || next.kind == close) ? "label" : "number";
  if (token.kind == is || token.kind == are || is_relation(token.kind)) return "relation";
  if (is_reserved(token.kind)) return "keyword";
  if (token_sets::operators.has(token.kind)) return "relation";
  if (is_function(token.keyword) && next.kind == open) return "relation";
  if ((token.keyword == every || token.keyword == some) && starts_name(next.kind)) return "keyword";
  const bool is_subject = next.kind == is || is_relation(next.kind) || is_comparison(next.kind);
  const bool can_declare = token_sets::line_keywords.has(token.keyword) || token.keyword == end;
  return starts_line && can_declare && !is_subject ? "declaration" : "";
}

Json styles_json(std::string_view text) {
  Styles styles(text);
  Lexer lexer(text, relation_spellings());
  Token last{.kind = TokenKind::line_break};
  for (Token token = lexer.next(); last.kind != TokenKind::finish;) {
    // The lexer skips only spaces and comments.
    const std::size_t comment = text.substr(0, token.span.begin).find('#', last.span.end);
    if (comment != std::string_view::npos) styles.add(comment, token.span.begin, "comment");
    const Token next = lexer.next();
    styles.add(token.span.begin, token.span.end, style_of(token, last.kind == TokenKind::line_break, next));
    last = std::exchange(token, next);
  }
  return std::move(styles).list();
}

/// Each name as it must be written, and the name of what it belongs to.
using Names = std::map<std::string, std::string>;

void gather_names(const SyntaxTree& tree, const Syntax& part, const std::string& owner, Names& names) {
  using enum Syntax::Kind;
  if (part.kind == name || part.kind == quoted) {
    names.try_emplace(name_source(tree.text(part), relation_spellings()), owner);
  } else if (part.kind == call || part.kind == numbered) {
    gather_names(tree, part.operands[0], owner, names);
  } else if (part.kind == list) {
    for (const Syntax& cell : part.operands) gather_names(tree, cell, owner, names);
  }
}

Json names_json(const SyntaxTree& tree) {
  using enum SyntaxLine::Kind;
  Names names;
  for (const SyntaxLine& line : tree.lines) {
    const bool lists_values = line.declares_category() || line.kind == set || line.kind == cycle ||
                              line.kind == unknown || line.kind == given || line.kind == candidates;
    const bool declares_names =
        lists_values || line.kind == flag || line.kind == group || line.kind == define || line.kind == sees;
    if (!declares_names) continue;
    for (const Syntax& part : line.names()) gather_names(tree, part, "", names);
    if (!lists_values || line.broken) continue;
    const std::string owner = line.names().size() == 1 ? tree.text(line.names()[0]) : "";
    for (const Syntax& part : line.values()) gather_names(tree, part, owner, names);
  }
  Json list = Json::array();
  for (const auto& [name, owner] : names) list.push(Json::object({{"name", name}, {"owner", owner}}));
  return list;
}

/// Empty unless there is just one. A book has several.
std::string title_of(const SyntaxTree& tree) {
  std::vector<std::string> titles;
  for (const SyntaxLine& line : tree.lines) {
    if (line.kind == SyntaxLine::Kind::title && !line.broken) titles.push_back(tree.text(line.values()[0]));
  }
  return titles.size() == 1 ? titles[0] : "";
}

}  // namespace

Json decode(const Call& call) {
  std::string bytes;
  const std::string digits = call.text("hex");
  for (std::size_t at = 0; at < digits.size(); at += 2)
    bytes += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
  return call.ending.need(app::source_of({call.text("name"), bytes}, max_file_mebibytes, {}))->text();
}

Json highlight(const Call& call) {
  const SourcePtr source = call.ending.need(app::source_of(call.input(), max_file_mebibytes, {}));
  const SyntaxTree tree = parse_puzzle(source, relation_spellings()).tree;
  return Json::object(
      {{"styles", styles_json(source->text())}, {"names", names_json(tree)}, {"title", title_of(tree)}});
}

Json format(const Call& call) {
  return call.ending.need(app::format(call.input(), call.host())).text;
}

}  // namespace cluec::studio
