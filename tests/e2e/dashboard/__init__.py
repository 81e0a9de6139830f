"""What scripts/pictures and scripts/bench-dashboard run in a bed."""
