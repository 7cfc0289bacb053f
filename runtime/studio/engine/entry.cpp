// The one function that the engine exports.
#include <array>
#include <cstdio>
#include <cstring>
#include <utility>

#include "runtime/studio/engine/call.h"

namespace cluec::studio {
namespace {

using Handler = std::pair<std::string_view, Json (*)(const Call&)>;

constexpr auto handlers = std::to_array<Handler>({{"about", about},
                                                  {"check", check},
                                                  {"decode", decode},
                                                  {"describe", describe},
                                                  {"dimacs", dimacs},
                                                  {"format", format},
                                                  {"generate", generate},
                                                  {"highlight", highlight},
                                                  {"hints", hints},
                                                  {"read", read},
                                                  {"render", render}});

Json problem_json(const Diagnostic& diagnostic) {
  constexpr std::array severities{"error", "warning", "note"};
  Json json = Json::object({{"severity", severities[static_cast<std::size_t>(diagnostic.severity)]},
                            {"message", diagnostic.message},
                            {"help", diagnostic.help},
                            {"file", diagnostic.source->name()}});
  if (!diagnostic.span) return json;
  const Location from = diagnostic.location();
  const Location to = diagnostic.source->locate(diagnostic.span->end);
  json.set("place", std::vector{from.line, from.column, to.line, to.column});
  json.set("excerpt", diagnostic.source->text(*diagnostic.span));
  return json;
}

Json reply_to(const char* question) {
  // The page shows each line that is printed as what the engine is doing.
  const Context context{
      .on_progress = [](std::string_view activity) { std::puts(std::string(activity).c_str()); }};
  app::Result<Json> result = app::attempt("", {.context = context}, [&](app::Ending& ending) {
    const Json request = ending.need(Json::parse(std::make_shared<const Source>("request", question)));
    const std::string name = request["call"].text();
    for (const auto& [known, handler] : handlers) {
      if (known == name) return handler({request, context, ending});
    }
    throw std::invalid_argument("the engine has no call " + name);
  });
  Json problems = Json::array();
  for (const Diagnostic& diagnostic : result.diagnostics) problems.push(problem_json(diagnostic));
  Json reply = Json::object({{"problems", std::move(problems)}, {"details", result.details}});
  reply.set("value", std::move(result.value).value_or(Json()));
  return reply;
}

}  // namespace
}  // namespace cluec::studio

/// The caller frees the reply.
extern "C" char* cluec_answer(const char* request) {
  return strdup(cluec::studio::reply_to(request).dump().c_str());
}
