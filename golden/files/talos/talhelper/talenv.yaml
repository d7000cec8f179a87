talosVersion: v1.13.6
tailscale: hush-tailscale
