// The grammar. It runs over the tokens of one line, and never backtracks past an action: each choice is made
// by looking ahead, and from there on a mismatch is an error.
#include "grammar/rules.h"

#include <tao/pegtl.hpp>

namespace cluec {
namespace {

using LineKind = SyntaxLine::Kind;

namespace rules {

namespace peg = tao::pegtl;
using peg::at, peg::opt, peg::plus, peg::seq, peg::sor, peg::star;
using B = TreeBuilder;
using E = Expected;
using K = Syntax::Kind;
using T = TokenKind;

/// Puts the cursor back after a rule that fails, where PEGTL asks for that.
template <peg::rewind_mode Mode>
class Bookmark {
 public:
  static constexpr bool rewinds = Mode == peg::rewind_mode::required;
  static constexpr peg::rewind_mode next_rewind_mode = rewinds ? peg::rewind_mode::active : Mode;

  explicit Bookmark(const Token*& cursor) : cursor_(cursor), start_(cursor) {}
  Bookmark(const Bookmark&) = delete;
  Bookmark& operator=(const Bookmark&) = delete;
  ~Bookmark() {
    if (rewinds && !has_matched_) cursor_ = start_;
  }

  bool operator()(bool has_matched) { return has_matched_ = has_matched; }

 private:
  const Token*& cursor_;
  const Token* start_;
  bool has_matched_ = false;
};

/// What PEGTL needs of an input.
struct TokenInput {
  using iterator_t = const Token*;

  template <peg::rewind_mode Mode>
  Bookmark<Mode> mark() {
    return Bookmark<Mode>(cursor);
  }

  iterator_t& cursor;
};

// clang-format off

// Building blocks.

template <bool (*Test)(T)>
struct token_if {
  using rule_t = token_if;
  using subs_t = peg::empty_list;

  static bool match(TokenInput& input) {
    if (!Test(input.cursor->kind)) return false;
    if (input.cursor->kind != T::finish) ++input.cursor;
    return true;
  }
};

/// Tells `"years of service" 2` from a quote inside quotes.
struct after_space {
  using rule_t = after_space;
  using subs_t = peg::empty_list;

  static bool match(TokenInput& input) { return input.cursor[-1].span.end != input.cursor->span.begin; }
};

template <T Kind>
struct after {
  using rule_t = after;
  using subs_t = peg::empty_list;

  static bool match(TokenInput& input) { return input.cursor[-1].kind == Kind; }
};

template <T... Kinds> constexpr bool is_any_of(T kind) { return ((kind == Kinds) || ...); }
template <T... Kinds> using token = token_if<is_any_of<Kinds...>>;

template <auto Action, auto... Arguments>
struct invoke {
  static void apply0(B& builder) { (builder.*Action)(Arguments...); }
};

template <auto Action, auto... Arguments> using act = peg::apply0<invoke<Action, Arguments...>>;
template <K Kind> using start = act<&B::start, Kind>;
template <K Kind> using wrap = act<&B::wrap, Kind>;
template <class Rule, E What> using need = sor<Rule, act<&B::refuse, What>>;
template <class Rule, E What> using operand = seq<need<Rule, What>, act<&B::add>>;
template <class... Rules> using nested = seq<act<&B::enter>, Rules..., act<&B::leave>>;
template <class Rule, E What> using operands = peg::list<operand<Rule, What>, token<T::comma>>;

/// One or more of an operator and its operand, after a first operand.
template <K Kind, class Operator, class Operand>
using chain = seq<at<Operator>, wrap<Kind>, plus<Operator, act<&B::take_link>, Operand>>;

// Names.

using word = token_if<is_name_word>;
using any_name = sor<plus<word>, token<T::quoted>>;  // For looking ahead.

struct bare_name : seq<word, start<K::name>, star<word>, act<&B::end_name>> {};
struct text : seq<token<T::quoted>, start<K::quoted>> {};
struct quoted_name : seq<text, act<&B::end_quoted_name>> {};
struct name : sor<bare_name, quoted_name> {};
struct qualified : seq<wrap<K::qualified>, name, act<&B::add>> {};
struct item : sor<seq<bare_name, opt<at<token<T::quoted>>, qualified>>,
                  seq<quoted_name, opt<at<token_if<starts_name>>, after_space, qualified>>> {};
struct number : seq<token<T::number>, start<K::number>, act<&B::end_number>> {};
struct range : seq<at<token<T::number>, token<T::dots>>, number, token<T::dots>, wrap<K::range>,
                   operand<number, E::range_end>, opt<token<T::step>, operand<number, E::step>>> {};

// Values.

struct statement;
struct factor;

struct next_statement : operand<statement, E::statement> {};
struct next_factor : operand<factor, E::value> {};
struct expressions : operands<statement, E::value> {};
struct closing : seq<need<token<T::close>, E::closing>, act<&B::stretch>> {};
struct parentheses : seq<at<token<T::open>>,
                         nested<token<T::open>, start<K::parentheses>, expressions, closing>> {};

struct binds : at<any_name, token<T::in>> {};
struct collection : sor<range, name> {};
struct binder : seq<binds, name, token<T::in>, wrap<K::binder>, operand<collection, E::domain>> {};
struct filter : seq<token<T::where>, start<K::filter>, nested<next_statement>, act<&B::add>> {};
struct binding : seq<operands<binder, E::binder>, opt<filter>, need<token<T::colon>, E::quantifier_colon>> {};
/// In `could(some p in g: P)` the argument is a statement, and there is no variable called `some p`.
struct comprehension : seq<peg::not_at<token<T::every, T::some>, binds>, binds, act<&B::start_list>,
                           act<&B::set_kind, K::comprehension>, binding,
                           operand<statement, E::value>, act<&B::add>> {};
struct free_arguments : nested<token<T::open>, sor<comprehension, expressions>, closing> {};

struct order : seq<token<T::by>, wrap<K::by>, operand<name, E::category>> {};
template <class Ending> using arguments = nested<token<T::open>, expressions, Ending>;
template <T Word, K Kind, class Arguments = free_arguments> using function = seq<token<Word>, start<Kind>, Arguments>;
template <T Word, K Kind> using measure = seq<token<Word>, start<Kind>, arguments<seq<opt<order>, closing>>>;
struct ordered_arguments : arguments<sor<seq<order, closing>, seq<closing, opt<order>>>> {};
struct relation_call : seq<token_if<is_relation>, start<K::relation>, act<&B::take_relation>,
                           sor<seq<at<token<T::open>, binds>, after<T::call_relation>, free_arguments>,
                               ordered_arguments>> {};
struct built_in : seq<at<sor<word, token_if<is_relation>>, token<T::open>>,
                      sor<relation_call, function<T::count, K::count>, function<T::min, K::min>,
                          function<T::max, K::max>, function<T::abs, K::abs, arguments<closing>>,
                          measure<T::idx, K::idx>, measure<T::distance, K::distance>,
                          measure<T::offset, K::offset>>> {};
struct call : seq<at<any_name, token<T::open>>, name, act<&B::check_callee>, wrap<K::call>, free_arguments> {};

struct lookup : seq<at<any_name, token<T::of>>, name, token<T::of>, wrap<K::of>, nested<next_factor>> {};
struct negative : seq<token<T::minus>, start<K::minus>, nested<next_factor>> {};
struct factor : sor<built_in, call, lookup, item, parentheses, negative> {};
struct product : seq<factor, opt<chain<K::product, token<T::star, T::slash, T::mod>, next_factor>>> {};
struct next_term : seq<operand<product, E::value>, act<&B::check_sum>> {};
struct value : seq<product, opt<chain<K::sum, token<T::plus, T::minus>, next_term>>> {};

// What is said of a value.

struct next_value : operand<value, E::value> {};
struct comparison : seq<chain<K::comparison, token_if<is_comparison>, next_value>,
                        act<&B::check_comparison>> {};

template <T Joiner, E What> using two_values = seq<next_value, need<token<Joiner>, What>, next_value>;
struct either : seq<token<T::either>, wrap<K::either>, two_values<T::or_, E::or_>> {};
struct neither : seq<token<T::neither>, wrap<K::neither>, two_values<T::nor, E::nor>> {};
struct different : seq<token<T::not_>, wrap<K::is_not>, next_value> {};
struct identity : seq<token<T::is>, sor<either, neither, different, seq<wrap<K::is>, next_value>>> {};
struct pairs : seq<token<T::are>, wrap<K::are>, next_value, act<&B::check_pairs>> {};

template <T Form, class... Rest>
using related = seq<token<Form>, wrap<K::relation>, act<&B::take_relation>, Rest...>;
struct order_chain : seq<at<token<T::chain_relation>>, wrap<K::chain>,
                         plus<token<T::chain_relation>, act<&B::take_relation>, next_value>,
                         act<&B::end_chain>> {};
struct relation : seq<sor<order_chain, related<T::postfix_relation>, related<T::infix_relation, next_value>,
                          related<T::ternary_relation, two_values<T::and_, E::and_>>>,
                      opt<order>> {};

struct simple_statement;

struct next_simple : operand<simple_statement, E::statement> {};
struct loose_end : seq<token<T::and_, T::or_, T::xor_, T::iff>, need<statement, E::statement>,
                       act<&B::refuse_loose_knowledge>> {};
template <T Word, K Kind>
using known = seq<token<Word>, act<&B::set_kind, Kind>, nested<next_simple, opt<loose_end>>>;
struct known_value : seq<at<token_if<starts_value>>, act<&B::set_kind, K::knows_value>, next_value> {};
template <T... Verbs>
using verb = seq<token<Verbs...>, act<&B::check_agent>, wrap<K::knows_all>, act<&B::take_tense>>;
struct denial : seq<verb<T::does_not, T::did_not>, need<token<T::knows>, E::know>, act<&B::stretch>> {};
struct knowledge : seq<sor<verb<T::knows, T::knew>, denial>,
                       opt<sor<known<T::that, K::knows_that>, known<T::whether, K::knows_whether>,
                               known_value>>> {};
struct speech : seq<token<T::says>, act<&B::check_agent>, wrap<K::says>,
                    opt<token<T::whether>, act<&B::set_kind, K::says_whether>>, nested<next_statement>,
                    act<&B::check_speech>> {};

struct clause : seq<value, opt<sor<identity, relation, comparison, pairs, knowledge, speech>>> {};

// Logic.

struct negation : seq<token<T::not_>, start<K::negation>, nested<next_simple>> {};
struct implication : seq<token<T::if_>, start<K::implication>, nested<next_statement>,
                         opt<at<token<T::comma>, token<T::then>>, token<T::comma>>,
                         need<token<T::then>, E::then>, nested<next_statement>> {};
template <T Word, K Kind>
using quantifier = seq<at<token<Word>, binds>, token<Word>, start<Kind>, binding, nested<next_statement>>;
struct simple_statement : sor<negation, implication, quantifier<T::every, K::every>,
                              quantifier<T::some, K::some>, clause> {};
struct conjunction : seq<simple_statement, opt<chain<K::conjunction, token<T::and_>, next_simple>>> {};
struct disjunction : seq<conjunction,
                         opt<chain<K::disjunction, token<T::or_>, operand<conjunction, E::statement>>>> {};
template <T Word, K Kind>
using unchained = seq<token<Word>, wrap<Kind>, operand<disjunction, E::statement>,
                      opt<at<token<T::xor_, T::iff>>, act<&B::refuse_logic_chain>>>;
struct statement : seq<disjunction,
                       opt<sor<unchained<T::xor_, K::exclusive_or>, unchained<T::iff, K::equivalence>>>> {};

// Lines. The keyword is known already, and may be misspelt, so any word stands for it.

template <E What> using ending = seq<opt<token<T::stop>>, need<token<T::finish>, What>>;
struct wording : seq<opt<token<T::stop>>,
                     opt<token<T::as>, need<token<T::quoted>, E::wording>, act<&B::take_wording>>> {};
struct clue : seq<need<statement, E::statement>, wording, ending<E::statement_end>> {};

template <class... Rules> using part = seq<act<&B::start_list>, Rules..., act<&B::add>>;
template <class Names, class Values, E Ending = E::list_end>
using declaration = seq<word, act<&B::start_list>, part<Names>, part<Values>, ending<Ending>>;
template <class... Rules> using after_colon = seq<need<token<T::colon>, E::colon>, Rules...>;
using nothing = peg::success;

struct one_name : operand<name, E::name> {};
struct names : operands<name, E::name> {};
struct one_text : operand<text, E::text> {};
struct listed : sor<range, seq<name, opt<token<T::equal>, wrap<K::numbered>, operand<number, E::number>>>> {};
struct value_list : seq<operands<listed, E::name>, act<&B::check_values>> {};
struct values : after_colon<value_list> {};
struct family_member : seq<at<any_name, token<T::open>>, at<any_name, peg::not_at<after_space>>, call> {};
struct members : after_colon<operands<sor<range, family_member, item>, E::name>, act<&B::check_values>> {};
struct form_word : sor<word, token_if<is_reserved>> {};
struct phrase_text : sor<text, seq<at<plus<form_word>, token<T::quoted>>, form_word, start<K::name>, star<form_word>,
                                   act<&B::stretch>, wrap<K::qualified>, one_text>> {};

/// A name that may have indexes or parameters: `f`, `f of x` or `f(x, y)`.
template <class Index, E What>
using head = operand<seq<name, opt<sor<seq<token<T::of>, wrap<K::call>, operand<Index, What>>,
                                       seq<token<T::open>, wrap<K::call>, operands<Index, What>, closing>>>>,
                     E::name>;
struct family : head<collection, E::index> {};
struct families : peg::list<family, token<T::comma>> {};
struct source_list : seq<token<T::in>, operand<name, E::source_list>> {};
struct range_after_in : seq<at<token<T::in>, token<T::number>, token<T::dots>>, token<T::in>, value_list> {};

struct question : seq<statement, opt<token<T::as>, wrap<K::worded>, operand<text, E::wording>>> {};
struct condition : seq<at<token<T::if_>>, act<&B::check_condition>, token<T::if_>, part<next_statement>,
                       opt<token<T::as>, need<token<T::quoted>, E::wording>, act<&B::end_questions>>> {};
struct sights : sor<seq<token<T::nothing>, at<token<T::finish, T::as, T::stop>>>, expressions> {};

// The tree keeps the qualifiers of a line last, wherever they are written.
struct paragraph : declaration<nothing, one_text, E::text_end> {};
struct language : declaration<nothing, one_name> {};
struct category : declaration<one_name, values> {};
struct group : declaration<one_name, members> {};
struct phrase : declaration<one_name, after_colon<operands<phrase_text, E::text>>, E::text_end> {};
struct unknowns : seq<word, act<&B::start_list>, part<families>,
                      sor<seq<at<token<T::in>, peg::not_at<token<T::number>, token<T::dots>>>,
                              part<nothing>, part<source_list>, ending<E::source_end>>,
                          seq<part<sor<range_after_in, values>>, ending<E::list_end>>>> {};
struct flags : declaration<families, nothing> {};
struct given : seq<word, act<&B::start_list>, part<family>, part<opt<source_list>>,
                   part<need<token<T::colon>, E::given_colon>, value_list>, act<&B::move_last, 1>,
                   ending<E::list_end>> {};
struct definition : declaration<head<name, E::parameter>,
                                seq<need<token<T::colon>, E::define_colon>, operand<statement, E::value>>,
                                E::statement_end> {};
struct header : declaration<names, nothing> {};
struct table : declaration<token<T::from>, one_text, E::text_end> {};
struct ask : seq<word, act<&B::start_list>, part<nothing>, part<operands<question, E::value>>, opt<condition>,
                 ending<E::list_end>> {};
struct sees : seq<act<&B::start_list>, part<opt<at<token<T::every>, binds>, token<T::every>, binding>>,
                  part<one_name>, act<&B::move_last, 0>, need<token<T::sees>, E::sees>, part<sights>,
                  act<&B::move_last, 1>, wording, ending<E::statement_end>> {};
struct expect : seq<word, clue> {};
struct repeat : seq<word, need<number, E::repetitions>, need<token<T::times>, E::repetitions>,
                    ending<E::repetitions>> {};
struct row : seq<act<&B::start_list>, names, ending<E::list_end>> {};

// clang-format on

}  // namespace rules

template <class Rule>
void match_rule(TreeBuilder& builder) {
  tao::pegtl::parse<Rule>(rules::TokenInput{builder.cursor()}, builder);
}

}  // namespace

void match_line(SyntaxLine::Kind kind, TreeBuilder& builder) {
  switch (kind) {
    case LineKind::title:
    case LineKind::story:
    case LineKind::setup: return match_rule<rules::paragraph>(builder);
    case LineKind::language: return match_rule<rules::language>(builder);
    case LineKind::category:
    case LineKind::positions:
    case LineKind::pool:
    case LineKind::set:
    case LineKind::cycle:
    case LineKind::circle: return match_rule<rules::category>(builder);
    case LineKind::group: return match_rule<rules::group>(builder);
    case LineKind::phrase: return match_rule<rules::phrase>(builder);
    case LineKind::unknown: return match_rule<rules::unknowns>(builder);
    case LineKind::flag: return match_rule<rules::flags>(builder);
    case LineKind::given: return match_rule<rules::given>(builder);
    case LineKind::define: return match_rule<rules::definition>(builder);
    case LineKind::candidates: return match_rule<rules::header>(builder);
    case LineKind::candidates_from: return match_rule<rules::table>(builder);
    case LineKind::ask: return match_rule<rules::ask>(builder);
    case LineKind::sees: return match_rule<rules::sees>(builder);
    case LineKind::statement: return match_rule<rules::clue>(builder);
    case LineKind::expect: return match_rule<rules::expect>(builder);
    case LineKind::repeat: return match_rule<rules::repeat>(builder);
    default: return;
  }
}

void match_row(TreeBuilder& builder) {
  match_rule<rules::row>(builder);
}

}  // namespace cluec
