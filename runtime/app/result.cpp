#include "runtime/app/result.h"

#include <new>
#include <system_error>

#include "compiler/formula.h"
#include "runtime/report/solution_report.h"

namespace cluec::app {

Diagnostic remark(Severity severity, const std::string& file, std::string message, std::string help) {
  return {severity, std::make_shared<Source>(source_name(file), ""), std::nullopt, std::move(message),
          std::move(help)};
}

std::string_view note_failure(const std::string& file, const Context& context, Ending& ending) {
  const auto fail = [&](Exit exit, std::string message) {
    ending.exit = exit;
    ending.diagnostics.push_back(remark(Severity::error, file, std::move(message)));
  };
  try {
    throw;
  } catch (const Ending::Refused& refused) {
    return refused.status;
  } catch (const OutOfTime&) {
    const bool cancelled = context.is_cancelled && context.is_cancelled();
    fail(Exit::out_of_time, std::string(cancelled ? "cancelled" : "out of time") + ", so nothing is claimed");
    return "timeout";
  } catch (const CannotBeMet& error) {
    fail(Exit::unmet, error.what());
  } catch (const LimitExceeded& error) {
    fail(Exit::bad_input, error.what());
  } catch (const std::invalid_argument& error) {
    fail(Exit::bad_input, error.what());
  } catch (const HostError& error) {
    fail(Exit::bad_input, error.what());
  } catch (const std::bad_alloc&) {
    fail(Exit::bad_input, "out of memory");
  } catch (const std::system_error& error) {
    fail(Exit::bad_input, std::string("the system refused a request: ") + error.what());
  } catch (const std::exception& error) {
    fail(Exit::bad_input, std::string("a fault in cluec itself: ") + error.what());
  }
  return "error";
}

void report_failure(const std::string& file, const Host& host, Ending& ending) {
  const std::string_view status = note_failure(file, host.context, ending);
  if (!host.json) return;
  Json json = Json::object({{"file", file}, {"status", status}});
  if (ending.exit != Exit::out_of_time) json.set("diagnostics", diagnostics_json(ending.diagnostics));
  host.json(json.dump() + "\n");
}

}  // namespace cluec::app
