puzzle "The missing emerald"
story "The emerald vanished at midnight, while three guests were in the house. The thief lies, and the others tell the truth."

category suspect: Lady Grey, Major Finch, Dr. Okafor
category room: cellar, gallery, library
category belonging: cane, fan, lantern
unknown thief in suspect
define honest(p): thief is not p

phrase suspect: "{}"
phrase room: "the guest who was in the {}"
phrase belonging: "the guest who carried the {}"
phrase honest: "{} is innocent", denial "{} is the thief"

1. thief is gallery as "The thief was in the gallery."
2. lantern is cellar as "Whoever was in the cellar carried the lantern."
3. Lady Grey says Major Finch is lantern
4. Major Finch says I is not gallery and Dr. Okafor is not fan
5. Dr. Okafor says Lady Grey is lantern

ask thief as "Who stole the emerald?", belonging of thief as "What did the thief carry?"
