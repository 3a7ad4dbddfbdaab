"""The web server: HTTP routes, WebSockets, and running the rooms' scheduled tasks."""
