"""How large, heavy, fast or long things are: Elazar et al. (2019), and the best estimates."""
