"""What a learned player sees, how its networks judge that, and its search."""
