"""Who someone is across rooms, with no I/O and no clock."""
