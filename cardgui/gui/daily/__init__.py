"""What the daily games share: their page, their one try, and the guard on practice."""
