machine:
  time: {servers: [ntp.example.com], bootTimeout: 2m}
