"""Players over HTTP: their cookie, their routes, and what their changes mean for their rooms."""
