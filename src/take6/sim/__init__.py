"""A second implementation of the game in compiled kernels, and the networks that judge its positions."""
