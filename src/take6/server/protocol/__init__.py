"""What the page and the server say to each other. It is private, and the page's types are generated from it."""
