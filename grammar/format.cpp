#include "grammar/format.h"

#include <algorithm>
#include <utility>

#include "grammar/limits.h"
#include "grammar/line_kind.h"
#include "grammar/line_reader.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using LineKind = SyntaxLine::Kind;
using T = TokenKind;

void collect_literals(const Syntax& syntax, std::vector<Span>& literals) {
  if (syntax.is_literal() && syntax.span.end > 0) literals.push_back(syntax.span);
  for (const Syntax& operand : syntax.operands) collect_literals(operand, literals);
}

/// The places of all names, texts and numbers, in order. Any other word is a keyword.
std::vector<Span> literals_of(const SyntaxTree& tree) {
  std::vector<Span> literals;
  for (const SyntaxLine& line : tree.lines) collect_literals(line.body, literals);
  std::ranges::sort(literals, {}, &Span::begin);
  return literals;
}

std::string_view standard_symbol(T kind, std::string_view written) {
  switch (kind) {
    case T::minus: return "-";
    case T::star: return "*";
    case T::slash: return "/";
    case T::equal: return "=";
    case T::not_equal: return "!=";
    case T::at_most: return "<=";
    case T::at_least: return ">=";
    default: return written;
  }
}

/// Writes the tokens again, and the comments that lie in the gaps between them.
class Formatter {
 public:
  Formatter(const SourcePtr& source, RelationSpellings relations, std::vector<Span> literals)
      : source_(*source),
        names_(source, relations),
        reader_(source->text(), relations, &names_),
        literals_(std::move(literals)) {}

  /// Absent if the indents make it larger than a file may be.
  std::optional<std::string> format() {
    while (!is_too_large() && reader_.read(line_, in_candidates_)) write_line();
    write_gap(source_.text().size(), true);
    if (!text_.ends_with('\n')) text_ += '\n';
    if (text_.ends_with("\n\n")) text_.pop_back();
    return is_too_large() ? std::nullopt : std::optional(std::move(text_));
  }

 private:
  /// What the last token was, as far as the space after it depends on it.
  enum class Role { other, value, callee, sign, tight };

  bool is_too_large() const { return text_.size() > max_file_mebibytes << 20; }

  void write_line() {
    const bool is_row = in_candidates_ && !is_end(line_);
    const LineStart start = is_row ? LineStart{.first = line_.first()} : start_of(line_);
    write_gap(line_.first()->span.begin, true);
    if (start.kind == LineKind::end) --depth_;
    indent();
    role_ = Role::tight;
    if (start.label.end > 0) write_label(start);
    ++depth_;
    for (const Token* token = start.first; token != line_.last() && !is_too_large(); ++token)
      write_token(*token);
    in_candidates_ = is_row || start.kind == LineKind::candidates;
    if (start.kind != LineKind::repeat && start.kind != LineKind::candidates) --depth_;
  }

  void write_label(const LineStart& start) {
    text_ += formatted("{}. ", source_.text(start.label));
    position_ = start.first->span.begin;
  }

  void write_token(const Token& token) {
    const Span* literal = literal_at(token);
    const bool touches_within_name =
        literal != nullptr && literal->begin < position_ && position_ == token.span.begin;
    const bool broke_line = write_gap(std::max(position_, token.span.begin), false);
    position_ = token.span.end + (token.has_stop ? 1 : 0);
    if (token.kind == T::stop) return;
    if (broke_line) {
      indent(token.kind == T::close ? -1 : 0);
    } else if (!touches_within_name && wants_space_before(token)) {
      text_ += ' ';
    }
    text_ += spelling_of(token, literal);
    role_ = literal != nullptr ? Role::value : role_of(token.kind);
  }

  const Span* literal_at(const Token& token) {
    while (next_literal_ < literals_.size() && literals_[next_literal_].end <= token.span.begin)
      ++next_literal_;
    const bool is_inside =
        next_literal_ < literals_.size() && literals_[next_literal_].begin <= token.span.begin;
    return is_inside ? &literals_[next_literal_] : nullptr;
  }

  std::string spelling_of(const Token& token, const Span* literal) const {
    const std::string_view written = line_.text(token);
    if (token.kind == T::quoted) return quote(literal_text(written));
    if (literal != nullptr)
      return std::string(source_.text({token.span.begin, std::min(position_, literal->end)}));
    return is_name_word(token.kind) || is_reserved(token.kind)
               ? name_key(written)
               : std::string(standard_symbol(token.kind, written));
  }

  Role role_of(T kind) const {
    if (kind == T::close) return Role::value;
    if (kind == T::open || kind == T::dots) return Role::tight;
    if (is_function(kind) || (is_relation(kind) && role_ != Role::value)) return Role::callee;
    return kind == T::minus && role_ != Role::value ? Role::sign : Role::other;
  }

  bool wants_space_before(const Token& token) const {
    if (role_ == Role::tight || role_ == Role::callee || token_sets::separators.has(token.kind)) return false;
    // Without the space, the sign would become part of a name such as `5 degrees`.
    const bool is_signed = (&token)[-1].kind == T::minus && leading_number(line_.text(token));
    const bool touches = (&token)[-1].span.end == token.span.begin;
    if (role_ == Role::sign) return is_signed && !touches;
    // A parenthesis after a name holds its arguments.
    if (token.kind == T::open) return role_ != Role::value;
    return token.kind != T::close;
  }

  /// Writes the comments and line breaks up to an offset, and says whether there was a line break.
  bool write_gap(std::uint32_t end, bool keeps_blank_line) {
    std::string_view gap = source_.text({position_, end});
    position_ = end;
    for (bool broke_line = false;; broke_line = true) {
      const std::size_t line_break = gap.find('\n');
      write_comment(trim_spaces(gap.substr(0, line_break)));
      if (line_break == std::string_view::npos || is_too_large()) return broke_line;
      if (!is_at_line_start() || (keeps_blank_line && !text_.empty() && !text_.ends_with("\n\n")))
        text_ += '\n';
      gap.remove_prefix(line_break + 1);
    }
  }

  void write_comment(std::string_view comment) {
    if (comment.empty()) return;
    if (is_at_line_start()) {
      indent();
    } else {
      text_ += "  ";
    }
    text_ += comment;
  }

  bool is_at_line_start() const { return text_.empty() || text_.back() == '\n'; }
  void indent(int change = 0) { text_.append(2 * (depth_ + change), ' '); }

  const Source& source_;
  DeclaredNames names_;
  LineReader reader_;
  TokenLine line_;
  std::vector<Span> literals_;
  std::size_t next_literal_ = 0;
  std::uint32_t position_ = 0;  // How much of the source is written.
  std::string text_;
  int depth_ = 0;
  bool in_candidates_ = false;
  Role role_ = Role::tight;
};

Checked<std::vector<Span>> find_literals(const SourcePtr& source, RelationSpellings relations) {
  Parsed parsed = parse_puzzle(source, relations);
  if (has_errors(parsed.diagnostics)) return {std::nullopt, std::move(parsed.diagnostics)};
  return {literals_of(parsed.tree), std::move(parsed.diagnostics)};
}

}  // namespace

Checked<std::string> format_puzzle(const SourcePtr& source, RelationSpellings relations) {
  Checked<std::vector<Span>> literals = find_literals(source, relations);
  if (!literals.value) return {std::nullopt, std::move(literals.diagnostics)};
  std::optional<std::string> text = Formatter(source, relations, std::move(*literals.value)).format();
  if (text) return {std::move(text), std::move(literals.diagnostics)};
  const std::string message =
      formatted("in the standard layout, this file would pass the limit of {} MiB", max_file_mebibytes);
  return {std::nullopt, {{Severity::error, source, std::nullopt, message, ""}}};
}

}  // namespace cluec
