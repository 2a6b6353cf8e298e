"""The model folder, configs, training and prediction. Only `encoder/` imports torch."""
