puzzle "The ages of three children"
story "A visitor asks a mother how old her three children are. She gives him the product of their ages, and then the sum, which is the number on her door. At last she mentions that the oldest is asleep upstairs."

unknown youngest, middle, oldest: 1..36
youngest <= middle <= oldest
youngest * middle * oldest = 36

Visitor sees nothing
Visitor doesn't know
Visitor sees youngest + middle + oldest
Visitor doesn't know
oldest > middle
Visitor knows

ask youngest as "How old is the youngest?", middle as "And the next?", oldest as "And the oldest?"

phrase youngest: "the youngest child's age"
phrase middle: "the middle child's age"
phrase oldest: "the oldest child's age"
