puzzle "The Saltmarsh regatta"

category skipper: Bartholomew Finch, Philippa Ashworth, Maximilian Okafor, Rosalind Whitaker,
  Cornelius Vandermeer, Anastasia Kowalczyk, Evangeline Thorne
category boat: Wandering Albatross, "Spirit of Adventure", Midnight Cormorant, Second Wind,
  Northern Serendipity, Persephone, Lady Constance
category harbour: Berwick-upon-Tweed, Wells-next-the-Sea, Milford Haven, Tobermory, Great Yarmouth,
  Kirkcudbright, Lyme Regis
category time: 41 minutes, 44 minutes, 47 minutes, 50 minutes, 53 minutes, 56 minutes, 59 minutes

phrase boat: "the skipper of {}"
phrase harbour: "the skipper from {}"

1. Philippa Ashworth is Second Wind
2. time of Tobermory = time of Philippa Ashworth + 18
3. Persephone is either Tobermory or Philippa Ashworth
4. Maximilian Okafor just_after Lyme Regis
5. (Lyme Regis, Great Yarmouth) are (Second Wind, Lady Constance)
6. Lady Constance is 50 minutes
7. Cornelius Vandermeer just_before Great Yarmouth
8. Wandering Albatross is Maximilian Okafor
9. Rosalind Whitaker is neither Persephone nor Lady Constance
10. Rosalind Whitaker before Midnight Cormorant
11. Evangeline Thorne after Bartholomew Finch
12. Anastasia Kowalczyk before Rosalind Whitaker
13. Northern Serendipity is Kirkcudbright
14. Kirkcudbright before Milford Haven
15. Wells-next-the-Sea just_before Kirkcudbright
16. Bartholomew Finch is not Berwick-upon-Tweed

ask time of Rosalind Whitaker
