"""What scripts/run and scripts/test do. It runs before anything is installed, so it uses only the standard library."""
