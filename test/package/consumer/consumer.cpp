#include <cluec/check.h>
#include <cluec/dimacs.h>
#include <cluec/explain.h>
#include <cluec/generate.h>

#include <iostream>

int main() try {
  namespace api = cluec::api;
  const auto generated = api::generate({.rows = 4, .categories = 3, .difficulty = "easy", .seed = 1});
  const auto puzzle = api::parse(generated->source);
  std::cout << "solutions: " << *api::count(*puzzle) << '\n'
            << "as stated: " << (api::solve(*puzzle)->solutions[0].grid == generated->solution.grid) << '\n'
            << "sound: " << api::check(*puzzle)->passed << '\n'
            << "level: " << api::explain(*puzzle)->difficulty << '\n'
            << "cnf: " << (api::dimacs(*puzzle)->find("p cnf") != std::string::npos) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
