// Terms as source text.
#include "compiler/write_source.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "compiler/puzzle_terms.h"
#include "compiler/relations.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Kind = Term::Kind;
using Form = RelationRule::Form;

/// How tightly a term holds together.
enum class Level {
  open_ended = 0,
  equivalence = 1,
  disjunction = 2,
  conjunction = 3,
  negation = 4,
  relation = 5,
  sum = 6,
  remainder = 7,
  product = 8,
  unary = 9,
  atom = 10
};

std::string_view sign_of(Comparison comparison) {
  switch (comparison) {
    case Comparison::equal: return "=";
    case Comparison::not_equal: return "!=";
    case Comparison::less: return "<";
    case Comparison::at_most: return "<=";
    case Comparison::greater: return ">";
    case Comparison::at_least: break;
  }
  return ">=";
}

bool is_first_person(std::string_view name) {
  return name.size() <= 3 && name_key(name) == "i";
}

bool has_name_i(const Puzzle& puzzle) {
  const auto is_i = [](const auto& named) { return is_first_person(named.name); };
  const auto lists_i = [&](const auto& list) {
    return std::ranges::any_of(list.values->runs(),
                               [&](const auto& run) { return run.single && is_i(*run.single); });
  };
  const auto has_item_i = [&](const Category& category) { return std::ranges::any_of(category.items, is_i); };
  return std::ranges::any_of(puzzle.categories, has_item_i) || std::ranges::any_of(puzzle.sets, lists_i) ||
         std::ranges::any_of(puzzle.unknowns, is_i) || std::ranges::any_of(puzzle.unknowns, lists_i);
}

Level level_of_knowledge(const Term& term) {
  return term.kind == Kind::knows_all || term.kind == Kind::knows_value ? Level::relation : Level::open_ended;
}

bool is_ignorance(const Term& term) {
  return term.kind == Kind::negation && term.operands[0].is_knowledge() &&
         term.operands[0].kind != Kind::says && term.operands[0].kind != Kind::says_whether;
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
    case Kind::claim:
    case Kind::every:
    case Kind::some: return Level::open_ended;
    default: return Level::atom;
  }
}

class TermWriter {
 public:
  explicit TermWriter(SourceWriter& names) : names_(names), puzzle_(names.puzzle()) { out_.reserve(64); }

  std::string finish() { return std::move(out_); }

  void write(const Term& term, Level least = Level::open_ended) {
    const bool needs_parentheses = level_of(term) < least;
    if (needs_parentheses) out_ += '(';
    write_bare(term);
    if (needs_parentheses) out_ += ')';
  }

 private:
  void write_bare(const Term& term) {
    if (is_speaker(term)) {
      out_ += 'I';
      return;
    }
    if (is_ignorance(term)) return write_knowledge(term.operands[0], true);
    switch (term.kind) {
      case Kind::relation: return write_relation(term);
      case Kind::comparison: return write_sides(term, sign_of(term.comparison));
      case Kind::negation: return write_after("not ", term.operands[0], Level::negation);
      case Kind::conjunction: return write_joined(term.operands, " and ", Level::negation);
      case Kind::disjunction: return write_joined(term.operands, " or ", Level::negation);
      case Kind::exclusive_or: return write_joined(term.operands, " xor ", Level::negation);
      case Kind::equivalence: return write_joined(term.operands, " iff ", Level::negation);
      case Kind::implication:
        write_after("if ", term.operands[0], Level::equivalence);
        return write_after(" then ", term.operands[1], Level::equivalence);
      case Kind::every: return write_quantifier("every ", term, "");
      case Kind::some: return write_quantifier("some ", term, "");
      case Kind::count_of: return write_quantifier("count(", term, ")");
      case Kind::sum_of: return write_quantifier("sum(", term, ")");
      case Kind::min_of: return write_quantifier("min(", term, ")");
      case Kind::max_of: return write_quantifier("max(", term, ")");
      case Kind::all_different_of: return write_quantifier("all_different(", term, ")");
      case Kind::each: return write_quantifier("each(", term, ")");
      case Kind::binder: write_name(term.text); return write_after(" in ", term.operands[0], Level::atom);
      case Kind::filter: return write_after(" where ", term.operands[0], Level::equivalence);
      case Kind::claim: return write_claim(term);
      case Kind::knows_all:
      case Kind::knows_value:
      case Kind::knows_that:
      case Kind::knows_whether:
      case Kind::says:
      case Kind::says_whether: return write_knowledge(term, false);
      case Kind::member: return write_member(puzzle_.families[term.index], term.operands);
      case Kind::defined_value:
      case Kind::defined_statement: return write_call(puzzle_.definitions[term.index].name, term.operands);
      case Kind::item: return write_item(term.index);
      case Kind::unknown: return write_unknown(term.index);
      case Kind::set: return write_name(puzzle_.sets[term.index].name);
      case Kind::group: return write_name(puzzle_.groups[term.index].name);
      case Kind::category: return write_category(term.category);
      case Kind::name: return write_name(term.text);
      case Kind::number: return write_number(term);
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
      case Kind::total: return write_list("sum(", term.operands);
    }
  }

  void write_name(const std::string& name) {
    out_ += is_in_speech_ && is_first_person(name) ? '"' + name + '"' : name_source(name);
  }

  void write_category(int category) { write_name(puzzle_.categories[category].name); }

  void write_number(const Term& term) {
    out_ += term.text.find(',') == std::string::npos ? term.text : value_source({term.text, term.number});
  }

  void write_item(ItemId item) {
    const bool reads_as_speaker = is_in_speech_ && is_first_person(puzzle_.item(item).name);
    out_ += reads_as_speaker ? qualified_item_source(puzzle_, item) : names_.item(item);
  }

  void write_call(const std::string& name, std::span<const Term> arguments) {
    write_name(name);
    if (!arguments.empty()) write_list("(", arguments);
  }

  void write_unknown(int index) {
    const Unknown& unknown = puzzle_.unknowns[index];
    if (!unknown.family) return write_name(unknown.name);
    write_call(puzzle_.families[*unknown.family].name, member_term(puzzle_, index).operands);
  }

  void write_member(const Family& family, std::span<const Term> arguments) {
    if (!reads_well_with_of(family) || level_of(arguments[0]) < Level::atom)
      return write_call(family.name, arguments);
    write_name(family.name);
    write_after(" of ", arguments[0], Level::atom);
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
    if (objects.size() == 1 &&
        (objects[0].kind == Kind::group || objects[0].kind == Kind::set || objects[0].kind == Kind::category))
      return write(objects[0]);
    write_list("(", objects);
  }

  void write_quantifier(std::string_view opening, const Term& term, std::string_view closing) {
    out_ += opening;
    write_joined(term.binders(), ", ", Level::atom);
    if (term.filter() != nullptr) write_after(" where ", *term.filter(), Level::equivalence);
    write_after(": ", term.body(), Level::open_ended);
    out_ += closing;
  }

  bool is_speaker(const Term& term) const {
    if (speaker_ == nullptr || term.kind != speaker_->kind) return false;
    return term.kind == Kind::item ? term.index == speaker_->index : term.text == speaker_->text;
  }

  /// `speaker` is what to write as `I`, or null.
  void write_speech(std::string_view verb, const Term& said, const Term* speaker) {
    const bool was_in_speech = std::exchange(is_in_speech_, true);
    const Term* outer = std::exchange(speaker_, speaker);
    write_after(verb, said, Level::open_ended);
    speaker_ = outer;
    is_in_speech_ = was_in_speech;
  }

  void write_claim(const Term& claim) {
    const Term& speaker = claim.operands[0];
    write(speaker);
    const bool is_named = speaker.kind == Kind::item || speaker.kind == Kind::name;
    write_speech(" says ", claim.operands[1], is_named && !has_name_i(puzzle_) ? &speaker : nullptr);
  }

  void write_knowledge(const Term& term, bool is_denied) {
    write_name(term.text.empty() ? puzzle_.agents[term.index] : term.text);
    if (term.kind == Kind::says) return write_speech(" says ", term.operands[0], nullptr);
    if (term.kind == Kind::says_whether) return write_speech(" says whether ", term.operands[0], nullptr);
    out_ += is_denied ? (term.past ? " didn't know" : " doesn't know") : (term.past ? " knew" : " knows");
    if (term.kind == Kind::knows_value) write_after(" ", term.operands[0], Level::sum);
    if (term.kind == Kind::knows_that) write_after(" that ", term.operands[0], Level::relation);
    if (term.kind == Kind::knows_whether) write_after(" whether ", term.operands[0], Level::relation);
  }

  SourceWriter& names_;
  const Puzzle& puzzle_;
  std::string out_;
  bool is_in_speech_ = false;
  const Term* speaker_ = nullptr;
};

}  // namespace

bool reads_well_with_of(const Family& family) {
  return !family.is_flag && family.indexes.size() == 1 && family.indexes[0].kind != Kind::range;
}

std::string SourceWriter::term(const Term& term) {
  TermWriter writer(*this);
  writer.write(term);
  return writer.finish();
}

}  // namespace cluec
