#include "runtime/app/score.h"

#include <optional>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/score/record_file.h"

namespace cluec::app {
namespace {

Json score_json(const Json& id, const scoring::Score& score) {
  return Json::object(
      {{"id", id}, {"correct", score.correct}, {"credit", score.credit}, {"read", score.read}});
}

/// Holds each reply against its puzzle. Replies to one puzzle that come together share one reading of it.
class ReplyScorer {
 public:
  ReplyScorer(const JsonLines& puzzles, const std::function<void(const scoring::BadLine&)>& complain,
              const Host& host)
      : puzzles_(puzzles.stream, complain), name_(puzzles.name), host_(host) {}

  /// Throws std::invalid_argument.
  scoring::Score score(const Json& line) {
    const Json reply = line["reply"];
    if (line["id"].is_null() || !line.has("reply") || (!reply.is_string() && !reply.is_null()))
      throw std::invalid_argument(R"(a reply looks like {"id": 7, "reply": "free text"})");
    return scoring::score_reply(task(line["id"].text()), reply.is_null() ? "" : reply.text());
  }

 private:
  const scoring::Task& task(const std::string& id) {
    if (task_ && id == id_) return *task_;
    const std::optional<scoring::Record> record = puzzles_.find(id, host_.context);
    if (!record)
      throw std::invalid_argument(formatted("{} has no puzzle with the id {}", name_, abridged(id)));
    try {
      task_ = scoring::read_task(record->json, host_.read, host_.context);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(
          formatted("its puzzle is on line {} of {}, and {}", record->line, name_, error.what()));
    }
    id_ = id;
    return *task_;
  }

  scoring::RecordFile puzzles_;
  std::string name_;
  const Host& host_;
  std::string id_;
  std::optional<scoring::Task> task_;
};

}  // namespace

Result<scoring::Score> score(const std::string& record, const std::string& reply, const Host& host) {
  return attempt("", host, [&](Ending& ending) {
    const Json json = ending.need(Json::parse(std::make_shared<Source>("record", record)));
    scoring::Score score = scoring::score_reply(scoring::read_task(json, host.read, host.context), reply);
    if (host.json) host.json(score_json(json["id"], score).dump() + "\n");
    return score;
  });
}

Result<ScoreSummary> score_all(const JsonLines& puzzles, const JsonLines& replies,
                               const std::function<void(Diagnostic)>& complain, const Host& host) {
  return attempt(replies.name, {host.context}, [&](Ending& ending) {
    ScoreSummary summary;
    const auto complain_of = [&](const std::string& file, const scoring::BadLine& bad) {
      ++summary.bad_lines;
      ending.exit = Exit::bad_input;
      complain(remark(Severity::error, formatted("{}:{}", file, bad.line),
                      formatted("line {}: {}", bad.line, bad.cause)));
    };
    ReplyScorer scorer(puzzles, std::bind_front(complain_of, puzzles.name), host);
    scoring::RecordFile lines(replies.stream, std::bind_front(complain_of, replies.name));
    while (const std::optional<scoring::Record> line = lines.next()) {
      host.context.check_time();
      if (host.context.on_progress) host.context.report(formatted("scoring line {}", line->line));
      try {
        const scoring::Score score = scorer.score(line->json);
        if (host.json) host.json(score_json(line->json["id"], score).dump() + "\n");
        ++summary.replies;
        summary.correct += score.correct ? 1 : 0;
        summary.unread += score.read.is_null() ? 1 : 0;
        summary.credit += score.credit;
      } catch (const std::invalid_argument& error) {
        complain_of(replies.name, {line->line, error.what()});
      }
    }
    return summary;
  });
}

std::string summary_text(const ScoreSummary& summary) {
  const auto share = [&](double part) {
    return summary.replies == 0 ? 0 : part / static_cast<double>(summary.replies);
  };
  std::string text = formatted(
      "{} of {} correct ({:.1f}%), mean credit {:.3f}, {} with no answer", summary.correct, summary.replies,
      100 * share(static_cast<double>(summary.correct)), share(summary.credit), summary.unread);
  if (summary.bad_lines > 0) text += formatted("; bad lines skipped: {}", summary.bad_lines);
  return text;
}

}  // namespace cluec::app
