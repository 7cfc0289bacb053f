puzzle "The Jindosh riddle"
# One version of the riddle in the game Dishonored 2. Five ladies sit in a row. Who owns each heirloom?

positions seat: Far Left, Left, Center, Right, Far Right
category lady: Winslow, Marcolla, Contee, Natsiou, Finch
category colour: White, Green, Purple, Blue, Red
category drink: Beer, Wine, Whiskey, Rum, Absinthe
category city: Baleton, Dunwall, Karnaca, Dabokva, Fraeport
category heirloom: War Medal, Bird Pendant, Ring, Diamond, Snuff Tin

1. Contee is White as "Contee wears white."
2. Winslow is Far Left as "Winslow sits at the far left."
3. Winslow is_adjacent_to Red as "Winslow sits next to the lady in red."
# The game says only "left of", which leaves several solutions.
4. Green is_just_left_of Blue as "The lady in green sits just left of the lady in blue."
5. Green is Wine as "The lady in green drinks wine."
6. Dabokva is Purple as "The lady from Dabokva wears purple."
7. Bird Pendant is_adjacent_to Dabokva as "The owner of the Bird Pendant sits next to the lady from Dabokva."
8. Marcolla is Diamond as "Marcolla owns the Diamond."
9. Dunwall is War Medal as "The lady from Dunwall owns the War Medal."
10. Ring is_adjacent_to Fraeport as "The owner of the Ring sits next to the lady from Fraeport."
11. Fraeport is_adjacent_to Absinthe as "The lady from Fraeport sits next to the absinthe drinker."
12. Finch is Rum as "Finch drinks rum."
13. Karnaca is Whiskey as "The lady from Karnaca drinks whiskey."
14. Beer is Center as "The lady in the middle drinks beer."
15. Natsiou is Baleton as "Natsiou comes from Baleton."

ask lady of Bird Pendant, lady of Snuff Tin, lady of War Medal, lady of Ring
