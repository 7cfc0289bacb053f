#include "grammar/line_reader.h"

#include <algorithm>
#include <optional>

#include "grammar/doubtful_words.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using T = TokenKind;

/// Whether a line that ends in this goes on. In a list of names, the `+` of `B+` is a fault of its own line.
bool wants_more(TokenKind kind, bool in_list) {
  using namespace token_sets;
  static constexpr TokenSet in_names = separators | TokenSet{T::equal};
  static constexpr TokenSet in_statements = separators | operators | connectives | TokenSet{T::then, T::mod};
  return (in_list ? in_names : in_statements).has(kind);
}

bool is_at_end(Lexer ahead) {
  if (ahead.next_after(T::line_break).kind != T::end) return false;
  const TokenKind after = ahead.next().kind;
  return after == T::line_break || after == T::finish;
}

/// Whether a line that starts with `first` cannot be the rest of a statement.
bool starts_afresh(const Token& first, Lexer rest, TokenKind before) {
  if (first.kind == T::finish) return true;
  Token token = rest.next();
  if (first.kind == T::number && ends_value(before)) {
    return starts_name(token.kind == T::close ? rest.next().kind : first.has_stop ? token.kind : T::finish);
  }
  if (!token_sets::list_keywords.has(first.keyword) || !starts_name(token.kind)) return false;
  while (starts_name(token.kind) || token.kind == T::comma) token = rest.next();
  return token.kind == T::colon && before != T::in;
}

/// Keeps a parenthesis that is never closed from swallowing the rest of the file. The statement is then taken
/// to end at the first line break that parts two values, as only a name broken over lines does that.
class LikelyEnd {
 public:
  void forget() { *this = {}; }

  void note(const Lexer& lexer, std::size_t token_count) {
    if (count_++ > 0) return;
    lexer_ = lexer;
    token_count_ = token_count;
  }

  bool is_beyond_doubt() const { return count_ > 50; }

  void go_back(Lexer& lexer, std::vector<Token>& tokens) const {
    if (!lexer_) return;
    lexer = *lexer_;
    tokens.resize(token_count_);
  }

 private:
  std::optional<Lexer> lexer_;
  std::size_t token_count_ = 0;
  int count_ = 0;
};

/// Whether an unfinished statement goes on after the line break that was just read.
bool goes_on(const Lexer& lexer, const std::vector<Token>& tokens, LikelyEnd& likely_end) {
  Lexer ahead = lexer;
  const TokenKind before = tokens.back().kind;
  const Token first = ahead.next_after(before);
  if (starts_afresh(first, ahead, before)) return false;
  const bool ends_clause =
      ends_value(before) || before == T::knows || before == T::postfix_relation || before == T::stop;
  if (ends_clause && starts_name(first.kind)) likely_end.note(lexer, tokens.size());
  return !likely_end.is_beyond_doubt();
}

int label_length(const TokenLine& line) {
  const Token* digits = line.first();
  if (digits->kind != T::number || !std::ranges::all_of(line.text(*digits), is_digit)) return 0;
  return digits[1].kind == T::close ? 2 : digits->has_stop ? 1 : 0;
}

}  // namespace

bool LineReader::read(TokenLine& line, bool is_row) {
  line.source = text_;
  line.relations = relations_;
  line.tokens.clear();
  LikelyEnd likely_end;
  int depth = 0;
  bool in_list = is_row;
  bool has_expressions = false;
  for (Token token = lexer_.next_after(T::line_break); token.kind != T::finish;) {
    line.tokens.push_back(token);
    if (token.kind == T::open) ++depth;
    if (token.kind == T::close && depth > 0 && --depth == 0) likely_end.forget();
    has_expressions |= token.kind == T::in || line.tokens[0].keyword == T::define;
    in_list |= token.kind == T::colon && !has_expressions;
    const bool may_go_on = (depth > 0 && !in_list) || wants_more(token.kind, in_list);
    token = lexer_.next();
    if (token.kind != T::line_break) continue;
    if (!may_go_on || (is_row && is_at_end(lexer_)) || !goes_on(lexer_, line.tokens, likely_end)) break;
    token = lexer_.next_after(line.tokens.back().kind);
  }
  if (line.tokens.empty()) return false;
  likely_end.go_back(lexer_, line.tokens);
  const std::uint32_t last = line.tokens.back().span.end;
  line.tokens.push_back({{last, last}, T::finish});
  line.label_length = label_length(line);
  if (names_ != nullptr && !is_row) settle_doubtful_words(line, *names_);
  return true;
}

}  // namespace cluec
