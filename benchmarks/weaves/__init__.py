"""How well the referee hears weaves. The rounds are model-written and model-labelled."""
