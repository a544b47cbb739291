"""Any Place in words."""
