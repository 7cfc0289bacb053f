puzzle "Three cottages"

positions cottage: 1..3
category owner: Ada, Ben, Cleo
category door: red, green, blue
category pet: cat, dog, owl

1. Ada is cottage 1
2. green is_just_right_of Ben
3. Cleo is owl
4. dog is_left_of red

ask owner of cat
