# The game as its files have it.
{}
