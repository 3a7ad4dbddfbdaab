"""A league: any number of bots, rated at changing tables."""
