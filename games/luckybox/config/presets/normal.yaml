# The game as balance.yaml has it.
{}
