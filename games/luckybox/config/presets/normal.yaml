# yaml-language-server: $schema=../schemas/preset.schema.json
# The game as balance.yaml has it.
{}
