"""A diff as JSON, as Markdown and for a terminal."""
