# The game as its config files have it.
{}
