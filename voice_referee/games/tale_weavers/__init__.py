"""The rules of Tale Weavers."""
