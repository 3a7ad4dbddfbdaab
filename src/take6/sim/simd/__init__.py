"""Random play in 64 deals side by side, for base turns and base placing."""
