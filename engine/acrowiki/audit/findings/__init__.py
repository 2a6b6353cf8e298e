"""The kinds of finding, one in each file. To add one, write its file and give it an entry in table.py."""
