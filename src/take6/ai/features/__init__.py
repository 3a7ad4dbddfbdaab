"""The inputs of the networks. No feature reads a card that is hidden from the seat."""
