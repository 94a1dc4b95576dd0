"""What a narrator says: its parts, its match in the library, and its own steps."""
