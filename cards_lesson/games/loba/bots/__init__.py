"""La Loba's computer players, hints and coach. They get a seat's view, and nothing else."""
