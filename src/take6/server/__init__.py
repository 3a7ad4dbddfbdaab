"""HTTP, sockets, and running what is due."""
