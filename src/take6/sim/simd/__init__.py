"""Random play in 64 deals at once, one in each lane of a SIMD vector. It knows only base turns and base placing."""
