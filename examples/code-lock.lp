puzzle "The code lock"
story "A lock opens to a code of three different digits. It answers each guess with a score: 10 for each digit that is in the right place, and 1 for each that is in the code but in another place."

unknown digit(1..3): 0..9
define score(a, b, c): 9 * count(digit(1) = a, digit(2) = b, digit(3) = c) +
  count(n in 1..3: digit(n) is_one_of (a, b, c))
phrase digit: "digit {} of the code"
phrase score: "the score for {} {} {}"

1. all_different(n in 1..3: digit(n)) as "The three digits are different."
2. score(5, 4, 8) = 10 as "548 has one right digit, in the right place."
3. score(5, 3, 0) = 0 as "530 has no right digit."
4. score(1, 5, 7) = 2 as "157 has two right digits, both in the wrong place."
5. score(8, 0, 6) = 1 as "806 has one right digit, in the wrong place."

ask 100 * digit(1) + 10 * digit(2) + digit(3) as "What is the code?"
