puzzle "Knights and knaves"

set islander: Ann, Bob
flag honest(islander)

Ann says not honest(I) and not honest(Bob)
