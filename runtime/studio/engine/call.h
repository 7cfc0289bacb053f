#pragma once

#include <string>
#include <vector>

#include "runtime/app/document.h"
#include "runtime/support/json.h"

// The page asks in JSON and is answered in JSON. page/types.js describes each request and its reply.
namespace cluec::studio {

/// One request being answered. Whatever fails ends it through `ending`, as in the application layer.
struct Call {
  const Json& request;
  const Context& context;
  app::Ending& ending;

  /// A field of the request; empty if there is none.
  std::string text(std::string_view field) const { return request.has(field) ? request[field].text() : ""; }
  /// A host with no disk, which has only the tables that are attached to the request's puzzle.
  app::Host host() const;
  /// The same, and it gathers the report for people in `report`.
  app::Host host(std::string& report) const;
  /// The request's `text`, as a file.
  app::Input input() const { return {"puzzle.lp", text("text")}; }
  /// Compiles the puzzle. Where the text holds several, it takes the one that has the request's `line`.
  app::Document load() const;
};

// In editing.cpp. These go by the syntax alone, so they are quick and work on a broken puzzle.
Json decode(const Call& call);
Json highlight(const Call& call);
Json format(const Call& call);

// In writing.cpp.
Json describe(const Call& call);
Json check(const Call& call);
Json dimacs(const Call& call);

// In solving.cpp.
Json read(const Call& call);
Json hints(const Call& call);

// In making.cpp.
Json about(const Call& call);
Json generate(const Call& call);
Json render(const Call& call);

}  // namespace cluec::studio
