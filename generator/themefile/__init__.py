"""Reading a theme file and what it names. Themes come from strangers, so nothing in one is trusted."""
