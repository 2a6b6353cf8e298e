"""The sources of an answer, one in each file. To add one, write its file and give it an entry in table.py."""
