"""The simulator: a second implementation of the game, in kernels that Numba compiles."""
