"""How work runs: processes, Dask, batches, and the stamp of the code that did it."""
