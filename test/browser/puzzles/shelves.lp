puzzle "The shelves"

set book: atlas, bible, cookbook, diary
set level: bottom, middle, top
unknown shelf of book in level

1. shelf of atlas is middle
2. shelf of bible > shelf of cookbook
3. count(b in book: shelf of b is top) <= 1

ask must(shelf of bible is top), could(shelf of diary is top)
ask must(shelf of cookbook is bottom) if shelf of diary is top
