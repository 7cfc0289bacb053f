"""Living in a host process: threads, signals, fork, exit and scarce memory."""
import sys
import unittest

from support import ENDLESS, script


class Process(unittest.TestCase):
    def assert_prints(self, expected: str, text: str) -> None:
        done = script(text)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, expected + "\n", ""))

    def test_ctrl_c_stops_a_call_and_the_generators_threads(self) -> None:
        # The signal comes from a Python thread, which runs only if the call has released the GIL.
        self.assert_prints("stopped\nstopped\n1", f"""
            import cluec, os, signal, threading
            signal.signal(signal.SIGINT, signal.default_int_handler)
            puzzle, records = cluec.parse({ENDLESS!r}), cluec.generate(size="12x12", count=None)
            for call in (lambda: puzzle.solve(all=True), lambda: list(records)):
                try:
                    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
                    call()
                except KeyboardInterrupt:
                    print("stopped")
            for thread in threading.enumerate()[1:]:
                thread.join()
            print(puzzle.count(assume="a + b + c + d = 4"))""")

    def test_children_of_fork_carry_on_while_the_parent_generates(self) -> None:
        self.assert_prints("0 0 0 0 0", """
            import cluec, os, warnings
            warnings.simplefilter("ignore", DeprecationWarning)  # Of forking with threads.
            data = cluec.Dataset(size="4x3", seed=1, count=1000)
            records = cluec.generate(size="4x3", seed=1, count=1000, jobs=4)
            puzzle = cluec.parse(next(records)["lp"])
            statuses = []
            for taken in range(1, 6):
                if (child := os.fork()) == 0:
                    rest = [next(records) for _ in range(20)]
                    is_right = rest == [entry["metadata"] for entry in data[taken:taken + 20]]
                    os._exit(0 if is_right and puzzle.count() == 1 else 1)
                statuses.append(os.waitpid(child, 0)[1])
                next(records)
            print(*statuses)""")

    def test_a_new_process_can_be_sent_puzzles(self) -> None:
        self.assert_prints("[3]", """
            import cluec, multiprocessing
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                print(pool.map(cluec.Puzzle.count, [cluec.parse("unknown x: 1..3")]))""")

    def test_exit_does_not_wait_for_calls_on_daemon_threads(self) -> None:
        self.assert_prints("0", f"""
            import cluec, threading
            puzzle = cluec.parse({ENDLESS!r})
            threading.Thread(target=lambda: puzzle.solve(all=True), daemon=True).start()
            records = cluec.generate(size="6x6", count=None)
            print(next(records)["id"])""")

    @unittest.skipUnless(sys.platform == "linux", "only Linux enforces the limit")
    def test_running_out_of_memory_is_an_error(self) -> None:
        self.assert_prints("out of memory\n3", """
            import cluec, os, resource
            puzzle = cluec.parse("unknown n(1..250): 1..250\\nall_different(i in 1..250: n(i))")
            before = resource.getrlimit(resource.RLIMIT_AS)
            used = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGESIZE")
            resource.setrlimit(resource.RLIMIT_AS, (used + (8 << 20), before[1]))
            try:
                puzzle.solve()
            except cluec.Error as error:
                print(error.diagnostics[0]["message"])
            resource.setrlimit(resource.RLIMIT_AS, before)
            print(cluec.parse("unknown x: 1..3").count())""")
