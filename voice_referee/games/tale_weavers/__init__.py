"""Tale Weavers."""

RANK = 3
