// Every number here is a small multiple of a power of two, so doubles are exact.
#include "test/compiler/resolve/random_statement.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace cluec {
namespace {

struct Named {
  std::string name;
  std::optional<double> number;

  bool matches(const Named& other) const {
    return (!name.empty() && name == other.name) || (number && number == other.number);
  }
};

using Item = Spelled<ItemRef>;
using Number = Spelled<double>;
using Truth = Spelled<bool>;
using Thing = Spelled<Named>;

constexpr std::array<const char*, 3> category_names{"seat", "guest", "price"};

int row(World& w, const Item& item) {
  const ItemRef ref = item(w);
  return w.rows[ref.category][ref.index];
}

int place(World& w, const Item& item, int category) {
  const std::vector<int>& rows = w.rows[category];
  return static_cast<int>(std::find(rows.begin(), rows.end(), row(w, item)) - rows.begin());
}

Named hat_of(const World& w) {
  return {Setting::hats[w.hat], w.hat == 2 ? std::optional(1.0) : std::nullopt};
}

class Maker {
 public:
  Maker(const Setting& setting, Random& random) : setting_(setting), random_(random) {}

  Truth statement(int depth) {
    switch (random_.below(depth > 0 ? 7 : 4)) {
      case 0: return order_relation();
      case 1: return row_relation();
      case 2: return value_relation();
      case 3: return comparison(depth);
      case 4: return quantified(depth - 1);
      default: return connected(depth - 1);
    }
  }

 private:
  std::string pick(const std::vector<std::string>& words) { return random_.pick(words); }
  int category() { return random_.below(setting_.has_prices ? 3 : 2); }

  Item item() {
    if (bound_ > 0 && random_.below(2) == 0) {
      const int slot = random_.below(bound_);
      return {"v" + std::to_string(slot), [=](World& w) { return w.bound[slot]; }};
    }
    const ItemRef ref{category(), random_.below(setting_.rows)};
    std::string text = ref.category == 0   ? std::to_string(ref.index + 1)
                       : ref.category == 1 ? Setting::guests[ref.index]
                                           : Setting::prices[ref.index];
    if (random_.below(3) == 0) text = category_names[ref.category] + (" " + text);
    return {text, [=](World&) { return ref; }};
  }

  struct Order {
    int category;
    std::string by;
    bool wraps;
    int size;

    int offset(World& w, const Item& a, const Item& b) const {
      const int steps = place(w, b, category) - place(w, a, category);
      return wraps ? (steps + size) % size : steps;
    }
    int distance(World& w, const Item& a, const Item& b) const {
      return std::min(std::abs(offset(w, a, b)), std::abs(offset(w, b, a)));
    }
  };

  Order order() {
    const int by = category();
    const bool is_implicit = by == 0 && random_.below(2) == 0;
    return {by, is_implicit ? "" : std::string(" by ") + category_names[by], by == 0 && setting_.is_circle,
            setting_.rows};
  }

  std::string infix_or_call(const std::string& word, const Item& a, const Item& b, const std::string& by) {
    return random_.below(2) == 0 ? a.text + " " + word + " " + b.text + by
                                 : word + "(" + a.text + ", " + b.text + by + ")";
  }

  Truth order_relation() {
    const Item a = item(), b = item(), c = item();
    const Order o = order();
    const auto two = [&](const std::vector<std::string>& words) {
      return infix_or_call(pick(words), a, b, o.by);
    };
    switch (random_.below(o.wraps ? 6 : 10)) {
      case 0:
        return {two({"is_just_left_of", "is_just_below", "just_before"}),
                [=](World& w) { return o.offset(w, a, b) == 1; }};
      case 1:
        return {two({"is_just_right_of", "is_just_above", "just_after"}),
                [=](World& w) { return o.offset(w, b, a) == 1; }};
      case 2: return {two({"is_adjacent_to"}), [=](World& w) { return o.distance(w, a, b) == 1; }};
      case 3: return {two({"is_not_adjacent_to"}), [=](World& w) { return o.distance(w, a, b) != 1; }};
      case 4:
        return {a.text + " is_just_between " + b.text + " and " + c.text + o.by, [=](World& w) {
                  return o.distance(w, a, b) == 1 && o.distance(w, a, c) == 1 && row(w, b) != row(w, c);
                }};
      case 5:
        return {a.text + " just_before " + b.text + " just_after " + c.text + o.by,
                [=](World& w) { return o.offset(w, a, b) == 1 && o.offset(w, c, b) == 1; }};
      case 6:
        return {two({"is_left_of", "is_below", "before"}), [=](World& w) { return o.offset(w, a, b) > 0; }};
      case 7:
        return {two({"is_right_of", "is_above", "after"}), [=](World& w) { return o.offset(w, a, b) < 0; }};
      case 8:
        return {"is_between(" + a.text + ", " + b.text + ", " + c.text + o.by + ")",
                [=](World& w) { return o.offset(w, a, b) * o.offset(w, a, c) < 0; }};
      default:
        return {a.text + " is_at_an_end" + o.by,
                [=](World& w) { return place(w, a, o.category) % (o.size - 1) == 0; }};
    }
  }

  /// The forms built on `is`, given what it means between the operands with these positions.
  Truth built_on_is(const std::array<std::string, 4>& t, const std::function<bool(World&, int, int)>& is,
                    bool of_rows) {
    const auto distinct = [=](World& w) { return !is(w, 0, 1) && !is(w, 0, 2) && !is(w, 1, 2); };
    switch (random_.below(8)) {
      case 0: return {t[0] + pick({" is ", " is_associated "}) + t[1], [=](World& w) { return is(w, 0, 1); }};
      case 1:
        return {t[0] + pick({" is not ", " is_not_associated "}) + t[1],
                [=](World& w) { return !is(w, 0, 1); }};
      case 2:
        return {t[0] + " is either " + t[1] + " or " + t[2],
                [=](World& w) { return is(w, 0, 1) != is(w, 0, 2); }};
      case 3: return {"not " + t[1] + " is " + t[0], [=](World& w) { return !is(w, 0, 1); }};
      case 4:
        return {t[0] + " is neither " + t[1] + " nor " + t[2],
                [=](World& w) { return of_rows ? distinct(w) : !is(w, 0, 1) && !is(w, 0, 2); }};
      case 5:
        return {t[0] + " is_one_of (" + t[1] + ", " + t[2] + ")",
                [=](World& w) { return is(w, 0, 1) || is(w, 0, 2); }};
      case 6: return {"all_different(" + t[0] + ", " + t[1] + ", " + t[2] + ")", distinct};
      default:
        return {"(" + t[0] + ", " + t[1] + ") are (" + t[2] + ", " + t[3] + ")", [=](World& w) {
                  return !is(w, 0, 1) && ((is(w, 0, 2) && is(w, 1, 3)) || (is(w, 0, 3) && is(w, 1, 2)));
                }};
    }
  }

  Truth row_relation() {
    const std::array<Item, 4> items{item(), item(), item(), item()};
    if (random_.below(8) == 0) {
      return {items[0].text + " is_one_of some_guests",
              [=](World& w) { return place(w, items[0], 1) == 0 || place(w, items[0], 1) == 2; }};
    }
    const auto same_row = [=](World& w, int a, int b) { return row(w, items[a]) == row(w, items[b]); };
    return built_on_is({items[0].text, items[1].text, items[2].text, items[3].text}, same_row, true);
  }

  Thing thing() {
    const Item owner = item();
    switch (random_.below(4)) {
      case 0: return {"hat", hat_of};
      case 1: return {"x", [](World& w) { return Named{"", w.x}; }};
      case 2: return {"seat of " + owner.text, [=](World& w) { return Named{"", place(w, owner, 0) + 1}; }};
      default:
        return {"guest of " + owner.text,
                [=](World& w) { return Named{Setting::guests[place(w, owner, 1)]}; }};
    }
  }

  Truth value_relation() {
    const int hat = random_.below(3);
    switch (random_.below(6)) {
      case 0: return {"f", [](World& w) { return w.f; }};
      case 1:
        return {"hat" + pick({" is ", " = "}) + Setting::hats[hat], [=](World& w) { return w.hat == hat; }};
      case 2: return {"count(t in things: t is 1) = 1", [](World& w) { return (w.x == 1) != (w.hat == 2); }};
      default: break;
    }
    const std::array<Thing, 4> things{thing(), thing(), thing(), thing()};
    const auto equal = [=](World& w, int a, int b) { return things[a](w).matches(things[b](w)); };
    return built_on_is({things[0].text, things[1].text, things[2].text, things[3].text}, equal, false);
  }

  Number simple_number() {
    const Item a = item(), b = item();
    const Order o = order();
    const int constant = random_.below(7) - 2;
    switch (random_.below(setting_.has_prices ? 7 : 6)) {
      case 0: return {std::to_string(constant), [=](World&) { return constant; }};
      case 1: return {"1.5", [](World&) { return 1.5; }};
      case 2: return {"x", [](World& w) { return w.x; }};
      case 3: return {"idx(" + a.text + o.by + ")", [=](World& w) { return place(w, a, o.category) + 1; }};
      case 4:
        return {"distance(" + a.text + ", " + b.text + o.by + ")",
                [=](World& w) { return o.distance(w, a, b); }};
      case 5:
        return {"offset(" + a.text + ", " + b.text + o.by + ")", [=](World& w) { return o.offset(w, a, b); }};
      default:
        return {"price of " + a.text, [=](World& w) { return Setting::price_numbers[place(w, a, 2)]; }};
    }
  }

  Number number(int depth) {
    if (depth == 0 || random_.below(3) == 0) return simple_number();
    const Number a = number(depth - 1), b = number(depth - 1), c = simple_number();
    switch (random_.below(8)) {
      case 0:
        return {"(" + a.text + " - " + b.text + " + " + c.text + ")",
                [=](World& w) { return a(w) - b(w) + c(w); }};
      case 1:
        return {"(" + a.text + " + " + b.text + " / 4 * " + c.text + ")",
                [=](World& w) { return a(w) + b(w) / 4 * c(w); }};
      case 2: return {"-(" + a.text + ")", [=](World& w) { return -a(w); }};
      case 3: return {"abs(" + a.text + ")", [=](World& w) { return std::abs(a(w)); }};
      case 4:
        return {"min(" + a.text + ", " + b.text + ", " + c.text + ")", [=](World& w) {
                  return std::min({a(w), b(w), c(w)});
                }};
      case 5: return {"max(" + a.text + ", " + b.text + ")", [=](World& w) { return std::max(a(w), b(w)); }};
      case 6:
        return {"(" + a.text + " mod (abs(" + c.text + ") + 2))", [=](World& w) {
                  const double divisor = std::abs(c(w)) + 2;
                  return std::fmod(std::fmod(a(w), divisor) + divisor, divisor);
                }};
      default: {
        const Truth p = statement(0), q = statement(0);
        return {"count(" + p.text + ", " + q.text + ")", [=](World& w) { return p(w) + q(w); }};
      }
    }
  }

  Truth comparison(int depth) {
    const Number a = number(depth), b = number(depth), c = simple_number();
    switch (random_.below(5)) {
      case 0: return {a.text + pick({" = ", " == "}) + b.text, [=](World& w) { return a(w) == b(w); }};
      case 1: return {a.text + " != " + b.text, [=](World& w) { return a(w) != b(w); }};
      case 2: return {a.text + " > " + b.text, [=](World& w) { return a(w) > b(w); }};
      case 3: return {a.text + " >= " + b.text, [=](World& w) { return a(w) >= b(w); }};
      default:
        return {a.text + " < " + b.text + " <= " + c.text,
                [=](World& w) { return a(w) < b(w) && b(w) <= c(w); }};
    }
  }

  Truth quantified(int depth) {
    const int over = random_.below(3);
    std::vector<ItemRef> members{{1, 0}, {1, 2}};
    if (over == 1) members = {{0, 0}, {0, 1}};
    for (int i = 1; over == 2 && i < setting_.rows; ++i) {
      if (i != 2) members.push_back({1, i});
    }
    const std::string head =
        "v" + std::to_string(bound_++) + " in " + std::array{"some_guests", "1..2", "guest"}[over] + ": ";
    const Truth body = statement(depth);
    --bound_;
    const auto count = [=](World& w) {
      return std::count_if(members.begin(), members.end(), [&](ItemRef member) {
        w.bound.push_back(member);
        const bool holds = body(w);
        w.bound.pop_back();
        return holds;
      });
    };
    switch (random_.below(3)) {
      case 0: return {"every " + head + body.text, [=](World& w) { return count(w) == std::ssize(members); }};
      case 1: return {"some " + head + body.text, [=](World& w) { return count(w) > 0; }};
      default: return {"count(" + head + body.text + ") = 1", [=](World& w) { return count(w) == 1; }};
    }
  }

  Truth connected(int depth) {
    const Truth p = statement(depth), q = statement(depth), r = statement(0);
    const std::string a = "(" + p.text + ")", b = "(" + q.text + ")", c = "(" + r.text + ")";
    switch (random_.below(5)) {
      case 0: return {"not " + a + " and " + b, [=](World& w) { return !p(w) && q(w); }};
      case 1: return {a + " or " + b + " and " + c, [=](World& w) { return p(w) || (q(w) && r(w)); }};
      case 2: return {a + " xor " + b + " or " + c, [=](World& w) { return p(w) != (q(w) || r(w)); }};
      case 3: return {a + " iff not " + b, [=](World& w) { return p(w) != q(w); }};
      default:
        return {"if " + a + " then " + b + " iff " + c, [=](World& w) { return !p(w) || q(w) == r(w); }};
    }
  }

  const Setting& setting_;
  Random& random_;
  int bound_ = 0;
};

}  // namespace

Spelled<bool> random_statement(const Setting& setting, Random& random) {
  return Maker(setting, random).statement(2);
}

}  // namespace cluec
