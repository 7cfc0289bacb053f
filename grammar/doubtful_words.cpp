#include "grammar/doubtful_words.h"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>

#include "grammar/limits.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using T = TokenKind;

bool is_quantifier(const Token& token) {
  return token.kind == T::every || token.kind == T::some;
}

class WordSettler {
 public:
  WordSettler(TokenLine& line, DeclaredNames& names) : line_(line), names_(names) {}

  void settle() {
    Token* token = line_.tokens.data();
    if (token->keyword == T::language && is_language_line(token)) token->kind = T::language;
    for (; token->kind != T::finish; ++token) {
      if (token->kind == T::in) {
        find_where(token + 1);
      } else if (token->kind == T::minus) {
        if (is_sign_of_item(token)) token->kind = T::word;
      } else if (token->kind == T::word) {
        if (is_relation(token->keyword) && acts_as_relation(token)) token->kind = token->keyword;
      } else if (is_quantifier(*token)) {
        if (starts_variable_of_count(token)) token->kind = T::word;
      } else if (is_function(token->kind) && is_declared_call(token)) {
        token->kind = T::word;
      }
    }
  }

 private:
  bool is_language_line(const Token* keyword) {
    const Token* code = keyword + 1;
    if (!starts_name(code->kind) || is_relation(code->keyword)) return false;
    const Token* after = code[1].kind == T::stop ? code + 2 : code + 1;
    return after->kind == T::finish && !names_.has(line_.text(*keyword, *code));
  }

  /// The first `where` after the list's name starts the filter, unless a longer name is declared.
  void find_where(Token* list) {
    constexpr int most_tries = 8;
    Token* where = nullptr;
    Token* token = list;
    for (int tries = 0; (starts_name(token->kind) || token->kind == T::dots) && tries < most_tries; ++token) {
      if (token == list || token->keyword != T::where) continue;
      ++tries;
      if (where == nullptr || names_.has(line_.text(*list, token[-1]))) where = token;
    }
    if (where != nullptr && !names_.has(line_.text(*list, token[-1]))) where->kind = T::where;
  }

  bool acts_as_relation(const Token* token) {
    const bool has_subject =
        line_.follows_name_word(token) ||
        (token > line_.after_label() && (token[-1].kind == T::quoted || token[-1].kind == T::close));
    if (!has_subject && token[1].kind != T::open) return false;
    return !names_.has_word(line_.text(*token)) && !is_bound(*token);
  }

  /// `count(some day in week: …)` counts a variable called `some day`, unless `day` is used by itself.
  bool starts_variable_of_count(const Token* word) {
    if (word - line_.first() < 2 || word[-1].kind != T::open || word[-2].kind != T::count) return false;
    if (!starts_name(word[1].kind)) return false;
    const std::string variable = name_key(line_.text(word[1]));
    int depth = 1;
    for (const Token* token = word + 2; token->kind != T::finish && depth > 0 && depth <= max_nesting;
         ++token) {
      if (token->kind == T::open) ++depth;
      if (token->kind == T::close) --depth;
      if (token[-1].kind != word->kind && name_key(line_.text(*token)) == variable) return false;
    }
    return true;
  }

  /// A call that binds variables is always the built-in one.
  bool is_declared_call(const Token* token) {
    if (token[1].kind != T::open) return false;
    const Token* inside = token + 2;
    while (starts_name(inside->kind)) ++inside;
    return inside->kind != T::in && names_.takes_arguments(line_.text(*token));
  }

  bool is_sign_of_item(const Token* minus) {
    if (!is_name_word(minus[1].kind) || minus->span.end != minus[1].span.begin) return false;
    const bool follows_quotes = minus != line_.first() && minus[-1].kind == T::quoted;
    const Token* first = follows_quotes ? minus - 1 : line_.start_of_name_before(minus);
    return first != minus && names_.is_only_category(line_.text(*first, minus[-1])) && !is_bound(minus[-1]);
  }

  /// Whether the word is in the name of a variable on this line.
  bool is_bound(const Token& word) {
    if (!bound_words_) {
      bound_words_.emplace();
      for (const Token* token = line_.first(); token != line_.last(); ++token) {
        if (token->kind != T::in) continue;
        for (const Token* part = line_.start_of_name_before(token); part != token; ++part) bind(*part);
      }
      if (line_.first()->keyword == T::define) bind_parameters();
    }
    return bound_words_->contains(name_key(line_.text(word)));
  }

  void bind_parameters() {
    const Token* colon = std::ranges::find(line_.first(), line_.last(), T::colon, &Token::kind);
    if (colon != line_.last())
      std::for_each(line_.first() + 1, colon, [&](const Token& part) { bind(part); });
  }

  void bind(const Token& word) { bound_words_->insert(name_key(line_.text(word))); }

  TokenLine& line_;
  DeclaredNames& names_;
  std::optional<std::unordered_set<std::string>> bound_words_;
};

}  // namespace

void settle_doubtful_words(TokenLine& line, DeclaredNames& names) {
  WordSettler(line, names).settle();
}

}  // namespace cluec
