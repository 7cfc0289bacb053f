puzzle "Who ate the pie?"

flag Ada, Ben
unknown thief: cook, maid, butler

1. Ada iff (thief is cook)
2. Ben iff not Ada
3. Ben and thief is not maid

ask thief
