#include "grammar/token.h"

#include <array>

#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using T = TokenKind;

// clang-format off
constexpr auto all_keywords = std::to_array<Keyword>({
    {"category", T::category}, {"positions", T::positions}, {"circle", T::circle}, {"group", T::group},
    {"phrase", T::phrase}, {"unknown", T::unknown}, {"puzzle", T::puzzle}, {"flag", T::flag},
    {"candidates", T::candidates}, {"ask", T::ask}, {"expect", T::expect}, {"repeat", T::repeat},
    {"end", T::end}, {"from", T::from}, {"step", T::step}, {"times", T::times}, {"nothing", T::nothing},
    {"every", T::every}, {"some", T::some},
    {"abs", T::abs}, {"min", T::min}, {"max", T::max}, {"count", T::count}, {"idx", T::idx},
    {"distance", T::distance}, {"offset", T::offset},
    {"is", T::is}, {"are", T::are}, {"not", T::not_}, {"and", T::and_}, {"or", T::or_}, {"xor", T::xor_},
    {"iff", T::iff}, {"if", T::if_}, {"then", T::then}, {"either", T::either}, {"neither", T::neither},
    {"nor", T::nor}, {"of", T::of}, {"by", T::by}, {"in", T::in}, {"as", T::as}, {"mod", T::mod},
    {"says", T::says}, {"sees", T::sees}, {"knows", T::knows}, {"know", T::knows}, {"knew", T::knew},
    {"doesn't", T::does_not}, {"don't", T::does_not}, {"didn't", T::did_not}, {"that", T::that},
    {"whether", T::whether},
    {"pool", T::pool, true}, {"set", T::set, true}, {"cycle", T::cycle, true}, {"given", T::given, true},
    {"define", T::define, true}, {"story", T::story, true}, {"setup", T::setup, true},
    {"language", T::language, true}, {"where", T::where, true},
});
// clang-format on

// Every word of a file is looked up, so the keywords are hashed, with linear probing, at compile time.
constexpr std::size_t slot_count = 256;

constexpr std::size_t slot_of(std::string_view text) {
  return (static_cast<unsigned char>(text.front()) * 31 + static_cast<unsigned char>(text.back()) * 7 +
          text.size()) %
         slot_count;
}

constexpr auto slots = [] {
  std::array<std::int8_t, slot_count> table{};
  table.fill(-1);
  for (std::size_t i = 0; i < all_keywords.size(); ++i) {
    std::size_t slot = slot_of(all_keywords[i].word);
    while (table[slot] >= 0) slot = (slot + 1) % slot_count;
    table[slot] = static_cast<std::int8_t>(i);
  }
  return table;
}();

TokenKind kind_of(RelationSpelling::Form form) {
  switch (form) {
    case RelationSpelling::Form::infix: return T::infix_relation;
    case RelationSpelling::Form::chain: return T::chain_relation;
    case RelationSpelling::Form::postfix: return T::postfix_relation;
    case RelationSpelling::Form::ternary: return T::ternary_relation;
    case RelationSpelling::Form::call: break;
  }
  return T::call_relation;
}

Token look_up(std::string_view lower, RelationSpellings relations) {
  for (std::size_t slot = slot_of(lower); slots[slot] >= 0; slot = (slot + 1) % slot_count) {
    const Keyword& keyword = all_keywords[slots[slot]];
    if (keyword.word == lower) return {{}, keyword.yields_to_names ? T::word : keyword.kind, keyword.kind};
  }
  for (std::size_t i = 0; i < relations.size(); ++i) {
    const std::string_view spelling = relations[i].word;
    if (spelling.size() == lower.size() && spelling[0] == lower[0] && spelling == lower) {
      const TokenKind kind = kind_of(relations[i].form);
      return {{}, relations[i].yields_to_names ? T::word : kind, kind, static_cast<std::uint8_t>(i)};
    }
  }
  return {{}, T::word};
}

}  // namespace

bool TokenLine::follows_name_word(const Token* token) const {
  if (token <= after_label()) return false;
  const TokenKind before = token[-1].kind;
  return is_name_word(before) && (token - 1 != after_label() || (before != T::ask && before != T::expect));
}

const Token* TokenLine::start_of_name_before(const Token* token) const {
  while (follows_name_word(token)) --token;
  return token;
}

std::span<const Keyword> keywords() {
  return all_keywords;
}

Token classify_word(std::string_view text, RelationSpellings relations) {
  std::array<char, 32> lower;
  std::size_t length = 0;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    const char32_t code = next.length == 1 ? next.code : plain_punctuation(next.code);
    if (code >= 0x80 || length == lower.size()) return {{}, T::word};
    lower[length++] = ascii_lower(static_cast<char>(code));
    at += next.length;
  }
  return look_up({lower.data(), length}, relations);
}

}  // namespace cluec
