# Assembles the ROM players and embeds them in sconce_core.
