#include "cluec/generate.h"

#include <stdexcept>

#include "grammar/text/formatted.h"
#include "runtime/api/convert.h"
#include "runtime/app/generate.h"

namespace cluec::api {
namespace {

app::GenerateRequest imported(const GenerateRequest& request, const std::string& usual_format = "jsonl") {
  app::GenerateRequest inner{request.flags};
  if (!request.draft.empty()) inner.draft = {"draft.lp", request.draft};
  inner.flags.try_emplace("format", usual_format);
  return inner;
}

Generated exported_record(const app::GeneratedRecord& record) {
  const WrittenPuzzle& written = record.puzzle;
  return {written.source, generated_text(written), exported(written.puzzle, written.solution),
          written.minimal, record.report};
}

}  // namespace

Result<Generated> generate(const GenerateOptions& options, const Limits& limits) {
  GenerateRequest request{{{"size", formatted("{}x{}", options.rows, options.categories)},
                           {"clues", options.clues},
                           {"difficulty", options.difficulty},
                           {"theme", options.theme},
                           {"seed", std::to_string(options.seed)}}};
  std::erase_if(request.flags, [](const auto& flag) { return flag.second.empty(); });
  const app::Host host = host_for(limits);
  const auto make = [&](app::Ending& ending) {
    const app::Generator generator = ending.need(app::prepare_generator(imported(request), host));
    return app::generate_record(generator, options.number, host.context);
  };
  return export_result(app::attempt("", host, make), exported_record);
}

Result<std::uint64_t> generate_each(const GenerateRequest& request,
                                    const std::function<bool(const Generated&)>& take, const Limits& limits) {
  const app::Host host = host_for(limits);
  const auto make_all = [&](app::Ending& ending) {
    const app::Generator generator = ending.need(app::prepare_generator(imported(request), host));
    if (generator.book) throw std::invalid_argument("a book is made by generate_book");
    app::DistinctKeys keys;
    for (std::uint64_t number = generator.start, made = 0; made < generator.count; ++number) {
      const app::GeneratedRecord record = app::generate_record(generator, number, host.context);
      if (generator.distinct && !keys.admit(record.key)) continue;
      ++made;
      const Generated generated = exported_record(record);
      if (!call_back([&] { return take(generated); })) break;
    }
    return generator.seed;
  };
  return with_callbacks([&] {
    return export_result(app::attempt("", host, make_all), [](std::uint64_t seed) { return seed; });
  });
}

Result<std::string> generate_book(const GenerateRequest& request, const Limits& limits) {
  std::string text;
  const app::Host host = host_for(limits, &text);
  const auto make = [&](app::Ending& ending) {
    const app::Generator generator = ending.need(app::prepare_generator(imported(request, "html"), host));
    if (!generator.book) throw std::invalid_argument("the format of a book is html or markdown");
    return ending.need(app::generate_book(generator, *generator.book, host));
  };
  return export_result(app::attempt("", host, make), [&](app::Written) { return std::move(text); });
}

Result<std::string> survey(const GenerateRequest& request, const Limits& limits) {
  std::string json;
  return export_result(app::survey({request.flags}, host_for(limits, nullptr, &json)),
                       [&](const Survey&) { return std::move(json); });
}

}  // namespace cluec::api
