# The visitor hears the product of the ages, then sees their sum, then learns that there is an oldest.
puzzle "The ages of three children"

unknown youngest, middle, oldest: 1..36
youngest <= middle <= oldest
youngest * middle * oldest = 36

Visitor sees nothing
Visitor doesn't know
Visitor sees youngest + middle + oldest
Visitor doesn't know
oldest > middle
Visitor knows
