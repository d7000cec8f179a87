mtu: 1500
cipher: fast
