"""Everything that makes pixels: cards, felt, shadows and text."""
