"""The notebook: its lessons in Markdown, their diagrams, and what turns them into pages."""
