"""A Talos machine, for the real talosctl to talk to. It refuses what Talos 1.12 refuses."""
