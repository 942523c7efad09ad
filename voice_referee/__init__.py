"""An offline voice referee for storytelling party games."""

import os

# Both are read on import, and other libraries import these two, so no later place is early enough.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
