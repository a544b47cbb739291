"""Any Place in the window."""
