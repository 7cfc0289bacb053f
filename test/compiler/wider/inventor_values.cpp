#include <algorithm>

#include "test/compiler/wider/inventor.h"

namespace cluec::wider {
namespace {

Amount constant(Type type, int value) {
  return {name_of(type, value), [=](World&) { return Maybe(value); }};
}

/// Anything that is worked out from a missing value is missing.
Amount derived(std::string text, const Amount& from, const std::function<Maybe(World&, int)>& work_out) {
  return {std::move(text), [=, source = from.in](World& world) {
            const Maybe value = source(world);
            return value ? work_out(world, *value) : std::nullopt;
          }};
}

Amount combined(std::string text, const Amount& a, const Amount& b,
                const std::function<Maybe(int, int)>& combine) {
  return derived(std::move(text), a, [=, other = b.in](World& world, int first) {
    const Maybe second = other(world);
    return second ? combine(first, *second) : std::nullopt;
  });
}

Maybe within(int value, int first, int last) {
  return first <= value && value <= last ? Maybe(value) : std::nullopt;
}

Amount digit_at(const Amount& index) {
  return derived("digit(" + index.text + ")", index, [](World& world, int at) {
    return within(at, 1, 2) ? Maybe(world.digit[at - 1]) : std::nullopt;
  });
}

Amount shelf() {
  return {"shelf", [](World& world) { return Maybe(world.shelf[0]); }};
}

Amount stepped(const Amount& level, int steps) {
  return derived("(" + level.text + (steps < 0 ? " - " : " + ") + std::to_string(std::abs(steps)) + ")",
                 level, [=](World&, int place) { return within(place + steps, 0, 2); });
}

}  // namespace

int Inventor::size_of(Type type) const {
  if (type == Type::guest) return scene_.seats + 1;
  if (type == Type::seat) return scene_.seats;
  return type == Type::number || type == Type::hall ? 2 : 3;
}

/// A variable of the type, or else a name. Numbers are 1 or 2.
Amount Inventor::member(Type type) {
  if (type == Type::islander && speaker_ && one_in(3)) return {"I", speaker_->in};
  for (std::size_t i = variables_.size(); i-- > 0;) {
    if (variables_[i].type != type || one_in(3)) continue;
    const std::size_t slot = i;
    return {variables_[i].name, [=](World& world) { return Maybe(world.variables[slot]); }};
  }
  return constant(type, random_.below(size_of(type)) + (type == Type::number ? 1 : 0));
}

// An index must be inside its list in some solution, so not every value will do for one.
Amount Inventor::level_index(int depth) {
  if (one_in(2)) return member(Type::level);
  if (depth > 0 && one_in(2)) return stepped(shelf(), one_in(2) ? 1 : -1);
  return shelf();
}

Amount Inventor::digit_index() {
  return one_in(3) ? digit_at(member(Type::number)) : member(Type::number);
}

/// An item, as the seat that it stands for.
Amount Inventor::row() {
  if (one_in(4)) return member(Type::seat);
  const Amount guest = one_in(4) ? Amount{"culprit", [](World& world) { return Maybe(world.culprit[0]); }}
                                 : member(Type::guest);
  return derived(guest.text, guest, [seats = scene_.seats](World& world, int who) {
    return within(world.guest[who], 0, seats - 1);
  });
}

Amount Inventor::scene_number() {
  if (!is(Scene::Kind::table)) return digit_at(digit_index());
  const Amount a = row();
  switch (random_.below(5)) {
    case 0: return derived("fare of " + a.text, a, [](World&, int seat) { return fares[seat]; });
    case 1: return derived("idx(" + a.text + ")", a, [](World&, int seat) { return seat + 1; });
    case 2:
      return derived("age(" + a.text + ") / 10", a, [](World& world, int seat) {
        return ages[std::ranges::find(world.guest, seat) - world.guest.begin()] / 10;
      });
    case 3: {
      const Amount b = row();
      return combined("distance(" + a.text + ", " + b.text + ")", a, b, [scene = scene_](int x, int y) {
        return scene.is_circle ? std::min(std::abs(x - y), scene.seats - std::abs(x - y)) : std::abs(x - y);
      });
    }
    default: return derived("seat of " + a.text, a, [](World&, int seat) { return seat + 1; });
  }
}

Amount Inventor::aggregate(int depth) {
  const std::string function = random_.pick(std::vector<std::string>{"count", "sum", "min", "max"});
  const bool adds = function == "count" || function == "sum";
  const Rounds rounds = open_rounds(depth - 1, adds);
  Amount body;
  if (function == "count") {
    const Truth truth = statement(depth - 1);
    body = {truth.text, [=](World& world) { return Maybe(truth.in(world) ? 1 : 0); }};
  } else {
    body = number(depth - 1);
  }
  close_rounds(rounds);
  return {function + "(" + rounds.text + ": " + body.text + ")",
          [=, is_min = function == "min"](World& world) {
            Maybe result = adds ? Maybe(0) : std::nullopt;
            bool is_missing = false;
            rounds.run(world, [&] {
              const Maybe next = body.in(world);
              is_missing |= !next;
              if (!next) return;
              result = !result  ? *next
                       : adds   ? *result + *next
                       : is_min ? std::min(*result, *next)
                                : std::max(*result, *next);
            });
            return is_missing ? std::nullopt : result;
          }};
}

Amount Inventor::number(int depth) {
  if (depth <= 0) return one_in(4) ? member(Type::number) : scene_number();
  if (one_in(2)) return aggregate(depth);
  if (is(Scene::Kind::lists) && one_in(4))
    return {"count(lamps)", [](World& world) { return Maybe(world.lit[0] + world.lit[1] + world.lit[2]); }};
  const Amount a = number(depth - 1);
  const Amount b = number(0);
  switch (random_.below(3)) {
    case 0: return combined("sum(" + a.text + ", " + b.text + ")", a, b, std::plus<>());
    case 1: return combined("(" + a.text + " - " + b.text + ")", a, b, std::minus<>());
    default: return combined("(" + a.text + ") * (" + b.text + ")", a, b, std::multiplies<>());
  }
}

Amount Inventor::level(int depth) {
  Amount start = level_index(depth);
  if (depth <= 0 || one_in(3)) return start;
  if (one_in(2)) return stepped(one_in(2) ? shelf() : level(depth - 1), random_.below(2) == 0 ? 1 : -1);
  const Amount column = digit_index();
  return combined("link(" + start.text + ", " + column.text + ")", start, column, [](int from, int at) {
    return within(at, 1, 2) ? Maybe(links[from * 2 + at - 1]) : std::nullopt;
  });
}

Amount Inventor::day(int depth) {
  Amount start =
      one_in(2) ? member(Type::day) : Amount{"today", [](World& world) { return Maybe(world.today[0]); }};
  if (depth <= 0) return start;
  const Amount steps = one_in(2) ? constant(Type::number, random_.below(8)) : scene_number();
  const int sign = one_in(2) ? 1 : -1;
  return combined("(" + start.text + (sign > 0 ? " + " : " - ") + steps.text + ")", start, steps,
                  [=](int from, int count) { return (from + sign * count + 9) % 3; });
}

Type Inventor::value_type() {
  if (is(Scene::Kind::lists) && !one_in(3)) return one_in(2) ? Type::level : Type::day;
  return is(Scene::Kind::table) && !scene_.is_circle && one_in(3) ? Type::hall : Type::number;
}

Amount Inventor::value(Type type, int depth) {
  if (type == Type::level) return level(depth);
  if (type == Type::day) return day(depth);
  if (type == Type::number) return number(depth);
  const Amount item = row();
  return derived("hall of " + item.text, item, [](World& world, int seat) { return world.hall[seat]; });
}

}  // namespace cluec::wider
