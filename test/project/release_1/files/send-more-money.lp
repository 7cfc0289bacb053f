puzzle "SEND + MORE = MONEY"
# Henry Dudeney's sum of 1924, in which each letter stands for a digit.

unknown S, E, N, D, M, O, R, Y: 0..9

1. all_different(S, E, N, D, M, O, R, Y) as "Different letters are different digits."
2. S > 0 and M > 0 as "No number starts with a zero."
3. 1000 * S + 100 * E + 10 * N + D + 1000 * M + 100 * O + 10 * R + E =
  10000 * M + 1000 * O + 100 * N + 10 * E + Y as "SEND + MORE = MONEY."

ask 10000 * M + 1000 * O + 100 * N + 10 * E + Y
