"""Any Place."""
