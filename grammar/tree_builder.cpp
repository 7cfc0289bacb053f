#include "grammar/tree_builder.h"

#include <algorithm>
#include <utility>

#include "grammar/advice.h"
#include "grammar/limits.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using Kind = Syntax::Kind;
using Link = Syntax::Link;

Link link_of(TokenKind kind) {
  switch (kind) {
    case TokenKind::plus: return Link::plus;
    case TokenKind::minus: return Link::minus;
    case TokenKind::star: return Link::times;
    case TokenKind::slash: return Link::divide;
    case TokenKind::mod: return Link::mod;
    case TokenKind::equal: return Link::equal;
    case TokenKind::not_equal: return Link::not_equal;
    case TokenKind::less: return Link::less;
    case TokenKind::at_most: return Link::at_most;
    case TokenKind::greater: return Link::greater;
    case TokenKind::at_least: return Link::at_least;
    default: return Link::none;
  }
}

auto find_link(const Syntax& chain, Link link) {
  return std::find_if(chain.operands.begin(), chain.operands.end(),
                      [link](const Syntax& operand) { return operand.link == link; });
}

/// `1-9` and `1 to 9` as `1..9`.
std::optional<std::string> as_range(std::string_view name) {
  const auto first = leading_number(name);
  if (!first) return std::nullopt;
  const std::string rest = name_key(name.substr(first->length));
  const std::size_t joiner = rest.starts_with("-") ? 1 : rest.starts_with("to ") ? 3 : 0;
  const auto last = leading_number(std::string_view(rest).substr(joiner));
  if (joiner == 0 || !last || joiner + last->length != rest.size()) return std::nullopt;
  return formatted("{}..{}", name.substr(0, first->length), rest.substr(joiner));
}

/// The first `says` that follows a connective, with no parentheses round it.
const Syntax* later_speech(const Syntax& statement) {
  const bool is_joined = statement.kind == Kind::conjunction || statement.kind == Kind::disjunction ||
                         statement.kind == Kind::exclusive_or || statement.kind == Kind::equivalence;
  if (!is_joined) return nullptr;
  const Syntax& last = statement.operands.back();
  return last.kind == Kind::says || last.kind == Kind::says_whether ? &last : later_speech(last);
}

}  // namespace

void TreeBuilder::begin_line(const TokenLine& line, const Token* first, bool is_declaration) {
  line_ = &line;
  cursor_ = first;
  is_declaration_ = is_declaration;
  stack_.clear();
  wording_ = {};
  depths_.assign(1, 0);
  level_start_ = nullptr;
}

Syntax TreeBuilder::take_tree() {
  return stack_.empty() ? Syntax{} : std::move(stack_.front());
}

void TreeBuilder::start(Kind kind) {
  stack_.push_back({.kind = kind, .span = last_token().span});
}

void TreeBuilder::start_list() {
  stack_.push_back({.kind = Kind::list, .span = {cursor_->span.begin, cursor_->span.begin}});
}

void TreeBuilder::wrap(Kind kind) {
  Syntax parent{.kind = kind, .span = {top().span.begin, last_token().span.end}};
  parent.operands.reserve(2);
  parent.operands.push_back(std::move(top()));
  top() = std::move(parent);
}

void TreeBuilder::add() {
  Syntax& parent = stack_[stack_.size() - 2];
  // A parent holds the operator that its next operand is to get.
  top().link = std::exchange(parent.link, Link::none);
  if (parent.kind == Kind::chain) top().relation = parent.relation;
  parent.span.end = std::max(parent.span.end, top().span.end);
  parent.operands.push_back(std::move(top()));
  stack_.pop_back();
}

void TreeBuilder::move_last(int operand) {
  std::vector<Syntax>& operands = top().operands;
  std::rotate(operands.begin() + operand, operands.begin() + operand + 1, operands.end());
}

void TreeBuilder::stretch() {
  top().span.end = last_token().span.end;
}

void TreeBuilder::end_name() {
  const Token* first = &last_token();
  while (first->span.begin != top().span.begin) --first;
  if (first == &last_token() && first->kind == TokenKind::number) return end_number();
  stretch();
  // A last full stop closes the statement, unless it ends initials such as `D.C.`.
  const std::string_view last_word = line_->text(last_token());
  const bool is_last = cursor_->kind == TokenKind::finish || cursor_->kind == TokenKind::as ||
                       cursor_->kind == TokenKind::stop;
  const bool ends_initials = last_word.find('.') != std::string_view::npos && !is_digit(last_word.back());
  if (last_token().has_stop && (!is_last || ends_initials)) ++top().span.end;
  check_name_length();
  if (first != &last_token() && !is_declaration_ && names_ != nullptr) check_underscores(first);
}

void TreeBuilder::end_number() {
  top().kind = Kind::number;
  if (leading_number(line_->text(top().span))->too_long) {
    throw SyntaxError{top().span, formatted("this number is past the limit of {} digits", max_number_digits),
                      ""};
  }
}

void TreeBuilder::end_quoted_name() {
  if (trim_spaces(literal_text(line_->text(top().span))).empty()) {
    throw SyntaxError{top().span, "a name cannot be empty", ""};
  }
  check_name_length();
}

void TreeBuilder::check_name_length() {
  const std::string_view written = line_->text(top().span);
  if (written.size() > max_name_characters && count_characters(literal_text(written)) > max_name_characters) {
    throw SyntaxError{top().span, "this name is past the limit of 1,000 characters", ""};
  }
}

/// A misspelt relation is just a word, which makes one name of itself and both its operands.
void TreeBuilder::check_underscores(const Token* first) {
  for (const Token* token = first; token != cursor_; ++token) {
    const std::string_view word = line_->text(*token);
    if (word.find('_') == std::string_view::npos || is_relation(token->keyword)) continue;
    std::string key = name_key(word);
    if (harmless_words_.contains(key)) continue;
    const auto relation = closest_relation(key, line_->relations);
    if (relation && !names_->has_word(word)) {
      throw SyntaxError{token->span, formatted("`{}` is not a relation", abridged(word)),
                        formatted("did you mean `{}`?", *relation)};
    }
    harmless_words_.insert(std::move(key));
  }
}

void TreeBuilder::take_link() {
  top().link = link_of(last_token().kind);
}

void TreeBuilder::take_relation() {
  top().relation = last_token().relation;
}

void TreeBuilder::take_tense() {
  const TokenKind verb = last_token().kind;
  top().past = verb == TokenKind::knew || verb == TokenKind::did_not;
  top().denied = verb == TokenKind::does_not || verb == TokenKind::did_not;
}

void TreeBuilder::take_wording() {
  wording_ = last_token().span;
}

void TreeBuilder::set_kind(Kind kind) {
  top().kind = kind;
}

void TreeBuilder::end_chain() {
  if (top().operands.size() == 2) top().kind = Kind::relation;
}

/// In `ask x if P as "…"`, the wording is that of the question.
void TreeBuilder::end_questions() {
  std::vector<Syntax>& questions = top().operands[1].operands;
  if (questions.size() > 1 || questions[0].kind == Kind::worded) {
    throw SyntaxError{last_token().span, "it is not clear which question this wording is for",
                      "put it after its question, as in `ask x as \"…\", y as \"…\" if P`"};
  }
  Syntax worded{.kind = Kind::worded, .span = {questions[0].span.begin, last_token().span.end}};
  worded.operands.push_back(std::move(questions[0]));
  worded.operands.push_back({.kind = Kind::quoted, .span = last_token().span});
  questions[0] = std::move(worded);
}

void TreeBuilder::enter() {
  // `not (…)` is one level, not two.
  depths_.push_back(depths_.back() + (cursor_ == level_start_ && cursor_->kind == TokenKind::open ? 0 : 1));
  level_start_ = cursor_;
  if (depths_.back() > max_nesting) {
    throw SyntaxError{cursor_->span, formatted("this nesting is past the limit of {} deep", max_nesting), ""};
  }
}

std::string TreeBuilder::brief(Span span) const {
  return abridged(line_->text(span));
}

void TreeBuilder::check_values() {
  const Syntax& only = top().operands.front();
  if (top().operands.size() > 1 || only.kind != Kind::name) return;
  if (const auto range = as_range(line_->text(only.span))) {
    throw SyntaxError{only.span, formatted("`{}` would be one name, not a range", brief(only.span)),
                      formatted("write `{}`", abridged(*range))};
  }
}

void TreeBuilder::check_sum() {
  const Syntax& term = top().operands.back();
  if (term.kind != Kind::product) return;
  const auto divisor = find_link(term, Link::mod);
  if (divisor == term.operands.end()) return;
  const std::uint32_t begin = top().span.begin;
  const std::uint32_t dividend_end = divisor[-1].span.end;
  throw SyntaxError{
      {begin, divisor->span.end},
      "`mod` after a sum can be read in two ways",
      formatted("write `({}) mod {}` or `{}({})`", brief({begin, dividend_end}), brief(divisor->span),
                brief({begin, term.span.begin}), brief({term.span.begin, divisor->span.end}))};
}

void TreeBuilder::check_comparison() {
  const std::vector<Syntax>& operands = top().operands;
  if (operands.size() == 2 || find_link(top(), Link::not_equal) == operands.end()) return;
  const std::string all = formatted("{}, {}, {}{}", brief(operands[0].span), brief(operands[1].span),
                                    brief(operands[2].span), operands.size() > 3 ? ", …" : "");
  throw SyntaxError{
      top().span, "a chain with `!=` can be read in two ways",
      formatted("write `all_different({})`, or compare each pair and join them with `and`", all)};
}

void TreeBuilder::check_pairs() {
  for (const Syntax& side : top().operands) {
    if (side.kind == Kind::parentheses) continue;
    throw SyntaxError{side.span, "`are` needs a list in parentheses on each side",
                      "write `(A, B) are (C, D)` for pairs, and `A is B` for one thing"};
  }
}

void TreeBuilder::check_agent() {
  if (top().is_literal() || (top().kind == Kind::qualified && last_token().kind == TokenKind::says)) return;
  throw SyntaxError{top().span, formatted("expected one agent's name before `{}`", brief(last_token().span)),
                    "write a clause for each agent, as in `Ann knows and Bob knows`"};
}

void TreeBuilder::check_speech() {
  const Syntax* second = later_speech(top().operands.back());
  if (second == nullptr) return;
  throw SyntaxError{second->span,
                    "a second `says` can be read as part of the first speech or as one of its own",
                    "write `(A says P) and (B says Q)` or `A says (P and (B says Q))`, or give each a line"};
}

void TreeBuilder::check_callee() {
  if (top().kind != Kind::number) return;
  throw SyntaxError{top().span, formatted("`{}` is a number, so it takes no arguments", brief(top().span)),
                    formatted("write `{} * (…)` to multiply", brief(top().span))};
}

void TreeBuilder::check_condition() {
  if (last_token().kind != TokenKind::knows && last_token().kind != TokenKind::knew) return;
  throw SyntaxError{cursor_->span, "this `if` can be read as `whether` or as a condition of the question",
                    "write `ask A knows whether P` or `ask (A knows) if P`"};
}

void TreeBuilder::refuse_logic_chain() {
  const bool is_xor = top().kind == Kind::exclusive_or;
  throw SyntaxError{
      cursor_->span, "a chain of `xor` or `iff` can be read in two ways",
      is_xor ? "for exactly one write `count(P, Q, R) = 1`; or add parentheses, as in `(P xor Q) xor R`"
             : "for all or none write `count(P, Q, R) is_one_of (0, 3)`; or add parentheses, as in `(P iff "
               "Q) iff R`"};
}

/// The stack holds the knowledge, then what follows the connective.
void TreeBuilder::refuse_loose_knowledge() {
  const Span knowledge = stack_[stack_.size() - 2].span;
  const Span known = stack_[stack_.size() - 2].operands.back().span;
  const std::string start = brief({knowledge.begin, known.begin});
  const std::string rest = brief({known.end, top().span.end});
  throw SyntaxError{{known.begin, top().span.end},
                    "it is not clear how much of this is known",
                    formatted("write `{0}({1}{2})` or `({0}{1}){2}`", start, brief(known), rest)};
}

void TreeBuilder::refuse(Expected expected) {
  throw unexpected_token(*line_, cursor_, expected, is_declaration_);
}

}  // namespace cluec
