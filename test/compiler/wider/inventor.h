#pragma once

#include <string>
#include <vector>

#include "test/compiler/wider/scene.h"

namespace cluec::wider {

/// Makes up statements and values about a scene, each with its text and its meaning.
class Inventor {
 public:
  Inventor(const Scene& scene, Random& random) : scene_(scene), random_(random) {}

  Truth statement(int depth);
  Amount value(Type type, int depth);
  /// A type whose values can be asked for and compared.
  Type value_type();
  /// The `define` lines that the terms so far rely on.
  const std::string& definitions() const { return definitions_; }

 private:
  struct Variable {
    std::string name;
    Type type;
  };

  /// The `p in guest, q in 1..2 where P` of a quantifier.
  struct Rounds {
    std::string text;
    std::size_t variable_count = 0;
    std::function<void(World&, const std::function<void()>&)> run;
  };

  bool one_in(int count) { return random_.below(count) == 0; }
  bool is(Scene::Kind kind) const { return scene_.kind == kind; }
  int size_of(Type type) const;

  // inventor_values.cpp
  Amount member(Type type);
  Amount level_index(int depth);
  Amount digit_index();
  Amount row();
  Amount number(int depth);
  Amount scene_number();
  Amount aggregate(int depth);
  Amount level(int depth);
  Amount day(int depth);

  // inventor.cpp
  Rounds open_rounds(int depth, bool may_filter_by_solution);
  void close_rounds(const Rounds& rounds);
  Truth comparison(int depth);
  Truth about_seats();
  Truth about_lists(int depth);
  Truth about_islanders(int depth);
  Truth junction(int depth);
  Truth quantified(int depth);
  Truth all_different();
  Truth defined(int depth);

  const Scene& scene_;
  Random& random_;
  std::vector<Variable> variables_;
  std::optional<Amount> speaker_;
  std::string definitions_;
  int names_used_ = 0;
};

}  // namespace cluec::wider
