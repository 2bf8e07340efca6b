"""One module for each kind of premise: it finds them in a model and judges them."""
