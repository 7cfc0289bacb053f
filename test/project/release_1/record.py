"""Stores what a released program gives for calls.txt: `record.py PROGRAM`, where PROGRAM is release 1."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main(program: Path) -> None:
    def run(words: list[str]) -> 'subprocess.CompletedProcess[str]':
        return subprocess.run([program, *words], cwd=HERE / 'files', capture_output=True, text=True)

    with open(HERE / 'results.jsonl', 'w') as results:
        for call in (HERE / 'calls.txt').read_text().splitlines():
            outcome = run(shlex.split(call))
            printed = [json.loads(line) for line in outcome.stdout.splitlines()]
            print(json.dumps({'call': call, 'exit': outcome.returncode, 'printed': printed}), file=results)

    pages = {file.name: run(['render', file.name]).stdout for file in sorted(HERE.glob('files/*.lp'))
             if file.name != 'send-more-money.lp'}  # Release 1 never finishes rendering a cryptarithm.
    keys = {name: found[1] for name, page in pages.items() if (found := re.search(r'"id":"(\w+)"', page))}
    (HERE / 'saved_game_keys.json').write_text(json.dumps(keys, indent=1) + '\n')


if __name__ == '__main__':
    main(Path(sys.argv[1]).resolve())
