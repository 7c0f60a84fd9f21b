"""The Models page: training, comparing and activating."""
