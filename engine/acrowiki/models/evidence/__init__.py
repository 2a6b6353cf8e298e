"""An answer is one sum. Each kind of evidence gives features for each candidate, and fitted weights join them."""
