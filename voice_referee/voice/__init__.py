"""Events to spoken lines and sounds."""
