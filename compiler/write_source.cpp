// Terms as source text.
#include "compiler/write_source.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

#include "compiler/numerals.h"
#include "compiler/relations.h"
#include "grammar/literal.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using Kind = Term::Kind;
using Form = RelationRule::Form;

/// How tightly a term holds together, loosest first.
enum class Level {
  open_ended,
  equivalence,
  disjunction,
  conjunction,
  negation,
  relation,
  sum,
  remainder,
  product,
  unary,
  atom
};

// Most names differ early, which spares working out their keys.
bool may_start_alike(std::string_view a, std::string_view b) {
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    if (a[i] == b[i]) continue;
    if (!is_ascii_alphanumeric(a[i]) || !is_ascii_alphanumeric(b[i])) return true;
    if (ascii_lower(a[i]) != ascii_lower(b[i])) return false;
  }
  return true;
}

int count_items_named(const Puzzle& puzzle, std::string_view name, const Value* except = nullptr) {
  int count = 0;
  for (const Category& category : puzzle.categories) {
    for (const Value& item : category.items) {
      count += &item != except && may_start_alike(item.name, name) && name_key(item.name) == name_key(name);
    }
  }
  return count;
}

// A thousands separator could be read as the end of an argument.
std::string numeral_source(std::string text) {
  std::erase(text, ',');
  return text;
}

Level level_of_knowledge(const Term& term) {
  return term.kind == Kind::knows_all || term.kind == Kind::knows_value ? Level::relation : Level::open_ended;
}

bool is_ignorance(const Term& term) {
  return term.kind == Kind::negation && term.operands[0].is_knowledge() &&
         term.operands[0].kind != Kind::says;
}

Level level_of(const Term& term) {
  if (term.is_knowledge()) return level_of_knowledge(term);
  switch (term.kind) {
    case Kind::number:
      return term.text.find('/') != std::string::npos ? Level::sum
             : term.number < 0                        ? Level::unary
                                                      : Level::atom;
    case Kind::minus: return Level::unary;
    case Kind::sum: return Level::sum;
    case Kind::remainder: return Level::remainder;
    case Kind::product:
    case Kind::quotient: return Level::product;
    // The `and` or `or` inside a relation is easier to read away from others.
    case Kind::relation:
      return rule_of(term.relation).form == Form::ternary ? Level::equivalence : Level::relation;
    case Kind::comparison: return Level::relation;
    case Kind::negation: return is_ignorance(term) ? level_of_knowledge(term.operands[0]) : Level::negation;
    case Kind::conjunction: return Level::conjunction;
    case Kind::disjunction: return Level::disjunction;
    case Kind::exclusive_or:
    case Kind::equivalence: return Level::equivalence;
    case Kind::implication:
    case Kind::every:
    case Kind::some: return Level::open_ended;
    default: return Level::atom;
  }
}

class TermWriter {
 public:
  explicit TermWriter(const Puzzle& puzzle) : puzzle_(puzzle) { out_.reserve(64); }

  std::string finish() { return std::move(out_); }

  void write(const Term& term, Level least = Level::open_ended) {
    const bool needs_parentheses = level_of(term) < least;
    if (needs_parentheses) out_ += '(';
    if (term.is_statement()) {
      write_statement(term);
    } else {
      write_value(term);
    }
    if (needs_parentheses) out_ += ')';
  }

 private:
  void write_statement(const Term& term) {
    if (term.is_knowledge()) return write_knowledge(term, false);
    if (is_ignorance(term)) return write_knowledge(term.operands[0], true);
    switch (term.kind) {
      case Kind::relation: return write_relation(term);
      case Kind::comparison: return write_comparison(term);
      case Kind::negation: return write_after("not ", term.operands[0], Level::negation);
      case Kind::conjunction: return write_joined(term.operands, " and ", Level::negation);
      case Kind::disjunction: return write_joined(term.operands, " or ", Level::negation);
      case Kind::exclusive_or: return write_joined(term.operands, " xor ", Level::negation);
      case Kind::equivalence: return write_joined(term.operands, " iff ", Level::negation);
      case Kind::implication:
        write_after("if ", term.operands[0], Level::equivalence);
        return write_after(" then ", term.operands[1], Level::equivalence);
      default: return write_quantifier(term.kind == Kind::every ? "every " : "some ", term);
    }
  }

  void write_value(const Term& term) {
    switch (term.kind) {
      case Kind::item: return write_item(term.index);
      case Kind::unknown: return write_name(puzzle_.unknowns[term.index].name);
      case Kind::group: return write_name(puzzle_.groups[term.index].name);
      case Kind::category: return write_category(term.category);
      case Kind::name: return write_name(term.text);
      case Kind::number: out_ += numeral_source(term.text); return;
      case Kind::bound: return write_bound(term);
      case Kind::range: return write_range(term);
      case Kind::of:
        write_category(term.category);
        return write_after(" of ", term.operands[0], Level::unary);
      case Kind::idx: return write_measure("idx(", term);
      case Kind::distance: return write_measure("distance(", term);
      case Kind::offset: return write_measure("offset(", term);
      case Kind::minus: return write_after("-", term.operands[0], Level::atom);
      case Kind::sum: return write_sum(term);
      case Kind::product: return write_joined(term.operands, " * ", Level::unary);
      case Kind::quotient: return write_joined(term.operands, " / ", Level::unary);
      case Kind::remainder: return write_joined(term.operands, " mod ", Level::unary);
      case Kind::abs: return write_list("abs(", term.operands);
      case Kind::min: return write_list("min(", term.operands);
      case Kind::max: return write_list("max(", term.operands);
      case Kind::count: return write_list("count(", term.operands);
      default: write_quantifier("count(", term); out_ += ')';
    }
  }

  void write_name(const std::string& name) { out_ += name_source(name); }
  void write_category(int category) { write_name(puzzle_.categories[category].name); }

  void write_item(ItemId item) {
    const Value& value = puzzle_.item(item);
    const bool is_clear = !is_numeral(value) && count_items_named(puzzle_, value.name, &value) == 0;
    out_ += is_clear ? name_source(value.name) : qualified_item_source(puzzle_, item);
  }

  void write_bound(const Term& term) {
    if (term.prefixed) out_ += name_source(puzzle_.categories[term.category].name) + ' ';
    write_name(term.text);
  }

  void write_range(const Term& term) {
    write_joined(std::span(term.operands).first(2), "..", Level::open_ended);
    if (term.operands[2].number != 1) write_after(" step ", term.operands[2], Level::open_ended);
  }

  void write_after(std::string_view words, const Term& term, Level least) {
    out_ += words;
    write(term, least);
  }

  void write_joined(std::span<const Term> terms, std::string_view separator, Level least) {
    for (const Term& term : terms) write_after(&term == terms.data() ? "" : separator, term, least);
  }

  void write_list(std::string_view opening, std::span<const Term> terms) {
    out_ += opening;
    write_joined(terms, ", ", terms.size() > 1 ? Level::equivalence : Level::open_ended);
    out_ += ')';
  }

  void write_sum(const Term& term) {
    write(term.operands[0], Level::product);
    for (const Term& addend : std::span(term.operands).subspan(1)) {
      const bool is_subtracted = addend.kind == Kind::minus;
      write_after(is_subtracted ? " - " : " + ", is_subtracted ? addend.operands[0] : addend, Level::product);
    }
  }

  void write_order(int category) {
    if (category != puzzle_.default_order) out_ += " by " + name_source(puzzle_.categories[category].name);
  }

  void write_measure(std::string_view opening, const Term& term) {
    out_ += opening;
    write_joined(term.operands, ", ", Level::sum);
    write_order(term.category);
    out_ += ')';
  }

  // Beside a computed value, an item is only a name or a number and needs no category.
  void write_sides(const Term& term, std::string_view sign) {
    for (int side = 0; side < 2; ++side) {
      const Term& operand = term.operands[side];
      const Term& other = term.operands[1 - side];
      if (operand.kind == Kind::item && other.kind == Kind::of &&
          other.category == puzzle_.category_of(operand.index)) {
        out_ += value_source(puzzle_.item(operand.index));
      } else {
        write(operand, Level::sum);
      }
      if (side == 0) out_.append(" ").append(sign).append(" ");
    }
  }

  void write_comparison(const Term& term) {
    constexpr std::array<std::string_view, 6> signs{"=", "!=", "<", "<=", ">", ">="};
    write_sides(term, signs[static_cast<int>(term.comparison)]);
  }

  void write_relation(const Term& term) {
    const RelationRule& rule = rule_of(term.relation);
    const std::span<const Term> operands = term.operands;
    if (rule.form == Form::infix) {
      write_sides(term, rule.word);
    } else if (rule.form == Form::call) {
      out_ += rule.word;
      write_list("(", operands);
    } else if (rule.form == Form::lists) {
      write_list("(", operands.first(operands.size() / 2));
      write_list(" are (", operands.last(operands.size() / 2));
    } else {
      write(operands[0], Level::sum);
      out_.append(" ").append(rule.word);
      write_objects(rule, operands.subspan(1));
    }
    if (rule.is_about_order()) write_order(term.category);
  }

  void write_objects(const RelationRule& rule, std::span<const Term> objects) {
    if (rule.form == Form::postfix) return;
    out_ += ' ';
    if (rule.form == Form::ternary)
      return write_joined(objects, ' ' + std::string(rule.joiner) + ' ', Level::sum);
    if (objects.size() == 1 && objects[0].kind == Kind::group) return write(objects[0]);
    write_list("(", objects);
  }

  void write_quantifier(std::string_view opening, const Term& term) {
    out_ += opening;
    write_name(term.operands[0].text);
    write_after(" in ", term.operands[0].operands[0], Level::open_ended);
    write_after(": ", term.operands[1], Level::open_ended);
  }

  void write_knowledge(const Term& term, bool is_denied) {
    write_name(puzzle_.agents[term.index]);
    if (term.kind == Kind::says) return write_after(" says ", term.operands[0], Level::open_ended);
    out_ += is_denied ? (term.past ? " didn't know" : " doesn't know") : (term.past ? " knew" : " knows");
    if (term.kind == Kind::knows_value) write_after(" ", term.operands[0], Level::sum);
    if (term.kind == Kind::knows_that) write_after(" that ", term.operands[0], Level::relation);
    if (term.kind == Kind::knows_whether) write_after(" whether ", term.operands[0], Level::relation);
  }

  const Puzzle& puzzle_;
  std::string out_;
};

}  // namespace

std::string name_source(std::string_view name) {
  return name_source(name, relation_spellings());
}

std::string value_source(const Value& value) {
  return is_numeral(value) ? numeral_source(value.name) : name_source(value.name);
}

std::string qualified_item_source(const Puzzle& puzzle, ItemId item) {
  const Value& value = puzzle.item(item);
  const std::string category = name_source(puzzle.categories[puzzle.category_of(item)].name) + ' ';
  std::string text = category + value_source(value);
  // A name that is itself an item is never split, unless quotes divide it.
  const bool would_subtract = category.starts_with('"') && value.number && *value.number < 0;
  return count_items_named(puzzle, text) == 0 && !would_subtract ? text : category + quote(value.name);
}

std::string term_source(const Puzzle& puzzle, const Term& term) {
  TermWriter writer(puzzle);
  writer.write(term);
  return writer.finish();
}

}  // namespace cluec
