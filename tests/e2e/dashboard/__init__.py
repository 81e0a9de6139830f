"""What scripts/pictures runs in a bed."""
