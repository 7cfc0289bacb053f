#include "test/compiler/wider/inventor.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

namespace cluec::wider {
namespace {

/// The smallest statement that has a missing value is false.
Truth related(std::string text, const Amount& a, const Amount& b,
              const std::function<bool(int, int)>& holds) {
  return {std::move(text), [=, left = a.in, right = b.in](World& world) {
            const Maybe x = left(world);
            const Maybe y = right(world);
            return x && y && holds(*x, *y);
          }};
}

Truth infix(const Amount& a, const std::string& word, const Amount& b,
            const std::function<bool(int, int)>& holds) {
  return related(a.text + " " + word + " " + b.text, a, b, holds);
}

Truth denied(const Truth& truth) {
  return {truth.text, [holds = truth.in](World& world) { return !holds(world); }};
}

Truth join(const Truth& p, const std::string& word, const Truth& q,
           const std::function<bool(bool, bool)>& holds) {
  return {"(" + p.text + ")" + word + "(" + q.text + ")",
          [=, left = p.in, right = q.in](World& world) { return holds(left(world), right(world)); }};
}

void run_rounds(World& world, std::span<const std::pair<int, int>> ranges,
                const std::function<void()>& visit) {
  if (ranges.empty()) return visit();
  for (int member = ranges[0].first; member <= ranges[0].second; ++member) {
    world.variables.push_back(member);
    run_rounds(world, ranges.subspan(1), visit);
    world.variables.pop_back();
  }
}

}  // namespace

Inventor::Rounds Inventor::open_rounds(int depth, bool may_filter_by_solution) {
  static const std::map<Type, std::string> lists{{Type::number, "1..2"}, {Type::level, "level"},
                                                 {Type::day, "day"},     {Type::guest, "guest"},
                                                 {Type::seat, "seat"},   {Type::islander, "islander"}};
  const std::vector<Type> types = is(Scene::Kind::table)   ? std::vector{Type::guest, Type::guest, Type::seat}
                                  : is(Scene::Kind::lists) ? std::vector{Type::level, Type::day, Type::number}
                                                           : std::vector{Type::islander, Type::number};
  Rounds rounds{.variable_count = variables_.empty() && one_in(3) ? 2U : 1U};
  std::vector<std::pair<int, int>> ranges;
  for (std::size_t i = 0; i < rounds.variable_count; ++i) {
    const Type type = random_.pick(types);
    // Names are used again where that hides nothing, so that a definition's own may clash with an argument's.
    variables_.push_back({"v" + std::to_string(variables_.size()), type});
    rounds.text += (i > 0 ? ", " : "") + variables_.back().name + " in " + lists.at(type);
    ranges.push_back(type == Type::number ? std::pair(1, 2) : std::pair(0, size_of(type) - 1));
  }
  Truth filter{"", [](World&) { return true; }};
  const Variable& last = variables_.back();
  if (may_filter_by_solution && one_in(2)) {
    filter = statement(std::min(depth, 1));
  } else if (last.type != Type::guest && last.type != Type::seat && one_in(2)) {
    filter = {last.name + " != " + name_of(last.type, 1),
              [](World& world) { return world.variables.back() != 1; }};
  }
  if (!filter.text.empty()) rounds.text += " where (" + filter.text + ")";
  rounds.run = [=](World& world, const std::function<void()>& visit) {
    run_rounds(world, ranges, [&] {
      if (filter.in(world)) visit();
    });
  };
  return rounds;
}

void Inventor::close_rounds(const Rounds& rounds) {
  variables_.resize(variables_.size() - rounds.variable_count);
}

Truth Inventor::comparison(int depth) {
  const Type type = value_type();
  const Amount a = value(type, depth);
  const Amount b = type == Type::hall && one_in(2) ? member(type) : value(type, depth - 1);
  switch (random_.below(type == Type::number || type == Type::level ? 6 : 4)) {
    case 0: return infix(a, "=", b, std::equal_to<>());
    case 1: return denied(infix(a, "!=", b, std::equal_to<>()));
    case 2: return infix(a, type == Type::number ? "=" : "is", b, std::equal_to<>());
    case 3: return denied(infix(a, type == Type::number ? "!=" : "is not", b, std::equal_to<>()));
    case 4: return infix(a, "<", b, std::less<>());
    default: return infix(a, ">=", b, std::greater_equal<>());
  }
}

Truth Inventor::about_seats() {
  const Amount a = row();
  const Amount b = row();
  const int seats = scene_.seats;
  const auto steps = [=, wraps = scene_.is_circle](int x, int y) {
    return wraps ? (y - x + seats) % seats : y - x;
  };
  const auto are_adjacent = [=](int x, int y) { return steps(x, y) == 1 || steps(y, x) == 1; };
  switch (random_.below(8)) {
    case 0: {
      const Amount guest = member(Type::guest);
      return {guest.text + " is_used", [=](World& world) { return world.guest[*guest.in(world)] < seats; }};
    }
    case 1: return infix(a, "is", member(Type::seat), std::equal_to<>());
    case 2: return denied(infix(a, "is not", member(Type::seat), std::equal_to<>()));
    case 3: return infix(a, "is_adjacent_to", b, are_adjacent);
    case 4: return denied(infix(a, "is_not_adjacent_to", b, are_adjacent));
    case 5: return infix(a, "just_before", b, [=](int x, int y) { return steps(x, y) == 1; });
    case 6:
      if (scene_.is_circle) return infix(a, "is_opposite", b, [=](int x, int y) { return steps(x, y) == 2; });
      return related(a.text + " is_at_an_end", a, a, [=](int x, int) { return x == 0 || x == seats - 1; });
    default:
      if (scene_.is_circle) return infix(a, "just_after", b, [=](int x, int y) { return steps(y, x) == 1; });
      return infix(a, "before", b, std::less<>());
  }
}

Truth Inventor::about_lists(int depth) {
  const Amount index = level_index(depth + 1);
  return {one_in(2) ? "lit(" + index.text + ")" : "lit of " + index.text, [=](World& world) {
            const Maybe place = index.in(world);
            return place && world.lit[*place] == 1;
          }};
}

Truth Inventor::about_islanders(int depth) {
  const Amount who = member(Type::islander);
  const auto is_honest = [=, spies = scene_.has_spies](World& world) {
    return spies ? world.role[*who.in(world)] == 0 : world.honest[*who.in(world)] == 1;
  };
  if (depth <= 0) return {"honest(" + who.text + ")", is_honest};
  const std::optional<Amount> outer = std::exchange(speaker_, who);
  const Truth said = statement(depth - 1);
  speaker_ = outer;
  return {who.text + " says (" + said.text + ")", [=, spies = scene_.has_spies](World& world) {
            const bool is_lying = spies ? world.role[*who.in(world)] == 1 : !is_honest(world);
            return said.in(world) ? !is_lying : !is_honest(world);
          }};
}

Truth Inventor::junction(int depth) {
  const Truth p = statement(depth - 1);
  if (one_in(4)) return denied({"not (" + p.text + ")", p.in});
  const Truth q = statement(depth - 1);
  if (one_in(3)) return join(p, " or ", q, std::logical_or<>());
  if (one_in(2)) return join(p, " xor ", q, std::not_equal_to<>());
  const Truth implied = join(p, ", then ", q, std::less_equal<>());
  return {"if " + implied.text, implied.in};
}

Truth Inventor::quantified(int depth) {
  const bool is_every = one_in(2);
  const Rounds rounds = open_rounds(depth - 1, true);
  const Truth body = statement(depth - 1);
  close_rounds(rounds);
  return {(is_every ? "every " : "some ") + rounds.text + ": " + body.text, [=](World& world) {
            bool has_exception = false;
            rounds.run(world, [&] { has_exception = has_exception || body.in(world) != is_every; });
            return has_exception != is_every;
          }};
}

Truth Inventor::all_different() {
  const Rounds rounds = open_rounds(0, true);
  const Amount index = member(Type::number);
  close_rounds(rounds);
  return {"all_different(" + rounds.text + ": digit(" + index.text + "))", [=](World& world) {
            std::set<int> seen;
            bool repeats = false;
            rounds.run(world, [&] { repeats |= !seen.insert(world.digit[*index.in(world)-1]).second; });
            return !repeats;
          }};
}

/// A new definition with one argument, and a use of it.
Truth Inventor::defined(int depth) {
  const Type type = is(Scene::Kind::table)   ? Type::guest
                    : is(Scene::Kind::lists) ? Type::level
                                             : Type::islander;
  const Amount argument = member(type);
  const std::string name = "rule" + std::to_string(names_used_++);
  const std::vector<Variable> outer = std::exchange(variables_, {{"arg", type}});
  const std::optional<Amount> speaker = std::exchange(speaker_, std::nullopt);
  const Truth body = statement(depth - 1);
  variables_ = outer;
  speaker_ = speaker;
  definitions_ += "define " + name + "(arg): " + body.text + "\n";
  return {name + "(" + argument.text + ")", [=](World& world) {
            std::vector<int> saved = std::exchange(world.variables, {*argument.in(world)});
            const bool holds = body.in(world);
            world.variables = std::move(saved);
            return holds;
          }};
}

Truth Inventor::statement(int depth) {
  switch (random_.below(depth > 0 ? 8 : 3)) {
    case 0: return comparison(depth);
    case 3: return junction(depth);
    case 4:
    case 5: return quantified(depth);
    case 6: return defined(depth);
    case 7: return is(Scene::Kind::table) || !one_in(3) ? comparison(depth) : all_different();
    default: break;
  }
  if (is(Scene::Kind::table)) return about_seats();
  return is(Scene::Kind::lists) ? about_lists(depth) : about_islanders(depth);
}

}  // namespace cluec::wider
