"""Files and the network: reading, safe outputs, the cache, HTTP and spreadsheets."""
