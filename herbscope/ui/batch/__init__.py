"""The page for accepting batches and refilling drawers."""
