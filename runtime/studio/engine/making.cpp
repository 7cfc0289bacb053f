// New puzzles, and pages to play them on.
#include <algorithm>

#include "compiler/relations.h"
#include "grammar/token.h"
#include "runtime/app/generate.h"
#include "runtime/generate/theme.h"
#include "runtime/studio/engine/call.h"
#include "runtime/words/phrasebook.h"

namespace cluec::studio {
namespace {

Json flags_of(app::GenerateMode mode) {
  Json names = Json::array();
  for (const app::GenerateFlag& flag : app::generate_flags()) {
    if (std::ranges::count(flag.modes, mode) > 0) names.push(flag.name);
  }
  return names;
}

}  // namespace

Json about(const Call& /*call*/) {
  Json languages = Json::array();
  for (const std::string& code : words::languages()) {
    languages.push(Json::object({{"code", code},
                                 {"name", words::phrasebook(code).say("language.name").plain},
                                 {"themes", theme_names(code)}}));
  }
  Json vocabulary = Json::array();
  for (const Keyword& keyword : keywords()) vocabulary.push(keyword.word);
  for (const RelationSpelling& relation : relation_spellings()) vocabulary.push(relation.word);
  using Mode = app::GenerateMode;
  const Json flags = Json::object({{"grid", flags_of(Mode::grid)},
                                   {"liars", flags_of(Mode::liars)},
                                   {"mystery", flags_of(Mode::mystery)},
                                   {"dialogue", flags_of(Mode::whodunit)}});
  return Json::object({{"languages", languages}, {"keywords", vocabulary}, {"flags", flags}});
}

Json generate(const Call& call) {
  app::GenerateRequest request;
  for (const auto& [flag, value] : call.request["flags"].fields()) request.flags[flag] = value.text();
  const app::Generator generator = call.ending.need(app::prepare_generator(request, call.host()));
  std::string text;
  std::string title;
  for (std::uint64_t made = 0; made < generator.count; ++made) {
    call.context.report("making puzzle " + std::to_string(made + 1) + " of " +
                        std::to_string(generator.count));
    const app::GeneratedRecord record = app::generate_record(generator, generator.start + made, {});
    text += record.report;
    title = record.puzzle.puzzle.title;
  }
  return Json::object({{"text", text}, {"title", title}});
}

Json render(const Call& call) {
  std::vector<app::Document> documents;
  for (const Json& puzzle : call.request["puzzles"].elements()) {
    const Call own{puzzle, call.context, call.ending};
    for (const app::Input& part : call.ending.need(app::split_puzzles(own.input(), own.host())))
      documents.push_back(call.ending.need(app::load(part, {}, own.host())));
  }
  const app::RenderOptions options{.answers = call.text("solutions") == "steps",
                                   .tables = call.text("solutions") == "tables",
                                   .title = call.text("title")};
  std::string page;
  call.ending.need(app::render_all(documents, options, call.host(page)));
  return page;
}

}  // namespace cluec::studio
