// The declarations of unknowns, flags and candidates.

#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/candidates.h"
#include "compiler/resolve/families.h"
#include "compiler/resolve/groups.h"
#include "compiler/resolve/lists.h"
#include "compiler/resolve/resolution.h"
#include "grammar/limits.h"
#include "grammar/table/table.h"
#include "grammar/text/formatted.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

bool is_too_long(std::string_view name) {
  return name.size() > max_name_characters && count_characters(name) > max_name_characters;
}

struct Name {
  std::string text;
  Span span;
};

class UnknownDeclarer {
 public:
  UnknownDeclarer(const SyntaxTree& tree, const CompileOptions& options, Resolution& resolution)
      : tree_(tree),
        folder_(options.folder),
        read_(options.read),
        resolution_(resolution),
        puzzle_(resolution.puzzle),
        problems_(resolution.problems) {}

  void declare(const SyntaxLine& line) {
    switch (line.kind) {
      case SyntaxLine::Kind::unknown:
      case SyntaxLine::Kind::flag:
        resolution_.attempt_declaration(line, [&] { declare_listed(line); });
        break;
      case SyntaxLine::Kind::given:
        resolution_.attempt_declaration(line, [&] { declare_given(tree_, line, resolution_); });
        break;
      case SyntaxLine::Kind::candidates:
        if (!resolution_.attempt_declaration(line, [&] { declare_candidates(line); }))
          problems_.lose_all_names();
        break;
      case SyntaxLine::Kind::candidates_from:
        if (!resolution_.attempt_declaration(line, [&] { declare_table(line); })) problems_.lose_all_names();
        break;
      default: break;
    }
  }

  void refuse_names_of_values() {
    for (const Name& name : names_)
      problems_.attempt(name.span,
                        [&] { resolution_.scope.refuse_name_of_value(name.text, name.span, "an unknown"); });
  }

 private:
  int add(const Name& name, Unknown unknown) {
    make_room_for_unknowns(1, name.span, resolution_);
    resolution_.scope.declare(name.text, name.span, Term::Kind::unknown,
                              static_cast<int>(puzzle_.unknowns.size()));
    names_.push_back(name);
    unknown.name = name.text;
    return add_unknown(puzzle_, std::move(unknown));
  }

  /// What all the unknowns on the line have in common.
  Unknown pattern_of(const SyntaxLine& line) {
    if (line.kind == SyntaxLine::Kind::flag)
      return {.values = shared_list({{"false"}, {"true"}}), .is_flag = true};
    if (line.qualifiers().empty())
      return {.values = read_numbered_values(tree_, line.values(), resolution_.budget)};
    const Term source = collection_of_values(tree_, line.qualifiers()[0], resolution_);
    return {.values = values_of_collection(puzzle_, resolution_.scope.names(), source), .drawn_from = source};
  }

  void declare_listed(const SyntaxLine& line) {
    const Unknown pattern = pattern_of(line);
    for (const Syntax& name : line.names()) {
      if (name.kind == Syntax::Kind::call) {
        declare_family(tree_, name, pattern, resolution_);
      } else {
        add({tree_.text(name), name.span}, pattern);
      }
    }
  }

  void add_table(const std::vector<Name>& header, CandidateRows rows) {
    if (rows.empty())
      throw TermError(header[0].span, "there are no candidates", "list at least one row under the header");
    CandidateRows::Result result = std::move(rows).finish();
    CandidateTable table;
    std::vector<NodeId> variables;
    for (std::size_t column = 0; column < header.size(); ++column) {
      table.unknowns.push_back(add(header[column], {.values = result.values[column]}));
      variables.push_back(variable_node(puzzle_, puzzle_.variable_of_unknown(table.unknowns.back())));
    }
    table.formula = puzzle_.formulas.member(variables, std::move(result.rows));
    puzzle_.candidate_tables.push_back(std::move(table));
  }

  void declare_candidates(const SyntaxLine& line) {
    make_room_for_unknowns(line.names().size(), line.names().back().span, resolution_);
    std::vector<Name> header;
    for (const Syntax& name : line.names()) header.push_back({tree_.text(name), name.span});
    if (line.values().size() > max_table_rows) {
      throw TermError(line.values()[max_table_rows].span, "too many candidates: the limit is 1,000,000 rows");
    }
    CandidateRows rows(header.size());
    for (const Syntax& row : line.values()) {
      for (const Syntax& cell : row.operands) rows.add_cell(tree_.text(cell));
    }
    add_table(header, std::move(rows));
  }

  Table load(const Syntax& file_name) {
    const std::string name = tree_.text(file_name);
    const bool is_complete = name.starts_with('/') || (folder_.empty() && name != "-");
    Checked<Table> table =
        load_table(is_complete ? name : (folder_.empty() ? "." : folder_) + '/' + name, read_);
    for (Diagnostic& diagnostic : table.diagnostics) {
      if (diagnostic.span) continue;
      // What is said of the table as a whole is shown where the puzzle names it.
      diagnostic.source = tree_.source;
      diagnostic.span = file_name.span;
    }
    problems_.add_from_table(table.diagnostics, file_name.span);
    if (!table.value) throw Abandoned{};
    return std::move(*table.value);
  }

  void require_name(const Table& table, std::size_t row, std::size_t column, Span place) {
    const std::string_view cell = table.cell(row, column);
    if (!cell.empty() && !is_too_long(cell)) return;
    const std::string under = code(table.header()[column]);
    Diagnostic diagnostic{.source = table.source(), .span = table.row_span(row)};
    diagnostic.message = cell.empty()
                             ? "this row has nothing under " + under
                             : "the name under " + under + " is too long: the limit is 1,000 characters";
    if (cell.empty()) diagnostic.help = "a candidate needs a value in every column, even if it is `none`";
    problems_.add_from_table({diagnostic}, place);
    throw Abandoned{};
  }

  CandidateRows rows_of(const Table& table, Span place) {
    CandidateRows rows(table.header().size());
    for (std::size_t row = 0; row < table.row_count(); ++row) {
      for (std::size_t column = 0; column < table.header().size(); ++column) {
        require_name(table, row, column, place);
        rows.add_cell(std::string(table.cell(row, column)));
      }
    }
    return rows;
  }

  void declare_table(const SyntaxLine& line) {
    const Span place = line.values()[0].span;
    const Table table = load(line.values()[0]);
    make_room_for_unknowns(table.header().size(), place, resolution_);
    std::vector<Name> header;
    for (const std::string& name : table.header()) {
      if (name.empty())
        throw TermError(place, formatted("column {} of this table has no name", header.size() + 1));
      if (is_too_long(name))
        throw TermError(place, "a column's name is too long: the limit is 1,000 characters");
      header.push_back({name, place});
    }
    add_table(header, rows_of(table, place));
  }

  const SyntaxTree& tree_;
  const std::string& folder_;
  const ReadFile& read_;
  Resolution& resolution_;
  Puzzle& puzzle_;
  Problems& problems_;
  std::vector<Name> names_;  // Of the unknowns that are not members of a family.
};

/// What a declaration names as its indexes and after `in`.
std::vector<const Syntax*> lists_used_by(const SyntaxLine& line) {
  std::vector<const Syntax*> lists;
  const bool may_use_lists = line.kind == SyntaxLine::Kind::unknown || line.kind == SyntaxLine::Kind::flag ||
                             line.kind == SyntaxLine::Kind::given;
  if (!may_use_lists || line.broken) return lists;
  for (const Syntax& name : line.names()) {
    for (std::size_t i = 1; i < name.operands.size(); ++i) lists.push_back(&name.operands[i]);
  }
  for (const Syntax& source : line.qualifiers()) lists.push_back(&source);
  return lists;
}

}  // namespace

void declare_unknowns(const SyntaxTree& tree, const CompileOptions& options, Resolution& resolution) {
  UnknownDeclarer declarer(tree, options, resolution);
  Groups groups(tree, resolution);
  // A group may list the values of any unknown, so those that need a group come last.
  std::vector<const SyntaxLine*> waiting;
  for (const SyntaxLine& line : tree.lines) {
    if (std::ranges::any_of(lists_used_by(line),
                            [&](const Syntax* list) { return groups.is_group(*list); })) {
      waiting.push_back(&line);
    } else {
      declarer.declare(line);
    }
  }
  for (const SyntaxLine* line : waiting) {
    for (const Syntax* list : lists_used_by(*line)) groups.need(*list);
    declarer.declare(*line);
  }
  declarer.refuse_names_of_values();
  groups.declare_all();
}

}  // namespace cluec
