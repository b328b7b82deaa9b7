# yaml-language-server: $schema=../schemas/preset.schema.json
# The game as its config files have it.
{}
