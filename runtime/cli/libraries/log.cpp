#define FMT_HEADER_ONLY 1
#include "runtime/cli/libraries/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/stopwatch.h>

#include "grammar/text/text.h"

namespace cluec {

std::function<void(const std::string&)> timed_log() {
  auto logger = std::make_shared<spdlog::logger>("cluec", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger->set_pattern("%v");
  return [logger, watch = spdlog::stopwatch()](const std::string& message) {
    logger->info("[{:8.1f} ms] {}", watch.elapsed().count() * 1000, printable(message));
  };
}

}  // namespace cluec
