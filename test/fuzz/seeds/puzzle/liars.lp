set islander: A, B, C
unknown role of islander: knight, knave, spy
define honest(p): role of p is knight
define lying of p: role(p) is knave
A says (B says lying(I))
every p in islander: p says some q in islander where q != p: honest(q)
ask must(honest(C)) as "Is C a knight?"
