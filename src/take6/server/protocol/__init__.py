"""What the page is told. An update's parts are TypedDicts, which cost a fraction of a model to build and encode."""
