"""Programs to learn from. Card Table itself uses none of them."""
