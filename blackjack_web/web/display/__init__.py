"""What the templates are given: typed view models, and the words for them."""
