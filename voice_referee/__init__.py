"""An offline voice referee for storytelling party games."""
