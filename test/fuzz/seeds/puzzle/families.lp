language en
story "Once."
positions seat: 1..3
pool guest: Ann, Bob, Cy, Di
set level: low, mid, top
cycle day: Mon, Tue
given floor of seat in level: low, low, top
unknown culprit in guest
unknown cell(1..2, day): 1..3
group corners: cell(1, Mon), cell(2, Tue)
define load(s): count(g in guest where g is_used: floor of g is s)
phrase cell: "cell {1} on {2}"
every n in 1..2, d in day where n < 2: cell(n + 1, d + 1) != cell(cell(1, d), d)
if culprit is_used, then floor of culprit + 1 <= top
all_different(corners) or sum(n in 1..2: cell(n, Mon)) = max(s in level: load(s))
ask could(culprit is 1), least(load(top)), each(d in day: cell(1, d)) if Ann is_used
