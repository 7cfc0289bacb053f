puzzle "Knights and knaves"

set islander: Ann, Bob
flag honest(islander)
phrase honest: "{} is a knight"

Ann says not honest(I) and not honest(Bob)
