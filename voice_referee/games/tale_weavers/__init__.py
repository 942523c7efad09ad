"""Tale Weavers."""

RANK = 3
SPOKEN_AS = "tale weavers | weavers | taleweavers | the weaving game"
