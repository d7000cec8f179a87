"""Programs that stand in for what a bed cannot have. Most run on its machines."""
