"""Writes a grid puzzle with the five Sherlock kinds of clue as a program for clingo.

Every clue is given as support constraints, which is the form that clingo propagates best.
"""
import re


def at_distance(a: int, b: int, distance: int) -> list[str]:
    return [f":- at({x},P), not at({y},P+{distance}), not at({y},P-{distance})." for x, y in ((a, b), (b, a))]


def rules_of(clue: str, items: dict[str, int]) -> list[str]:
    match = re.fullmatch(r"(?:\d+\. )?(.+?) (is\w*) (.+)", clue)
    if not match:
        raise ValueError(f"not a clue: {clue}")
    subject, relation, rest = items[match[1]], match[2], match[3]
    if relation == "is_just_between":
        left, right = (items[name] for name in rest.split(" and "))
        return at_distance(left, subject, 1) + at_distance(subject, right, 1) + at_distance(left, right, 2)
    if relation == "is_left_of":
        return [f":- at({subject},P), at({items[rest]},Q), Q<=P."]
    if relation == "is" and rest not in items:
        return [f":- not at({subject},{int(rest.split()[-1])})."]
    return at_distance(subject, items[rest], {"is": 0, "is_adjacent_to": 1}[relation])


def clingo_model(source: str) -> str:
    categories = re.findall(r"^category (.+?): (.+)$", source, re.MULTILINE)
    rows = len(categories[0][1].split(", "))
    items = {spelling: column * rows + row
             for column, (category, names) in enumerate(categories)
             for row, name in enumerate(names.split(", "))
             for spelling in (name, f"{category} {name}")}
    rules = [f"pos(1..{rows}). item(I/{rows},I) :- I=0..{rows * len(categories) - 1}.",
             "1 { at(I,P) : pos(P) } 1 :- item(_,I).",
             "1 { at(I,P) : item(C,I) } 1 :- item(C,_), pos(P).",
             "#show at/2."]
    for line in source.splitlines():
        if line and not re.match(r"#|(puzzle|positions|category|phrase|ask) ", line):
            rules += rules_of(line, items)
    return "\n".join(rules) + "\n"
