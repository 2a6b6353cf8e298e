"""From an example to its scores: tokens, the encoder, the pooling and the head."""
