#include "grammar/parse.h"

#include <algorithm>
#include <utility>

#include "grammar/commas.h"
#include "grammar/foreign.h"
#include "grammar/limits.h"
#include "grammar/line_kind.h"
#include "grammar/line_reader.h"
#include "grammar/rules.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using LineKind = SyntaxLine::Kind;

/// Whether the line is made of names, with no expressions.
bool is_declaration(const SyntaxLine& line) {
  return line.has_names_and_values() && line.kind != LineKind::define && line.kind != LineKind::ask &&
         line.kind != LineKind::sees && line.kind != LineKind::unreadable;
}

bool is_clue(LineKind kind) {
  return kind == LineKind::statement || kind == LineKind::sees;
}

/// From `first` to the end of the line, without a wording or a closing full stop.
Span extent(const TokenLine& line, const Token* first) {
  const Token* last =
      std::find_if(first, line.last(), [](const Token& token) { return token.kind == TokenKind::as; });
  if (last != first && last[-1].kind == TokenKind::stop) --last;
  return last == first ? first->span : Span{first->span.begin, last[-1].span.end};
}

/// Reads a file line by line, so that an error in one does not affect the next, and matches up its blocks.
class FileParser {
 public:
  /// Without `names`, it reads only the lines that declare some.
  FileParser(const SourcePtr& source, RelationSpellings relations, DeclaredNames* names)
      : names_(names), reader_(source->text(), relations, names), builder_(names) {
    parsed_.tree.source = source;
  }

  Parsed parse() {
    while (!has_given_up() && reader_.read(line_, in_candidates_)) {
      if (!in_candidates_ || !read_in_candidates()) read_line();
    }
    close_blocks();
    std::stable_sort(parsed_.diagnostics.begin(), parsed_.diagnostics.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.span->begin < b.span->begin; });
    if (has_given_up()) give_up();
    return std::move(parsed_);
  }

 private:
  struct OpenRepeat {
    Span span;
    std::optional<Span> misplaced;  // A declaration inside, which is no fault of its own if `end` is missing.
  };

  std::deque<SyntaxLine>& lines() { return parsed_.tree.lines; }
  bool has_given_up() const { return is_past_limit_ || error_count_ >= max_reported_errors; }

  void report(SyntaxError error, Severity severity = Severity::error) {
    error_count_ += severity == Severity::error ? 1 : 0;
    parsed_.diagnostics.push_back(
        {severity, parsed_.tree.source, error.span, std::move(error.message), std::move(error.help)});
  }

  void give_up() {
    lines().push_back({.kind = LineKind::unreadable, .broken = true});
    keep_names_only(lines().back());
    if (is_past_limit_) return;
    parsed_.diagnostics.push_back({Severity::note, parsed_.tree.source, std::nullopt,
                                   formatted("stopped after {} errors", error_count_), ""});
  }

  void read_line() {
    LineStart start = start_of(line_);
    SyntaxLine line{.kind = start.kind, .span = extent(line_, start.first), .label = start.label};
    if (names_ == nullptr && (!line.has_names_and_values() || line.kind == LineKind::ask || start.slip))
      return;
    warn_of_decimal_commas();
    std::optional<SyntaxError> error = match(start, is_declaration(line));
    line.broken = error || line.kind == LineKind::unreadable;
    line.body = builder_.take_tree();
    line.wording = builder_.wording();
    // A line whose only fault is its keyword is kept whole, so that what it declares can be checked.
    if (start.slip) error = std::move(start.slip);
    if (error) report(std::move(*error));
    if (line.broken && line.has_names_and_values()) keep_names_only(line);
    const bool is_lost = line.broken && (line.kind == LineKind::statement || line.kind == LineKind::expect);
    if (fits_blocks(line) && !is_lost) lines().push_back(std::move(line));
  }

  void warn_of_decimal_commas() {
    if (parsed_.diagnostics.size() >= max_reported_errors) return;
    if (auto warning = decimal_comma_in(line_)) report(std::move(*warning), Severity::warning);
  }

  std::optional<SyntaxError> match(const LineStart& start, bool has_names_only) {
    builder_.begin_line(line_, start.first, has_names_only);
    try {
      match_line(start.kind, builder_);
      check_thousands(line_, has_names_only);
    } catch (SyntaxError& error) {
      return std::move(error);
    }
    if (start.label.end == 0 || is_clue(start.kind) || start.kind == LineKind::expect) return std::nullopt;
    return SyntaxError{start.label, "only a statement can have a number in front", "remove the number"};
  }

  static void keep_names_only(SyntaxLine& line) {
    line.body.operands.resize(2, {.kind = Syntax::Kind::list});
    line.body.operands[1].operands.clear();
    // A line that broke in the `every` before its agent has binders where its names belong.
    std::erase_if(line.body.operands[0].operands, [](const Syntax& name) {
      return name.kind == Syntax::Kind::binder || name.kind == Syntax::Kind::filter;
    });
  }

  /// Opens or closes a block, and says whether the line belongs in the tree.
  bool fits_blocks(const SyntaxLine& line) {
    if (line.kind == LineKind::end) return close_repeat(line.span);
    if (line.kind == LineKind::repeat) {
      open_repeat(line.span);
    } else if (!repeats_.empty() && !is_clue(line.kind) && !repeats_.back().misplaced) {
      repeats_.back().misplaced = line.span;
    }
    in_candidates_ = line.kind == LineKind::candidates;
    row_count_ = 0;
    end_is_ahead_ = false;
    return true;
  }

  void open_repeat(Span span) {
    repeats_.push_back({span});
    if (repeats_.size() <= max_nesting) return;
    report({span, formatted("this nesting is past the limit of {} deep", max_nesting), ""});
    is_past_limit_ = true;
  }

  bool close_repeat(Span end) {
    if (repeats_.empty()) {
      report({end, "this `end` closes nothing", "`end` closes a `repeat` or a list of `candidates`"});
      return false;
    }
    if (const auto misplaced = repeats_.back().misplaced) {
      report({*misplaced, "only statements can be repeated", "move this line out of the `repeat`"});
    }
    repeats_.pop_back();
    return true;
  }

  void close_blocks() {
    if (in_candidates_) abandon_candidates();
    for (; !repeats_.empty(); repeats_.pop_back()) {
      if (!has_given_up())
        report({repeats_.back().span, "this `repeat` has no `end`",
                "put `end` on a line after the statements to repeat"});
      lines().push_back({.kind = LineKind::end});
    }
  }

  /// Says whether the line was a part of the list.
  bool read_in_candidates() {
    if (is_end(line_)) {
      in_candidates_ = false;
      if (row_count_ == 0)
        break_candidates(
            {lines().back().span, "these candidates have no rows", "list a row a line before `end`"});
      return true;
    }
    std::optional<SyntaxError> error = read_row();
    ++row_count_;
    if (error && !end_is_ahead()) {
      abandon_candidates();
      return false;
    }
    if (error) break_candidates(std::move(*error));
    return true;
  }

  std::optional<SyntaxError> read_row() {
    warn_of_decimal_commas();
    builder_.begin_line(line_, line_.first(), true);
    try {
      match_row(builder_);
      check_thousands(line_, true);
      add_row(builder_.take_tree());
    } catch (SyntaxError& error) {
      return std::move(error);
    }
    return std::nullopt;
  }

  void add_row(Syntax row) {
    SyntaxLine& candidates = lines().back();
    const std::size_t width = candidates.names().size();
    if (row_count_ == max_table_rows) {
      is_past_limit_ = true;
      throw SyntaxError{row.span, "these candidates are past the limit of 1,000,000 rows", ""};
    }
    if (width > 0 && row.operands.size() != width) {
      throw SyntaxError{row.span,
                        formatted("this row has too {} cells: {}, where the header has {}",
                                  row.operands.size() < width ? "few" : "many", row.operands.size(), width),
                        "separate the cells with commas, and put quotes round one that has a comma in it"};
    }
    if (!candidates.broken) candidates.body.operands[1].operands.push_back(std::move(row));
  }

  /// Tells a bad row from the first line after a list whose `end` is missing.
  bool end_is_ahead() {
    if (end_is_ahead_ || is_past_limit_) return true;
    LineReader reader = reader_;
    TokenLine line;
    LineKind kind = start_of(line_).kind;
    while (kind != LineKind::end && kind != LineKind::repeat && kind != LineKind::candidates &&
           reader.read(line, true)) {
      kind = start_of(line).kind;
    }
    end_is_ahead_ = kind == LineKind::end;
    return end_is_ahead_;
  }

  void abandon_candidates() {
    in_candidates_ = false;
    if (has_given_up() || (lines().back().broken && row_count_ <= 1)) return;
    break_candidates(
        {lines().back().span, "these `candidates` have no `end`", "put `end` on a line after the last row"});
  }

  void break_candidates(SyntaxError error) {
    report(std::move(error));
    lines().back().broken = true;
  }

  DeclaredNames* names_;
  LineReader reader_;
  TokenLine line_;
  TreeBuilder builder_;
  Parsed parsed_;
  std::vector<OpenRepeat> repeats_;
  int error_count_ = 0;
  bool is_past_limit_ = false;
  bool in_candidates_ = false;  // The last line of the tree is a list of candidates that is still open.
  bool end_is_ahead_ = false;
  int row_count_ = 0;
};

Parsed refusal(Diagnostic error) {
  return {{error.source, {}}, {std::move(error)}};
}

bool declares_something(const SyntaxTree& tree) {
  return std::any_of(tree.lines.begin(), tree.lines.end(),
                     [](const SyntaxLine& line) { return is_declaration(line) && !line.broken; });
}

}  // namespace

Parsed parse_puzzle(const SourcePtr& source, RelationSpellings relations) {
  DeclaredNames names(source, relations);
  Parsed parsed = FileParser(source, relations, &names).parse();
  if (declares_something(parsed.tree)) return parsed;
  if (auto foreign = recognise_foreign(source)) return refusal(std::move(*foreign));
  if (!parsed.tree.lines.empty() || !parsed.diagnostics.empty()) return parsed;
  const bool has_comments = source->text().find('#') != std::string::npos;
  return refusal({Severity::error, source, std::nullopt,
                  has_comments ? "this file is empty but for comments" : "this file is empty",
                  "a puzzle starts with a line like `category colour: red, green, blue`"});
}

SyntaxTree parse_declarations(const SourcePtr& source, RelationSpellings relations) {
  return FileParser(source, relations, nullptr).parse().tree;
}

Parsed parse_statement(const SourcePtr& source, RelationSpellings relations, const SourcePtr& puzzle) {
  DeclaredNames names(puzzle ? puzzle : source, relations);
  Parsed parsed = FileParser(source, relations, &names).parse();
  const auto error = std::ranges::find(parsed.diagnostics, Severity::error, &Diagnostic::severity);
  if (error != parsed.diagnostics.end()) return refusal(*error);
  const std::deque<SyntaxLine>& lines = parsed.tree.lines;
  if (lines.size() == 1 && lines[0].kind == LineKind::statement) return parsed;
  const std::optional<Span> span = lines.empty() ? std::nullopt : std::optional(lines.back().span);
  return refusal({Severity::error, source, span, "expected one statement",
                  lines.size() == 1 ? "only a clue can be assumed, so put this line in the file"
                                    : "write it like `Ann is red`"});
}

}  // namespace cluec
