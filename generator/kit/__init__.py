"""The printed parts, and where they lie on the paper."""
