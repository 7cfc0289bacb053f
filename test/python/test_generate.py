"""Generating, scoring and the data set."""
import itertools
import json
import pickle
import unittest
from typing import Any

import cluec
from support import command_json


def command_records(flags: dict[str, Any]) -> list[Any]:
    words = [f"--{name}" if value is True else f"--{name}={value}" for name, value in flags.items()]
    return command_json("generate", "--format", "jsonl", *words)


class Generate(unittest.TestCase):
    def test_gives_the_commands_records(self) -> None:
        runs: list[dict[str, Any]] = [
            {"size": "3x2..4x3", "count": 60, "start": 5, "theme": "any", "split": "train"},
            {"size": "4x3", "count": 3, "difficulty": "medium", "choices": 3, "steps": True},
            {"size": "3x2", "count": 30, "distinct": True, "language": "de"},
            {"liars": True, "size": 4, "count": 3}, {"mystery": True, "count": 2},
            {"dialogue": True, "size": "4x2", "count": 2}]
        for flags in runs:
            expected = command_records({**flags, "seed": 7})
            self.assertEqual(len(expected), flags["count"])
            for jobs in (1, 3):
                self.assertEqual(list(cluec.generate(seed=7, jobs=jobs, **flags)), expected)

    def test_is_lazy_and_may_be_endless(self) -> None:
        records = cluec.generate(size="3x2", count=None)
        first = list(itertools.islice(records, 3))
        records.close()
        self.assertEqual(list(records), [])
        self.assertEqual(first, list(cluec.generate(size="3x2", count=3, seed=records.seed)))

    def test_finishes_a_draft(self) -> None:
        draft = cluec.parse("positions seat: 1..3\ncategory guest: Ann, Bob, Cy\n")
        self.assertEqual(cluec.parse(next(cluec.generate(draft, seed=1))["lp"]).count(), 1)

    def test_refuses_bad_flags_at_once(self) -> None:
        mistakes: list[dict[str, Any]] = [{"size": "5"}, {"sise": "5x4"}, {"count": -1}, {"seed": 2**64},
                                          {"jobs": 0}, {"format": "text"}, {"spies": 1}, {"theme": "none"}]
        for flags in mistakes:
            self.assertRaises(cluec.Error, cluec.generate, **flags)

    def test_gives_what_there_is_before_a_small_size_runs_out(self) -> None:
        keys = []
        with self.assertRaises(cluec.Error) as caught:
            for record in cluec.generate(size="2x1", seed=1, count=500, distinct=True):
                keys.append(record["key"])
        self.assertEqual(caught.exception.exit_code, 1)
        self.assertIn(f"only {len(set(keys))} distinct", str(caught.exception))

    def test_keeps_to_its_timeout(self) -> None:
        self.assertRaises(cluec.Timeout, list, cluec.generate(count=None, timeout=0.1))


class Score(unittest.TestCase):
    def test_takes_a_record_or_its_line_and_any_reply(self) -> None:
        record = next(cluec.generate(size="4x3", seed=1, choices=3))
        self.assertEqual(cluec.score(record, f"\ud83d It must be {record['answer']}."),
                         {"id": 0, "correct": True, "credit": 1, "read": record["answer"]})
        self.assertTrue(cluec.score(json.dumps(record, sort_keys=True), record["choice"])["correct"])
        self.assertIsNone(cluec.score(record, None)["read"])


class Dataset(unittest.TestCase):
    def test_indexing_iterating_and_pickling_agree(self) -> None:
        for distinct in (False, True):
            data = cluec.Dataset(size="3x2", count=20, start=3, distinct=distinct)
            entries = list(data)
            self.assertEqual(len(entries), len(data))
            self.assertEqual(entries, data[:])
            self.assertEqual(entries[-1], pickle.loads(pickle.dumps(data))[-1])
            self.assertRaises(IndexError, data.__getitem__, 20)

    def test_its_own_answer_earns_all_and_its_question_nothing(self) -> None:
        kinds: list[dict[str, Any]] = [{"size": "3x2..4x3", "theme": "any"}, {"size": "4x2", "choices": 3},
                                       {"liars": True}, {"mystery": True}, {"dialogue": True, "size": "4x2"}]
        for flags, language in itertools.product(kinds, ("en", "de", "es", "zh")):
            data = cluec.Dataset(count=3, seed=2, language=language, **flags)
            for entry in data:
                self.assertEqual(data.score_answer(entry["answer"], entry), 1, entry)
                self.assertEqual(data.score_answer(entry["question"], entry), 0, entry)
