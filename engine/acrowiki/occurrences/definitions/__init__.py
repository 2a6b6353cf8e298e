"""Finding definitions such as "World Bank (WB)", and counting them."""
