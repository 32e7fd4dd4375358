"""How things look on Discord: boards, posts, sheets, buttons and forms."""
