"""Results as pictures: in the terminal, in a file, and in HTML for notebooks and the explorer."""
