// The module cluec._native, which cluec/_native.pyi describes. Each method of Call is one call to the
// application layer. It says whether there was a result, and Python reads that from the call's report.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "runtime/app/check.h"
#include "runtime/app/dimacs.h"
#include "runtime/app/explain.h"
#include "runtime/app/generate.h"
#include "runtime/app/read.h"
#include "runtime/app/render.h"
#include "runtime/app/score.h"
#include "runtime/app/solve.h"
#include "runtime/app/strategy.h"
#include "runtime/python/call.h"
#include "runtime/python/gate.h"
#include "runtime/report/solution_layout.h"
#include "runtime/report/solution_report.h"

namespace cluec::python {
namespace {

namespace py = pybind11;

using app::Document;
using app::Host;
using std::string;
using Strings = std::vector<string>;
using Rows = std::vector<Strings>;
using Report = Call::Report;

/// Runs `function(arguments..., host)`, which is how the application layer's functions are called.
template <class Function, class... Arguments>
auto apply(Call& call, Report report, Function function, const Arguments&... arguments) {
  return call.run(report, [&](const Host& host) { return function(arguments..., host); });
}

/// A path or a name need not be UTF-8, which Python's strings must be.
py::str lenient(const string& text) {
  return py::bytes(text).attr("decode")("utf-8", "replace");
}

py::dict files_of(const Call& call) {
  py::dict files;
  for (const auto& [path, bytes] : call.files) files[py::bytes(path)] = py::bytes(bytes);
  return files;
}

py::str messages_of(const Call& call, bool only_warnings) {
  string text;
  for (const Diagnostic& diagnostic : call.ending().diagnostics) {
    if (!only_warnings || diagnostic.severity == Severity::warning)
      text += render_diagnostic(diagnostic, false);
  }
  return lenient(only_warnings ? text : text + call.ending().details);
}

void bind_outcome(py::class_<Call>& call) {
  call.def(py::init<std::optional<double>, bool>())
      .def("cancel", &Call::cancel)
      .def("lend",
           [](Call& self, Files files, bool may_read_disk) {
             self.files = std::move(files);
             self.may_read_disk = may_read_disk;
           })
      .def("files", files_of)
      .def("report", [](const Call& self) { return lenient(self.report()); })
      .def("exit_code", [](const Call& self) { return static_cast<int>(self.ending().exit); })
      .def("diagnostics", [](const Call& self) { return diagnostics_json(self.ending().diagnostics).dump(); })
      .def("messages", messages_of);
}

/// The first solution as the tables that `solve` prints, each with its headings first.
std::vector<Rows> tables_of(const Puzzle& puzzle, const SolveResult& result) {
  if (result.solutions.empty()) return {};
  const SolutionLayout layout = lay_out_solution(puzzle, result.solutions[0]);
  std::vector<Rows> tables{layout.grid_rows()};
  for (const SolutionLayout::Table& table : layout.tables) tables.push_back(table.rows);
  Rows& list = tables.emplace_back(layout.list.empty() ? 0 : 2);
  for (const auto& [name, value] : layout.list) {
    list[0].push_back(name);
    list[1].push_back(value);
  }
  std::erase(tables, Rows());
  return tables;
}

void bind_text(py::class_<Call>& call) {
  call.def("load", [](Call& self, const string& path, const std::optional<string>& bytes,
                      const Strings& assumptions, const string& language) {
    return apply(self, Report::none, app::load, app::Input{path, bytes},
                 app::LoadOptions{assumptions, language});
  });
  call.def("read", [](Call& self, const string& english) {
    return apply(self, Report::json, app::read, app::Input{"english", english}).has_value();
  });
  call.def("format", [](Call& self, const string& text) {
    const auto tidy = apply(self, Report::none, app::format, app::Input{"puzzle.lp", text});
    return tidy ? std::optional(tidy->text) : std::nullopt;
  });
  call.def("score", [](Call& self, const string& record, const string& reply) {
    return apply(self, Report::json, app::score, record, reply).has_value();
  });
}

void bind_solving(py::class_<Call>& call) {
  call.def("solve", [](Call& self, const Document& puzzle, std::uint64_t limit) {
    const auto result = apply(self, Report::json, app::solve, puzzle, app::SolveOptions{limit});
    return result && self.ending().exit != app::Exit::out_of_time;
  });
  call.def("tables", [](Call& self, const Document& puzzle) {
    const auto result = apply(self, Report::json, app::solve, puzzle, app::SolveOptions{1});
    return result ? std::optional(tables_of(*puzzle.puzzle, *result)) : std::nullopt;
  });
  call.def("count",
           [](Call& self, const Document& puzzle) { return apply(self, Report::none, app::count, puzzle); });
  call.def("check", [](Call& self, const Document& puzzle) {
    return apply(self, Report::json, app::check, puzzle, app::CheckOptions()).has_value();
  });
  call.def("verify", [](Call& self, const Document& puzzle, const string& answer) {
    return apply(self, Report::json, app::verify, puzzle, app::Input{"answer", answer}).has_value();
  });
  call.def("explain", [](Call& self, const Document& puzzle, bool hint, bool whole) {
    return apply(self, Report::json, app::explain, puzzle, ExplainOptions{.hint = hint, .whole = whole})
        .has_value();
  });
  call.def("dimacs", [](Call& self, const Document& puzzle, bool other, bool classic) {
    return apply(self, Report::text, app::dimacs, puzzle, app::CnfOptions{other, classic}).has_value();
  });
  call.def("decode", [](Call& self, const Document& puzzle, const string& model) {
    return apply(self, Report::json, app::decode, puzzle, app::Input{"model", model}).has_value();
  });
  call.def("render", [](Call& self, const std::vector<Document>& puzzles, const string& format, bool answers,
                        bool tables, const string& title, bool easiest_first) {
    const app::RenderOptions options{format, answers, tables, title, easiest_first};
    return apply(self, Report::text, app::render_all, puzzles, options).has_value();
  });
}

void bind_strategy(py::class_<Call>& call) {
  call.def("puzzle_game", [](Call& self, const Document& puzzle, const Strings& without) {
    return apply(self, Report::none, app::puzzle_game, puzzle, app::GameOptions{"", without});
  });
  call.def("table_game", [](Call& self, const string& path, const string& names, const Strings& without) {
    return apply(self, Report::none, app::table_game, app::Input{path}, app::GameOptions{names, without});
  });
  call.def("strategy", [](Call& self, const Game& game, const string& goal) {
    return apply(self, Report::json, app::strategy, game, goal).has_value();
  });
}

/// The report keeps the records that were made before a failure.
app::Result<app::Written> write_records(const app::Generator& generator, std::uint64_t first,
                                        std::uint64_t count, const Host& host) {
  return app::attempt("", host, [&](app::Ending&) {
    for (std::uint64_t number = first; number < first + count; ++number) {
      host.context.check_time();
      host.text(app::generate_record(generator, number, host.context).report);
    }
    return app::Written();
  });
}

void bind_generating(py::class_<Call>& call) {
  using Flags = std::map<string, string>;
  call.def("prepare", [](Call& self, const Flags& flags, const std::optional<string>& draft) {
    const app::GenerateRequest request{flags, draft ? std::optional(app::Input{*draft}) : std::nullopt};
    return apply(self, Report::none, app::prepare_generator, request);
  });
  call.def("records", [](Call& self, const app::Generator& run, std::uint64_t first, std::uint64_t count) {
    return apply(self, Report::text, write_records, run, first, count).has_value();
  });
  call.def("admit", [](Call& self, app::DistinctKeys& keys, std::uint64_t key) {
    return self.run(Report::none, [&](const Host& host) {
      return app::attempt("", host, [&](app::Ending&) { return keys.admit(key); });
    });
  });
  call.def("survey", [](Call& self, const Flags& flags) {
    return apply(self, Report::json, app::survey, app::GenerateRequest{flags}).has_value();
  });
}

void bind_module(py::module_& module) {
  module.attr("version") = CLUEC_VERSION;
  module.def("close_gate", close_gate).def("open_gate", open_gate).def("prepare_exit", prepare_exit);
  py::class_<Document>(module, "Document")
      .def_property_readonly("title", [](const Document& self) { return lenient(self.puzzle->title); })
      .def_property_readonly("source",
                             [](const Document& self) { return lenient(self.puzzle->source->text()); });
  py::class_<Game>(module, "Game").def_property_readonly("card_count", &Game::card_count);
  py::class_<app::Generator>(module, "Generator")
      .def_readonly("seed", &app::Generator::seed)
      .def_readonly("start", &app::Generator::start)
      .def_readonly("count", &app::Generator::count)
      .def_readonly("distinct", &app::Generator::distinct);
  py::class_<app::DistinctKeys>(module, "DistinctKeys").def(py::init());
  py::class_<Call> call(module, "Call");
  for (const auto bind : {bind_outcome, bind_text, bind_solving, bind_strategy, bind_generating}) bind(call);
}

}  // namespace
}  // namespace cluec::python

PYBIND11_MODULE(_native, module) {
  cluec::python::bind_module(module);
}
