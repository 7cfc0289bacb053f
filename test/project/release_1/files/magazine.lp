puzzle "The market stall"
# Four customers each bought one plant in one pot, and no two paid the same.

category price: $4.50, $6.00, $7.50, $9.00
category customer: Greta, Hamid, Ines, Jonah
category plant: basil, fern, ivy, orchid
category pot: clay, glass, tin, wicker

phrase price: "the plant that costs {}"
phrase customer: "{}'s plant"
phrase plant: "the {}"
phrase pot: "the plant in the {} pot"

1. price of fern = price of Hamid + $3.00 as "The fern cost $3.00 more than Hamid's plant."
2. orchid is either Greta or tin as "The orchid was either Greta's or in the tin pot, but not both."
3. Ines is neither ivy nor $9.00 as "Ines bought neither the ivy nor the $9.00 plant."
4. (basil, wicker) are (Jonah, $4.50) as "Of the basil and the plant in wicker, one was Jonah's and the other cost $4.50."
5. price of glass = price of wicker + $3.00 as "The plant in glass cost $3.00 more than the one in wicker."
6. price of Greta < price of Ines as "Greta paid less than Ines."

ask customer of orchid, price of orchid
