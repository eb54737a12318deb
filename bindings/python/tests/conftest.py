import os

# The module takes its language from the locale as it is imported.
os.environ["LC_ALL"] = "C.UTF-8"
